"""A bot for either game: jungletable arena cacao first_bot:Eager random"""

import jungletable as jt


class Eager:
    def choose(self, view: jt.View) -> jt.Move:
        """Tries each move on a guess of the hidden tiles, and takes the best at once."""

        def lead(move: jt.Move) -> int:
            state = view.sample(seed=0)
            state.play(move)
            return state.scores[view.seat or 0] * view.players - sum(state.scores)

        return max(view.legal_moves(), key=lead)
