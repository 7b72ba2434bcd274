"""The module `map`: a queue of open jungle tiles beside the display, and tokens to lay them."""

import cython

MAP_SIZE = 2
MAP_TOKENS = 2


class JungleMap:
    def __init__(self, in_play: bool) -> None:
        if not cython.compiled:
            self.tiles, self.tokens = [0] * MAP_SIZE, [0] * 4
        self.size = 0
        self.capacity = MAP_SIZE if in_play else 0

    def copy_from(self, other: "JungleMap") -> None:
        self.tiles[:] = other.tiles
        self.tokens[:] = other.tokens
        self.size = other.size

    def append(self, tile: int) -> None:
        self.tiles[self.size] = tile
        self.size += 1

    def take_front(self) -> int:
        tile = self.tiles[0]
        self.tiles[0] = self.tiles[1]
        self.size -= 1
        return tile

    def offered(self, seat: int) -> int:
        """Returns how many of the tiles this seat may choose from."""
        return self.size if self.tokens[seat] else 0

    def spend_token(self, seat: int, tile: int) -> None:
        self.tokens[seat] -= 1
        if self.tiles[0] == tile:
            self.take_front()
        else:
            self.size -= 1
