"""Imports match files."""

import sys
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from trainer.cli.shared import Command, assembled, emit, progress_line, read_file, report_error, wants_json
from trainer.errors import TrainerError

if TYPE_CHECKING:
    from trainer.assembly import Trainer
    from trainer.games.record import MatchRecord


@click.command("import", cls=Command)
@click.argument("files", metavar="FILE...", nargs=-1, required=True, type=click.Path(readable=False))
@click.option("--player", metavar="NAME", help="Which player you are. It is remembered.")
@click.option("--dry-run", is_flag=True, help="Only read the files.")
def import_matches(files: tuple[str, ...], player: str | None, dry_run: bool) -> None:
    """Review match files, and make cards of your errors."""
    from trainer.games.readers import MAX_BYTES, read_match

    failed = False
    with assembled() as trainer:
        for file in files:
            try:
                record = read_match(read_file(Path(file), MAX_BYTES))
                result = {
                    "file": file,
                    "players": record.players,
                    "games": len(record.games),
                    "score": record.score,
                    "length": record.length,
                    "warnings": record.warnings,
                } | ({} if dry_run else _review(trainer, record, Path(file).name, player))
                emit(result, _for_people(result))
            except TrainerError as error:
                report_error(f"{file}: {error}", file=file)
                failed = True
    sys.exit(int(failed))


def _review(trainer: "Trainer", record: "MatchRecord", name: str, player: str | None) -> dict[str, Any]:
    from trainer.games.library import choose_seat, file_match, filed_match, reviews_of, seat_of
    from trainer.games.review import ratings

    if not record.telling():
        return {"pr": None, "mistakes": 0}
    with trainer.learner() as learner:
        seat = seat_of(record, [player] if player else learner.settings.player_names)
        seat = _ask_seat(record, player) if seat is None else seat
        filed, is_new = file_match(learner, record, name, "imported", seat)
        # Another format of a match already here may seat its players the other way round.
        seat ^= filed.record.telling()[0].player != record.telling()[0].player
        choose_seat(learner, filed.row.id, seat)
        filed = filed_match(learner.store, filed.row.id)
    if filed.row.status != "done":
        trainer.analyst.analyse(filed, progress_line(f"Analysing {name}"))
    with trainer.learner() as learner:
        summary, reviews = (filed_match(learner.store, filed.row.id).summary, reviews_of(learner.store, filed.row.id))
    errors = [round(ratings(reviews, side)["overall"].loss, 4) for side in (0, 1)]
    pr = summary.rating.pr
    return {
        "player": summary.players[seat],
        "pr": pr and round(pr, 2),
        "mistakes": summary.mistakes,
        "errors": errors,
        "new": is_new,
    }


def _ask_seat(record: "MatchRecord", player: str | None) -> int:
    first, second = record.players
    if player:
        raise TrainerError(f"{player} does not name one of the players, who are {first} and {second}.")
    if wants_json() or not sys.stdin.isatty():
        raise TrainerError(f"Say which player you are, {first} or {second}, with --player.")
    return int(click.prompt(f"Are you (1) {first} or (2) {second}?", type=click.IntRange(1, 2))) - 1


def _for_people(result: dict[str, Any]) -> str:
    (first, second), (mine, theirs) = result["players"], result["score"]
    kind = f"match to {result['length']}" if result["length"] else "money"
    lines = [
        f"{result['file']}: {first} {mine}, {second} {theirs} ({kind}; games: {result['games']})",
        *result["warnings"],
    ]
    if result.get("pr") is not None:
        known = "" if result["new"] else " It was imported before, so nothing was added twice."
        lines.append(
            f"{result['player']} played at PR {result['pr']:.1f}. Mistakes kept as cards: {result['mistakes']}.{known}"
        )
    return "\n  ".join(lines)


COMMANDS = (import_matches,)
