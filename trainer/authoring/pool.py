"""Fills the pool that the counting, bear-off and race decks deal from."""

from collections import defaultdict
from collections.abc import Sequence, Sized
from dataclasses import dataclass, field, replace
from pathlib import Path
from random import Random

from trainer.analysis.evaluation import CubeEquities, Engine, rank
from trainer.analysis.grading import CLOSE, best_cube_answer
from trainer.analysis.search import Rung, plays_of, search
from trainer.analysis.selfplay import Turn
from trainer.analysis.variety import natural_play
from trainer.authoring.gnubg import Gnubg
from trainer.authoring.writing import cube_lines, play_lines, stored_cube, write_generated
from trainer.curriculum.catalogue import Curriculum
from trainer.curriculum.concepts import cube_margin
from trainer.curriculum.pool import LONG_RACE, pool_path, race_level
from trainer.rules import BAR, Cube, Owner, Position, Score, Situation, write_xgid

REBUILD = "trainer build pool"
POSITIONS = 400  # For each stage of the game.
RACES = 50  # At most, for each level and answer. Some are rare, such as a clear redouble that is a take.
ALL_RACES = 550
BEARING = 150  # For each kind.
LADDER = (Rung(2), Rung(3, 0.12, 12))


def stage_of(position: Position) -> str:
    if position.has_contact:
        return "on_the_bar" if position.mine(BAR) or position.theirs(0) else "contact"
    return "bearoffs" if max(position.rearmost, position.flipped().rearmost) <= 6 else "races"


@dataclass
class Pool:
    engine: Engine
    gnubg: Gnubg
    positions: dict[str, list[str]] = field(default_factory=lambda: defaultdict(list))
    races: dict[tuple[str, str], list[list[str]]] = field(default_factory=lambda: defaultdict(list))
    bearing: dict[str, list[list[str]]] = field(default_factory=lambda: defaultdict(list))
    games_searched: int = 0

    @classmethod
    def resumed(cls, content: Path, engine: Engine, gnubg: Gnubg) -> "Pool":
        pool, saved = cls(engine, gnubg), Curriculum(content)
        if all(pool_path(content, name).exists() for name in ("positions", "races", "bearing")):
            pool.games_searched = saved.pool.games_searched
            pool.positions.update({stage: list(ids) for stage, ids in saved.pool if isinstance(ids, tuple)})
            for cube in saved.races.cubes:
                shelf = race_level(cube.situation), best_cube_answer(cube.equities, cube.situation.doubled)
                pool.races[shelf].append([f"- xgid: {cube.xgid}", f"  game: {cube.game}", *cube_lines(cube.equities)])
            for kind in ("bearing_in", "against_contact"):
                for stored in getattr(saved.bearing, kind):
                    pool.bearing[kind].append(
                        [f"- xgid: {stored.xgid}", *play_lines(stored.situation, stored.evaluations())]
                    )
        return pool

    @property
    def filled(self) -> float:
        shelves: list[Sized] = [*self.positions.values(), *self.races.values(), *self.bearing.values()]
        return sum(map(len, shelves)) / (4 * POSITIONS + ALL_RACES + 2 * BEARING)

    def search_game(self, game: int, turns: Sequence[Turn]) -> None:
        """Takes at most one position of each kind."""
        rng = Random(game)
        rolls = [turn for turn in turns[10:] if turn.plays]
        rng.shuffle(rolls)
        for stage, position in {stage_of(t.situation.position): t.situation.position for t in rolls}.items():
            if len(self.positions[stage]) < POSITIONS:
                self.positions[stage].append(write_xgid(Situation(position)))
        if sum(map(len, self.races.values())) < ALL_RACES:
            any(self._race(game, turn.situation.position, rng) for turn in rolls)
        any(map(self._bearing_in, rolls))
        any(map(self._against_contact, rolls))
        self.games_searched = game + 1

    def save(self, content: Path) -> None:
        stages = [
            line for stage, ids in sorted(self.positions.items()) for line in (f"{stage}:", *(f"- {i}" for i in ids))
        ]
        races = [line for _, found in sorted(self.races.items()) for lines in found for line in lines]
        bearing = [
            line for kind, found in sorted(self.bearing.items()) for lines in ([f"{kind}:"], *found) for line in lines
        ]
        for name, lines in (
            ("races", ["cubes:", *races]),
            ("bearing", bearing),
            ("positions", [f"games_searched: {self.games_searched}", *stages]),
        ):
            write_generated(pool_path(content, name), REBUILD, lines)

    def _race(self, game: int, position: Position, rng: Random) -> bool:
        if (
            position.has_contact
            or position.pips < LONG_RACE // 2
            or max(position.rearmost, position.flipped().rearmost) > 16
        ):
            return False
        cube = rng.choice([Cube(), Cube(), Cube(2, Owner.ROLLER)])
        situation = Situation(position, cube=cube, doubled=rng.random() < 0.5)

        def shelf(found: CubeEquities) -> list[list[str]] | None:
            """Clear but not obvious, and a double that somebody would offer."""
            offered = not situation.doubled or found.doubled > found.no_double - 0.05
            if not offered or not CLOSE + 0.005 <= cube_margin(found, situation.doubled) <= 0.25:
                return None
            wanted = self.races[race_level(situation), best_cube_answer(found, situation.doubled)]
            return wanted if len(wanted) < RACES else None

        if shelf(self.engine.cube(situation.rolled(None), 1)) is None:
            return False
        found = stored_cube(self.engine.cube(situation.rolled(None), 3))
        if (wanted := shelf(found)) is None or shelf(self.gnubg.cube(situation)) is not wanted:
            return False
        wanted.append([f"- xgid: {write_xgid(situation)}", f"  game: {game}", *cube_lines(found)])
        return True

    def _bearing_in(self, turn: Turn) -> bool:
        position = turn.situation.position
        if position.has_contact or not 6 < position.rearmost <= 13 or len(turn.plays) < 4:
            return False
        if len(self.bearing["bearing_in"]) >= BEARING or not 0.2 < (turn.plays[0].chances or (0,))[0] < 0.8:
            return False
        situation = replace(turn.situation, cube=Cube(), score=Score.at(1, 1))
        return natural_play(plays_of(situation)) != turn.plays[0].play and self._keep("bearing_in", situation, 0.012)

    def _against_contact(self, turn: Turn) -> bool:
        position = turn.situation.position
        if not position.has_contact or position.rearmost > 6 or len(turn.plays) < 3 or turn.plays[1].loss < 0.03:
            return False
        return len(self.bearing["against_contact"]) < BEARING and self._keep("against_contact", turn.situation, 0.04)

    def _keep(self, kind: str, situation: Situation, margin: float) -> bool:
        """If its rival loses `margin`, and gnubg picks the same play."""
        plays = plays_of(situation)
        natural = natural_play(plays)
        evaluations = search(self.engine, situation, LADDER, [natural.after])
        ranking = rank(plays, evaluations, "engine")
        rival = ranking.of(natural) if kind == "bearing_in" else ranking.plays[1]
        if rival.loss < margin:
            return False
        hints = self.gnubg.hints(situation, most=12)
        # With so tight a limit, nothing that gnubg finds nearly as good may be marked wrong.
        disputed = any(
            hints[0].equity - h.equity < margin / 3 <= ranking.of(h.play).loss * 0.4 for h in hints if h.plies
        )
        if hints[0].play != ranking.best.play or disputed:
            return False
        self.bearing[kind].append([f"- xgid: {write_xgid(situation)}", *play_lines(situation, evaluations)])
        return True
