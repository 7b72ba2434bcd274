"""What a host can choose."""

import unicodedata
from dataclasses import dataclass, field
from pathlib import Path

from jungletable.support.files import MAX_BYTES
from jungletable.tables.schemas import HostRules


@dataclass(frozen=True)
class Limits:
    """Well above real use, because a whole club may share one address."""

    request_bytes: int = MAX_BYTES  # a record file is the largest thing that is sent
    message_bytes: int = 4096  # on a socket, where a page sends only its token
    name_letters: int = 40
    chat_letters: int = 300
    chat_per_minute: int = 30  # for each seat
    chat_per_table: int = 5000
    tables_per_hour: int = 2000  # for each address
    players_per_hour: int = 1200  # for each address; a full tournament twice over
    wrong_codes_per_hour: int = 600  # likewise
    invitations_per_hour: int = 30  # for each player
    sent_games_per_hour: int = 100  # for each player, from the app
    wrong_passwords_per_hour: int = 600  # for each address; of the host's password at most 60
    connections: int = 4000  # sockets for each address
    studies: int = 16  # hints at once; as many reviews, and as many records being read
    thinking_ms: int = 1000  # for a move of `expert`


@dataclass(frozen=True)
class Settings:
    loopback_only: bool = False
    public_url: str | None = None  # where a reverse proxy shows the server, with a final slash
    shared_url: str | None = None  # where other devices on the network reach it
    chat: bool = True
    lobby: bool = True
    leaderboard: bool = True
    push_services: tuple[str, ...] = ()  # besides the known ones, each as scheme://host[:port]
    max_gap: float = 4.0  # seconds that the server may be away before the clocks get them back
    limits: Limits = field(default_factory=Limits)
    app: Path | None = None  # a folder from `scripts/site`, to serve in place of the plain page
    password: str = field(default="", repr=False)  # the club's, if it has one
    host_password: str = field(default="", repr=False)  # without it there is no host's page

    def host_rules(self) -> HostRules:
        return {
            "chat": self.chat,
            "lobby": self.lobby,
            "leaderboard": self.leaderboard,
            "name_letters": self.limits.name_letters,
            "chat_letters": self.limits.chat_letters,
            "local_only": self.loopback_only and not self.public_url,
            "url": self.public_url or self.shared_url,
        }


def typed_password(typed: str) -> str:
    """The same in full-width letters, and with the space that a phone's keyboard adds."""
    return unicodedata.normalize("NFKC", typed).strip()
