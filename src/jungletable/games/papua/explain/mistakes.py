"""Names what most sets a worse Papua move apart from a better one, from the facts about each."""

from collections.abc import Sequence

from jungletable.core.coaching import Difference, drawback
from jungletable.games.papua.explain.move_facts import move_facts
from jungletable.games.papua.rules.kernel import PapuaKernel
from jungletable.support.fields import Json

# The kind of mistake that each fact points to, with the weightiest fact first.
_KINDS = {
    "wins": "finish",
    "carries_home": "finish",
    "caught_own": "cannibals",
    "hit_own": "hitting",
    "caught_rival": "cannibals",
    "hit_rival": "hitting",
    "passes_god": "gods",
    "nears": "finish",
    "strands_own": "company",
    "strands": "splitting",
    "joins": "riding",
    "solo": "riding",
    "leaves": "entering",
    "keeps_group": "riding",
    "travels": "riding",
    "carries": "splitting",
    "waits": "company",
    "walks": "entering",
}


def difference(kernel: PapuaKernel, *lines: Sequence[int]) -> Difference:
    worse, better = (_with_lost_company(move_facts(kernel, line)) for line in lines)
    misses = _weightiest([fact for fact in better if fact not in worse and "drawback" not in fact])
    gives = _weightiest([fact for fact in worse if fact not in better and "drawback" in fact])
    main = _weightiest([fact for fact in (misses, gives) if fact])
    return Difference(_KINDS[_name(main)] if main else "splitting", misses, gives)


def _with_lost_company(facts: list[Json]) -> list[Json]:
    """Waiting alone is a drawback if the islander set out with a rival, and lost it on the way."""
    named = {_name(fact): fact for fact in facts}
    if "waits" not in named or not named.keys() & {"caught_rival", "carries"}:
        return facts
    return [drawback("papua.merit.strands_own", space=named["waits"]["space"]), *facts]


def _weightiest(facts: list[Json]) -> Json | None:
    return min(facts, key=lambda fact: list(_KINDS).index(_name(fact)), default=None)


def _name(fact: Json) -> str:
    return str(fact["code"]).rpartition(".")[2]
