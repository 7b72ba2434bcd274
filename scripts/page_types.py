"""Writes the page's types from the Python ones. Run: python -m scripts.page_types"""

import json
import re
import subprocess
from pathlib import Path
from typing import Any

from pydantic import TypeAdapter
from pydantic.json_schema import GenerateJsonSchema, JsonSchemaValue

from jungletable.club.history.schemas import FinishedGame, GameList, NextLevel, Progress
from jungletable.club.host_schemas import (
    HostPlayers,
    HostResults,
    HostTable,
    HostTables,
    HostTournaments,
    WayBack,
)
from jungletable.club.news import News, TableNews
from jungletable.club.schemas import Code, DeviceCode, Devices, Invitations, Leaderboard, Me, Player
from jungletable.club.tournaments.schemas import (
    EntrantsLink,
    OpenedTournament,
    TakenLink,
    TournamentNow,
    Tournaments,
)
from jungletable.core.frame import Frame
from jungletable.games.cacao.page import CacaoFacts
from jungletable.games.papua.page import PapuaFacts
from jungletable.server.api.responses import Error, Lobby
from jungletable.study.articles import Article
from jungletable.tables import schemas

ROOT = Path(__file__).parent.parent
TARGET = ROOT / "src/jungletable/web/client/generated.d.ts"
CONVERTER = ROOT / "node_modules/.bin/json2ts"
SHAPES = [
    *(schemas.Catalogue, schemas.CheckedRecord, schemas.OpenedTable, schemas.Table, schemas.Update),
    *(HostPlayers, HostResults, HostTable, HostTables, HostTournaments, WayBack),
    *(News, TableNews),
    *(Article, CacaoFacts, Error, Frame, Lobby, PapuaFacts),
    *(Code, DeviceCode, Devices, Leaderboard, Me, Player),
    *(FinishedGame, GameList, Invitations, NextLevel, Progress),
    *(EntrantsLink, OpenedTournament, TakenLink, TournamentNow, Tournaments),
]
BANNER = "// What the back end sends. Do not edit: `python -m scripts.page_types` writes this file."


class ClosedSchema(GenerateJsonSchema):
    """Has no titles or open ends, which would become needless aliases and hide misspelt keys."""

    def field_title_should_be_set(self, schema: Any) -> bool:
        return False

    def typed_dict_schema(self, schema: Any) -> JsonSchemaValue:
        return super().typed_dict_schema(schema) | {"additionalProperties": False}


def page_types() -> str:
    _, schema = TypeAdapter.json_schemas(
        [(shape, "serialization", TypeAdapter(shape)) for shape in SHAPES],
        schema_generator=ClosedSchema,
    )
    names = {name: {"$ref": f"#/$defs/{name}"} for name in schema["$defs"]}
    schema |= {"title": "Sent", "anyOf": list(names.values())}
    command = [str(CONVERTER), "--bannerComment", BANNER, "--style.printWidth", "100"]
    text = subprocess.check_output(command, input=json.dumps(schema), encoding="utf-8")
    return re.sub(r"/\*\*\n +\* (.*)\n +\*/", r"/** \1 */", text)  # a comment on one line


if __name__ == "__main__":
    TARGET.write_text(page_types(), "utf-8")
