"""Every text exists in both languages, and is used. The page's use is checked by its own tests."""

import re
from pathlib import Path

import jungletable
from jungletable.support.messages import LANGUAGES, PLACEHOLDER, catalogue, say
from testkit.games import MODULE_SETUPS, SETUPS, case, walk

SOURCE = "".join(
    path.read_text("utf-8") for path in Path(jungletable.__file__).parent.rglob("*.py")
)
TEXTS = {key: texts for key, texts in catalogue().items() if not key.startswith("page.")}
# Families whose keys are put together from a name.
BUILT = re.compile(
    r"\w+\.(name$|column\.|event\.|tile\.|hut\.|gem\.|module\.|side\.|due\.|text\.(part|owned)\.|level\.|bench\.|merit\.|more\.|mistake\.|grade\.|verdict\.|note\.|why_no_seat\.|resigned_by\.)|cli\.(help|letter)\.|where\."
)


def test_both_languages_have_the_same_arguments():
    for key, texts in catalogue().items():
        assert tuple(texts) == LANGUAGES, key
        english, japanese = (
            {match[1] for match in PLACEHOLDER.finditer(texts[language]) if match[3] is None}
            for language in LANGUAGES
        )
        assert english == japanese, key


def test_no_text_is_missing_or_unused():
    families = "|".join({key.split(".")[0] for key in TEXTS})
    used = set(re.findall(rf'"((?:{families})\.[a-z_.]+)"', SOURCE))
    assert used - set(TEXTS) == set()
    assert {key for key in TEXTS if not BUILT.match(key)} - used == set()


def test_every_event_can_be_said():
    tables = SETUPS + MODULE_SETUPS
    steps = [step for table in tables for seed in range(8) for step in walk(table, seed) if step[1]]
    stranded = case("papua", "stranded")
    said = set()
    for state, move in [*steps, (stranded, "move 5")]:
        for event in state.events(move):
            if event["type"] != "end" and move != "build none":  # no log tells these
                said.add(key := f"{state.game}.event.{event['type']}")
                assert all(say(language, key, **event, name="Aki") for language in LANGUAGES)
    said |= {"papua.event.canoe", "cacao.event.free_overbuild"}  # only a log has these
    assert said == {key for key in TEXTS if ".event." in key}
