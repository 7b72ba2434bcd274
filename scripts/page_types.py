"""Writes the page's types from the Python ones. Run: python -m scripts.page_types"""

import json
import re
import subprocess
from pathlib import Path
from typing import Any

from pydantic import TypeAdapter
from pydantic.json_schema import GenerateJsonSchema, JsonSchemaValue
from typing_extensions import is_typeddict

from jungletable.club import host_schemas, news
from jungletable.club import schemas as club
from jungletable.club.history import schemas as history
from jungletable.club.tournaments import schemas as tournaments
from jungletable.games.cacao import page as cacao_page
from jungletable.games.cacao.formats import schemas as cacao
from jungletable.games.papua import page as papua_page
from jungletable.games.papua.formats import schemas as papua
from jungletable.server.api import responses
from jungletable.study import articles
from jungletable.study import schemas as study
from jungletable.tables import schemas as tables

ROOT = Path(__file__).parent.parent
TARGET = ROOT / "src/jungletable/web/client/generated.d.ts"
CONVERTER = ROOT / "node_modules/.bin/json2ts"
# Every public `TypedDict` in these modules becomes a type.
MODULES = [tables, club, history, host_schemas, news, tournaments, responses, articles, study]
MODULES += [cacao, cacao_page, papua, papua_page]
SHAPES = [
    shape
    for module in MODULES
    for name, shape in vars(module).items()
    if is_typeddict(shape) and shape.__module__ == module.__name__ and not name.startswith("_")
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
    command = [
        str(CONVERTER),
        "--bannerComment",
        BANNER,
        "--style.printWidth",
        "100",
        "--maxItems=-1",
    ]
    text = subprocess.check_output(command, input=json.dumps(schema), encoding="utf-8")
    return re.sub(r"/\*\*\n +\* (.*)\n +\*/", r"/** \1 */", text)  # a comment on one line


if __name__ == "__main__":
    TARGET.write_text(page_types(), "utf-8")
