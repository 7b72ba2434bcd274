import pytest

from jungletable.core.frame import frame_of
from jungletable.core.internals import game_of, kernel_of
from testkit.games import MODULE_SETUPS, SETUPS, table_id, walk


@pytest.mark.parametrize("setup", SETUPS + MODULE_SETUPS, ids=table_id)
def test_a_spectators_frame_with_a_seats_secrets_is_that_seats_frame(setup):
    for state, _ in walk(setup, seed=1, limit=150):
        public = frame_of(state.view(None))
        for seat in range(state.players):
            view = state.view(seat)
            position = game_of(view).with_secrets(public["position"], kernel_of(view), seat)
            assert public | {"position": position} == frame_of(view)
        assert public == frame_of(state.view(None))
