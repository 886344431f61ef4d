"""Writes a match as a .mat file."""

from trainer.errors import TrainerError
from trainer.games.record import Game, MatchRecord, Turn
from trainer.rules import Situation

_COLUMN = 32


def write_mat(record: MatchRecord) -> str:
    if any(game.start for game in record.games):
        raise TrainerError("A .mat file cannot hold a game that began from a set-up position.")
    lines = [f'; [EventDate "{record.date.replace("-", ".")}"]'] if record.date else []
    lines += ['; [Crawford "On"]' if record.length else f'; [Jacoby "{"On" if record.jacoby else "Off"}"]']
    lines += ["", f" {record.length} point match"]
    names = [name.replace(":", " ") for name in record.players]
    for number, game in enumerate(record.games, 1):
        lines += [
            "",
            f" Game {number}",
            f" {f'{names[0]} : {game.score[0]}':<{_COLUMN + 2}}  {names[1]} : {game.score[1]}",
        ]
        if game.cube > 1:  # The format has no mark for a Murphy double; other programs skip a comment.
            lines.append(f'; [Cube "{game.cube}"]')
        lines += _rows(record, game)
    return "\n".join([*lines, ""])


def _rows(record: MatchRecord, game: Game) -> list[str]:
    rows: list[list[str]] = []
    for situation, turn in record.walk(game):
        if turn.player == 0 or not rows or rows[-1][1]:
            rows.append(["", ""])
        rows[-1][turn.player] = _cell(situation, turn)
    wins = f" Wins {game.points} point{'s' * (game.points > 1)}"
    # After a pass in the left column, gnubg counts the game twice unless the win is on the same line.
    beside_the_pass = bool(rows) and rows[-1] == [" Drops", ""]
    if beside_the_pass:
        rows[-1][1] = wins
    lines = [f"{number:3}) {left:<{_COLUMN - 1}} {right}".rstrip() for number, (left, right) in enumerate(rows, 1)]
    if game.winner is not None and not beside_the_pass:
        lines.append(" " * (5 + _COLUMN * game.winner) + wins)
    return lines


def _cell(situation: Situation, turn: Turn) -> str:
    if turn.action == "move":
        play = turn.play(situation.position)
        steps = " ".join(f"{step.start}/{step.end}{'*' * step.hit}" for step in play.steps) if play else turn.illegal
        return f"{turn.dice}: {steps}"
    value = situation.cube.value
    return {
        "double": f" Doubles => {2 * value}",
        "take": " Takes",
        "pass": " Drops",
        "beaver": f" Beavers => {4 * value}",
    }[turn.action]
