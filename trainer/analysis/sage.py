"""The only module that knows bgsage. It checks nothing itself, so everything is checked here."""

from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from typing import Any

import bgbot_cpp
from bgsage import BgBotAnalyzer

from trainer.analysis.evaluation import Chances, CubeEquities, Evaluation
from trainer.analysis.limits import require_cube_decision, require_evaluable
from trainer.rules import Owner, Position, Situation, points_for, win_of

_OWNERS = {
    Owner.CENTRE: bgbot_cpp.CubeOwner.CENTERED,
    Owner.ROLLER: bgbot_cpp.CubeOwner.PLAYER,
    Owner.OPPONENT: bgbot_cpp.CubeOwner.OPPONENT,
}


def sage_board(position: Position) -> list[int]:
    return [position.theirs(0), *position.slots[1:]]


def _stakes(situation: Situation) -> dict[str, Any]:
    plain = situation.canonical()
    mine, theirs = plain.score.away
    return {
        "cube_value": plain.cube.value,
        "away1": mine,
        "away2": theirs,
        "is_crawford": plain.score.crawford,
        "jacoby": plain.score.jacoby,
    }


class Sage:
    """The engine in this process. The app reaches it through `EngineWorker`."""

    def __init__(self, threads: int = 1) -> None:
        # The public `checker_play` searches every play at full depth; a test holds these parts to its results.
        inner = BgBotAnalyzer(eval_level="1ply")._analyzer._inner
        self._net, self._bearoff, self._weights = inner._strategy_1ply, inner._bearoff_db, inner._weights
        self._threads = threads
        self._pool = ThreadPoolExecutor(threads)

    def evaluate(self, situation: Situation, afters: Sequence[Position], depth: int) -> list[Evaluation]:
        require_evaluable(situation)
        root = sage_board(situation.position)
        reply = situation.handed_over(situation.position)
        stakes, owner = _stakes(reply), _OWNERS[reply.cube.owner]

        def one(after: Position) -> Evaluation:
            found = bgbot_cpp.cubeful_probs_and_equity_nply(
                sage_board(after.flipped()),
                owner,
                self._net,
                depth,
                beaver=False,
                bearoff_db=self._bearoff,
                root_board=root,
                **stakes,
            )
            chances = Chances(*found["probs"]).flipped()
            if (win := win_of(after)) and situation.score.is_money:
                return Evaluation(points_for(win, situation.cube, situation.score) / situation.cube.value, chances)
            return Evaluation(-found["equity"], chances)

        return list(self._pool.map(one, afters) if depth > 1 and self._threads > 1 else map(one, afters))

    def cube(self, situation: Situation, depth: int) -> CubeEquities:
        require_cube_decision(situation)
        board, stakes, owner = (sage_board(situation.position), _stakes(situation), _OWNERS[situation.cube.owner])
        if depth == 1:
            probs = bgbot_cpp.cubeful_probs_and_equity_nply(
                board, owner, self._net, 1, beaver=False, bearoff_db=self._bearoff, **stakes
            )["probs"]
            efficiency = bgbot_cpp.cube_efficiency(probs, bgbot_cpp.is_race(board), *bgbot_cpp.pip_counts(board))
            quick = bgbot_cpp.cube_decision_1ply(probs, owner=owner, cube_x=efficiency, **stakes)
            equities = quick.equity_nd, quick.equity_dt, quick.equity_dp
        else:
            found = bgbot_cpp.cube_decision_nply_unified(
                board,
                owner=owner,
                n_plies=depth,
                n_threads=self._threads,
                beaver=False,
                strategy_type=self._weights.strategy_type,
                weight_paths=self._weights.weight_paths_list,
                hidden_sizes=self._weights.hidden_sizes_list,
                bearoff_db=self._bearoff,
                **stakes,
            )
            probs, equities = found["probs"], (found["equity_nd"], found["equity_dt"], found["equity_dp"])
        return CubeEquities("engine", depth, Chances(*probs), *(round(equity, 5) for equity in equities))
