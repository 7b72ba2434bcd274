"""Facts about what a Papua move does for its player, which hints show as reasons."""

from collections.abc import Iterator, Sequence

from jungletable.core.coaching import drawback, fact
from jungletable.games.papua.explain.events import describe
from jungletable.games.papua.explain.groups import groups, is_round, owners
from jungletable.games.papua.rules.kernel import PapuaKernel
from jungletable.support.fields import Json


def move_facts(kernel: PapuaKernel, line: Sequence[int]) -> list[Json]:
    return sorted(_facts(kernel, line[0]), key=lambda fact: "drawback" in fact)


def _facts(before: PapuaKernel, code: int) -> Iterator[Json]:
    seat, after = before.turn, before.clone()
    after.journal = []
    after.play(code)
    move, *effects = describe(before, code, after)
    if winners := after.winners():
        yield (
            fact("papua.merit.wins") if winners == [seat] else drawback("papua.merit.carries_home")
        )
        return
    grouped = {space for group in groups(after) for space in group}
    standing, movers = owners(after), move.get("movers", [])
    own = [m for m in movers if m["seat"] == seat and standing.get(m["to"]) == seat]
    if own:
        yield _arrival(after, move["type"], own[-1], own[-1]["to"] in grouped)
    for mover in movers if move["type"] == "block" else []:
        if before.track.letters[mover["to"] - 1] == "g":
            yield fact("papua.merit.passes_god", space=mover["to"])
    for event in effects:
        if event["type"] in ("hit", "caught"):
            kind, whose = (drawback, "own") if event["seat"] == seat else (fact, "rival")
            name = f"papua.merit.{event['type']}_{whose}"
            yield kind(name, seat=event["seat"], space=event["space"])
    moved = {mover["to"] for mover in movers}
    were_grouped = {space for group in groups(before) for space in group}
    alone = sorted((were_grouped & set(standing)) - grouped - moved)
    for space in [space for space in alone if standing[space] != seat][-1:]:
        yield fact("papua.merit.strands", seat=standing[space], space=space)
    for space in [space for space in alone if standing[space] == seat][-1:]:
        yield drawback("papua.merit.strands_own", seat=seat, space=space)
    if movers and (front := movers[-1])["seat"] != seat and front["to"] in standing:
        yield drawback("papua.merit.carries", seat=front["seat"], space=front["to"])
    if own and own[-1]["from"] < before.scores()[seat] and _leader_stays(before, after, movers):
        yield fact("papua.merit.keeps_group", space=before.scores()[seat])


def _arrival(after: PapuaKernel, kind: str, mover: Json, is_grouped: bool) -> Json:
    start, space = mover["from"], mover["to"]
    if kind == "solo":
        return fact("papua.merit.solo", space=space)
    if is_grouped:
        is_new = not is_round(after, start)
        return fact("papua.merit.joins" if is_new else "papua.merit.travels", space=space)
    if is_round(after, space):
        return fact("papua.merit.waits", space=space)
    if set(after.track.letters[space:]) <= {"s"}:
        return fact("papua.merit.nears", space=space, left=after.track.canoe - space)
    return fact("papua.merit.walks" if start else "papua.merit.leaves", space=space)


def _leader_stays(before: PapuaKernel, after: PapuaKernel, movers: list[Json]) -> bool:
    leader = before.scores()[before.turn]
    old, new = ([group for group in groups(one) if leader in group] for one in (before, after))
    touched = {mover[end] for mover in movers for end in ("from", "to")}
    return bool(old) and old == new and touched.isdisjoint(old[0])
