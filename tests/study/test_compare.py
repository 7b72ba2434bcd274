"""What hints and reviews rely on in `compare`, whichever search is behind it."""

import pytest

import jungletable as jt
from jungletable.bots.budget import Budget
from jungletable.core.internals import code_of, kernel_of
from jungletable.study.compare import compare
from testkit.games import MODULE_SETUPS, SETUPS, table_id, walk

SHORT = Budget(iterations=32)


@pytest.mark.parametrize("table", [*SETUPS, *MODULE_SETUPS[:3]], ids=table_id)
def test_lines_are_legal_and_whole_and_include_the_one_played(table):
    steps = [step for step in walk(table, 1, 150) if step[1] and step[0].to_move != jt.CHANCE]
    for state, move in steps[::9]:
        view, played = state.view(state.to_move), code_of(state, move)
        estimates = compare(view, SHORT, finalists=2, played=[played])
        for one in estimates:
            kernel = kernel_of(state).clone()
            for code in one.line:
                assert kernel.actor == one.seat == view.seat and kernel.play(code)
            assert kernel.actor != view.seat
            assert 0 <= one.chance(one.seat) <= 1
        line = next(one.line for one in estimates if one.move == played)
        twice = [compare(view, SHORT, played=line, seed=5) for _ in range(2)]
        assert [one.line for one in twice[0]].count(line) == 1
        assert [one.prospect for one in twice[0]] == [one.prospect for one in twice[1]]
