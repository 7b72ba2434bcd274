"""Importing this registers `jungletable_cacao` and `jungletable_papua` with OpenSpiel."""

import random
from collections.abc import Callable
from functools import cache
from typing import Any

from jungletable.core.game import AnyGame
from jungletable.core.internals import code_of, game_of, kernel_of
from jungletable.core.move import CHANCE
from jungletable.core.state import State
from jungletable.games import GAMES, new_game
from jungletable.support.optional_imports import needing

with needing("openspiel"):
    import numpy as np
    import pyspiel

from jungletable.envs._limits import MAX_STEPS
from jungletable.envs.encoding import Encoding, _payoffs

__all__: list[str] = []


@cache
def _encoding(game: str, parameters: tuple[tuple[str, Any], ...]) -> Encoding:
    return Encoding(game, **dict(parameters))


class _Game(pyspiel.Game):  # type: ignore[misc]
    rules: AnyGame

    def __init__(self, parameters: dict[str, Any] | None = None) -> None:
        chosen = _as_written(self.rules, _parameters(self.rules) | (parameters or {}))
        self.table = self.rules.name, tuple(sorted(chosen.items()))
        encoding = _encoding(*self.table)
        facts = pyspiel.GameInfo(
            num_distinct_actions=encoding.actions,
            max_chance_outcomes=encoding._encoder.outcomes,
            num_players=chosen["players"],
            min_utility=-1 / (chosen["players"] - 1),
            max_utility=1.0,
            utility_sum=0.0,
            max_game_length=MAX_STEPS,
        )
        super().__init__(_game_type(self.rules), facts, chosen)

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), (dict(self.table[1]),)

    def new_initial_state(self) -> "_State":
        return _State(self, _encoding(*self.table)._start)

    def max_chance_nodes_in_history(self) -> int:
        return 2 * MAX_STEPS

    def make_py_observer(self, kind: Any = None, params: Any = None) -> "_Observer":
        if not isinstance(kind, pyspiel.IIGObservationType):
            kind = pyspiel.IIGObservationType(perfect_recall=False)
        return _Observer(_encoding(*self.table), kind)


class _Steps(tuple[tuple[str, int | None], ...]):
    """Each move, with the only seat that saw it if it was secret. Clones share it."""

    def __deepcopy__(self, memo: object) -> "_Steps":
        return self


class _State(pyspiel.State):  # type: ignore[misc]
    def __init__(self, game: _Game, start: State) -> None:
        super().__init__(game)
        self.table = game.table
        self.start, self.now = start, start.copy()
        self.steps, self.choices = _Steps(), 0

    def current_player(self) -> int:
        if self.is_terminal():
            return int(pyspiel.PlayerId.TERMINAL)
        actor = kernel_of(self.now).actor
        return int(pyspiel.PlayerId.CHANCE) if actor == CHANCE else actor

    def is_terminal(self) -> bool:
        return self.now.to_move is None or self.choices >= MAX_STEPS

    def returns(self) -> list[float]:
        players = self.now.players
        return _payoffs(self.now.winners or list(range(players)), players)

    def chance_outcomes(self) -> list[tuple[int, float]]:
        weights = kernel_of(self.now).weights()
        total = sum(weights.values())
        return [(action, weights[code] / total) for action, code in sorted(self._codes().items())]

    def _legal_actions(self, player: int) -> list[int]:
        return sorted(self._codes())

    def _apply_action(self, action: int) -> None:
        kernel, codes = kernel_of(self.now), self._codes()
        if action not in codes:
            raise _encoding(*self.table)._refusal(action, sorted(codes))
        step = game_of(self.now).move(codes[action]), game_of(self.now).secret_seat(kernel)
        self.steps = _Steps((*self.steps, step))
        self.choices += kernel.actor != CHANCE
        kernel.play(codes[action])

    def _action_to_string(self, player: int, action: int) -> str:
        code = self._codes().get(action) if player == self.current_player() else None
        return f"action {action}" if code is None else game_of(self.now).move(code)

    def resample_from_infostate(self, player: int, sampler: Callable[[], float]) -> "_State":
        """Returns a random history that this player cannot distinguish from the real one."""
        rules, rng = game_of(self.now), random.Random(sampler())
        lines = self.known_to([player])
        kernel = kernel_of(self.start).seen_by([player])
        rules.guess_start(kernel, lines, rng)
        twin = _State(self.get_game(), State(rules, kernel))
        for index, line in enumerate(lines):
            guess = rules.guess_move(kernel_of(twin.now), lines[index:], rng)
            code = code_of(twin.now, guess[0] if guess else line)
            twin.apply_action(next(a for a, known in twin._codes().items() if known == code))
        return twin

    def known_to(self, seats: list[int]) -> list[str]:
        conceal = game_of(self.now).concealed
        return [m if seat is None or seat in seats else conceal(seat)[0] for m, seat in self.steps]

    def __str__(self) -> str:
        return str(self.now)

    def _codes(self) -> dict[int, int]:
        return _encoding(*self.table)._encoder.numbered(kernel_of(self.now))


