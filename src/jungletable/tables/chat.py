"""What the people at a table have said."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace

from jungletable.tables.entries import REMOVED, Chatted
from jungletable.tables.errors import LimitReached
from jungletable.tables.schemas import ChatLine


@dataclass(frozen=True)
class Chat:
    lines: tuple[ChatLine, ...] = ()
    removed: tuple[int, ...] = ()  # the lines that the host has removed, in that order
    keys: Mapping[int, str | None] = field(default_factory=dict)  # of each seat's last line

    def is_repeat(self, said: Chatted) -> bool:
        return said.key is not None and said.key == self.keys.get(said.seat)

    def check_room(self, said: Chatted, per_minute: int, per_table: int) -> None:
        if len(self.lines) >= per_table:
            raise LimitReached("server.chat_full", most=per_table)
        recent = sum(old["seat"] == said.seat and old["at"] > said.at - 60 for old in self.lines)
        if recent >= per_minute:
            raise LimitReached("server.chat_too_fast", most=per_minute)

    def with_line(self, said: Chatted) -> "Chat":
        line: ChatLine = {"seat": said.seat, "text": said.text, "at": said.at}
        return replace(self, lines=(*self.lines, line), keys={**self.keys, said.seat: said.key})

    def without_line(self, index: int) -> "Chat":
        lines = list(self.lines)
        lines[index] = {**lines[index], "text": REMOVED}
        return replace(self, lines=tuple(lines), removed=(*self.removed, index))
