"""A game or match in progress against the bot. The learner is player 0. Part of the data format."""

from dataclasses import replace
from random import Random
from typing import Any, Literal

from pydantic import Field

from trainer.analysis.limits import require_cube_decision, require_evaluable
from trainer.games.bot import StrengthName
from trainer.games.record import Action, Game, MatchRecord, Standing, Stored, Turn
from trainer.rules import Match, Play, Roll, Situation, Win, points_for, why_no_double, win_of, write_board, write_xgid

LEARNER, BOT = 0, 1
PLAYERS = ("You", "Bot")
Phase = Literal["roll", "move", "answer", "game over", "match over"]


class Sitting(Stored):
    """`dice` are thrown and not yet played; they are saved at once, so that a reload cannot throw again.

    `version` counts changes, so that a form sent twice acts once. `seen` is how many turns of this game
    the learner had seen when they last acted.
    """

    record: MatchRecord
    strength: StrengthName = "strong"
    tutor: bool = False
    murphy: bool = False
    dice: str = Field(default="", pattern=r"^([1-6]{2})?$")
    starter: int = LEARNER
    version: int = 0
    seen: int = 0

    @classmethod
    def begin(cls, record: MatchRecord, dice: Random, **options: Any) -> "Sitting":
        return cls(record=record, **options).next_game(dice)

    @classmethod
    def from_position(cls, situation: Situation, day: str, **options: Any) -> "Sitting":
        """The learner takes the side that must decide."""
        (require_cube_decision if situation.doubled else require_evaluable)(situation)
        if situation.doubled:
            situation.cube.taken()  # Refuses a cube that cannot go higher.
        score = situation.score.flipped() if situation.doubled else situation.score
        start = write_xgid(replace(situation, bottom=not situation.doubled))
        game = Game(score=(score.mine, score.theirs), crawford=score.crawford, start=start)
        record = MatchRecord(players=PLAYERS, length=score.length, jacoby=score.jacoby, date=day, games=(game,))
        return cls(record=record, dice=situation.roll.digits if situation.roll else "", **options)

    @property
    def game(self) -> Game:
        return self.record.games[-1]

    @property
    def standing(self) -> Standing:
        standing = self.record.standing(self.game)
        return standing if self.game.turns or self.game.start else standing.of(self.starter)

    @property
    def situation(self) -> Situation:
        """From the side on roll, with their dice."""
        return replace(self.standing.situation, roll=Roll(*map(int, self.dice)) if self.dice else None)

    @property
    def to_act(self) -> int:
        standing = self.standing
        return standing.player ^ standing.situation.doubled

    @property
    def phase(self) -> Phase:
        if self.game.winner is not None:
            return "match over" if self.game.start or self._match_after().winner is not None else "game over"
        return "answer" if self.standing.situation.doubled else "move" if self.dice else "roll"

    @property
    def may_double(self) -> bool:
        """And could gain by it: a cube that already wins the match is dead."""
        situation = self.situation
        dead = 0 < situation.score.away[0] <= situation.cube.value or situation.cube.value >= situation.cube.limit
        return not why_no_double(situation) and not dead

    def next_game(self, dice: Random) -> "Sitting":
        match = self._match_after()
        opening = match.open_game(dice)
        game = Game(score=match.points, crawford=match.crawford, cube=opening.cube.value)
        record = self.record.model_copy(update={"games": (*self.record.games, game)})
        return self._changed(record=record, dice=opening.roll.digits, starter=opening.starter, seen=0)

    def rolled(self, dice: Random) -> "Sitting":
        return self._changed(dice=Roll.thrown(dice).digits)

    def moved(self, play: Play) -> "Sitting":
        situation, player = self.situation, self.to_act
        turn = Turn(player=player, dice=self.dice, after=write_board(play.after))
        win = win_of(play.after)
        result = {"winner": player, "points": points_for(win, situation.cube, situation.score)} if win else {}
        return self._with_game(turns=(*self.game.turns, turn), **result)

    def cubed(self, action: Action) -> "Sitting":
        turn = Turn(player=self.to_act, action=action)
        result = {"winner": 1 - self.to_act, "points": self.situation.cube.value} if action == "pass" else {}
        return self._with_game(turns=(*self.game.turns, turn), **result)

    def resigned(self, win: Win) -> "Sitting":
        situation = self.situation
        return self._with_game(winner=BOT, points=points_for(win, situation.cube, situation.score), resigned=True)

    def _match_after(self) -> Match:
        match = Match(self.record.length, jacoby=self.record.jacoby, murphy=self.murphy)
        for game in self.record.games:
            match = match if game.winner is None else match.after_game(game.winner, game.points)
        return match

    def _with_game(self, **changes: Any) -> "Sitting":
        games = (*self.record.games[:-1], self.game.model_copy(update=changes))
        return self._changed(record=self.record.model_copy(update={"games": games}), dice="")

    def _changed(self, **changes: Any) -> "Sitting":
        return self.model_copy(update=changes | {"version": self.version + 1})