class _Observer:
    def __init__(self, encoding: Encoding, kind: Any) -> None:
        self._encoding, self._kind = encoding, kind
        self._is_own = kind.private_info == pyspiel.PrivateInfoType.SINGLE_PLAYER
        has_tensor = self._is_own and kind.public_info and not kind.perfect_recall
        planes = np.zeros(encoding.shape if has_tensor else (0,), np.float32)
        self.tensor = planes.reshape(-1)
        self.dict = {"observation": planes} if has_tensor else {}

    def set_from(self, state: _State, player: int) -> None:
        for planes in self.dict.values():
            planes[:] = self._encoding._observation(kernel_of(state.now), player)

    def string_from(self, state: _State, player: int) -> str:
        everyone = self._kind.private_info == pyspiel.PrivateInfoType.ALL_PLAYERS
        seats = list(range(state.now.players)) if everyone else [player] * self._is_own
        rules, own = game_of(state.now), kernel_of(state.now)
        if not self._kind.public_info:
            return "\n".join(move for move, seat in state.steps if seat in seats)
        if not self._kind.perfect_recall:
            return f"{seats} {rules.position(own.seen_by(seats), seats)}"
        # A game that began from a position has hands that its moves do not show.
        hands = [own.secret_of(seat) for seat in seats]
        return "\n".join([f"{seats} {hands}", *state.known_to(seats)])


def _parameters(rules: AnyGame) -> dict[str, Any]:
    return {"players": rules.usual_players, **rules.defaults, **dict.fromkeys(rules.optional, "")}


def _as_written(rules: AnyGame, given: dict[str, Any]) -> dict[str, Any]:
    """Drops empty options and respells the rest, since a comma would break the game's string."""
    written = new_game(rules.name, **given).options
    kept = {name: value for name, value in given.items() if name not in rules.optional}
    return kept | {name: written[name] for name in rules.optional if name in written}


def _game_type(rules: AnyGame) -> Any:
    kinds = pyspiel.GameType
    information = kinds.Information
    return kinds(
        short_name=f"jungletable_{rules.name}",
        long_name=f"jungletable {rules.name.title()}",
        dynamics=kinds.Dynamics.SEQUENTIAL,
        chance_mode=kinds.ChanceMode.EXPLICIT_STOCHASTIC,
        information=information.IMPERFECT_INFORMATION
        if rules.has_secrets
        else information.PERFECT_INFORMATION,
        utility=kinds.Utility.ZERO_SUM,
        reward_model=kinds.RewardModel.TERMINAL,
        max_num_players=rules.player_counts[-1],
        min_num_players=rules.player_counts[0],
        provides_information_state_string=True,
        provides_information_state_tensor=False,
        provides_observation_string=True,
        provides_observation_tensor=True,
        parameter_specification=_parameters(rules),
    )


for _rules in GAMES.values():
    _kind = type(f"_{_rules.name.title()}", (_Game,), {"rules": _rules, "__module__": __name__})
    globals()[_kind.__name__] = _kind  # where pickle looks for it
    pyspiel.register_game(_game_type(_rules), _kind)
