"""Commands about the learner's data: stats, export, restore and backups."""

import sys
from pathlib import Path

import click

from trainer.cli.shared import Command, assembled, emit, home, read_file, wants_json
from trainer.errors import TrainerError
from trainer.paths import BACKUPS, DATABASE, write_atomically


@click.command(cls=Command)
@click.option("--period", default="all", type=click.Choice(["month", "quarter", "all"]), help="How far back to look.")
def stats(period: str) -> None:
    """Print the headline figures of your progress."""
    from trainer.study.progress import Figures, Progress
    from trainer.study.queue import plan

    def line(title: str, figures: Figures) -> str:
        loss = f", {figures.mean_loss:.3f} lost a decision" if figures.decisions else ""
        return f"{title}: {figures.answers} answered" + (
            f", {figures.accuracy:.0%} right{loss}" if figures.answers else ""
        )

    with assembled() as trainer, trainer.learner() as learner:
        progress, todo = Progress(learner, period), plan(learner)
        lines = [line("At first sight", progress.overall.first), line("Repeats", progress.overall.repeat)]
        lines += [line(f"  {deck}, at first sight", split.first) for deck, split in progress.by_deck.items()]
        lines.append(
            f"Days studied: {len(progress.by_day)}. Minutes: {progress.total.minutes:.0f}. Streak: {progress.streak}."
        )
        if progress.total.recalls:
            lines.append(
                f"Retention: {progress.total.retention:.0%} of {progress.total.recalls} reviews; "
                f"the target is {learner.settings.retention}%."
            )
        lines.append(f"Today: {len(todo.reviews)} due, {len(todo.new)} new.")
        emit(progress.headline() | {"due": len(todo.reviews), "new": len(todo.new)}, "\n".join(lines))


@click.command(cls=Command)
@click.argument("file", type=click.Path(path_type=Path))
@click.option("--csv", "as_csv", is_flag=True, help="Write the review log as CSV instead.")
def export(file: Path, as_csv: bool) -> None:
    """Write all your data to FILE as JSON."""
    from trainer import archive

    target = file.resolve()
    if target.parent == (home() / BACKUPS).resolve() or (
        target.parent == home().resolve() and target.name.startswith(DATABASE)
    ):
        raise TrainerError(f"{file} is where the trainer keeps your data. Export to another file.")
    with assembled() as trainer, trainer.learner() as learner:
        data = archive.export_csv(learner.store) if as_csv else archive.export(learner.store, learner.now)
    try:
        # A pipe or a device is written to, never replaced.
        if file.exists() and not file.is_file():
            file.write_bytes(data)
        else:
            write_atomically(target, data)
    except OSError as error:
        raise TrainerError(f"Cannot write {file}: {error.strerror}.") from None
    emit({"file": str(file), "bytes": len(data)}, f"Exported to {file}.")


@click.command(cls=Command)
@click.argument("file", type=click.Path(path_type=Path))
@click.option("--yes", is_flag=True, help="Do not ask first.")
def restore(file: Path, yes: bool) -> None:
    """Replace all your data with an export or a backup."""
    from trainer import archive
    from trainer.study.days import system_clock

    read = archive.read_archive(read_file(file, archive.MAX_BYTES))
    if not yes and (home() / DATABASE).exists():
        question = f"Replace the data in {home()} with this file's {read.answers} answers? A copy is kept."
        try:
            agreed = not (wants_json() and not sys.stdin.isatty()) and click.confirm(question, err=True)
        except click.Abort:
            agreed = False
        if not agreed:
            raise TrainerError("Nothing was restored. To restore without being asked, add --yes.")
    kept = archive.restore(read, home(), system_clock())
    emit(
        {"answers": read.answers, "kept": kept and str(kept)},
        f"Restored {read.answers} answers." + (f" What was there is in {kept}." if kept else ""),
    )


@click.command(cls=Command)
def backups() -> None:
    """List the automatic backups, newest first."""
    from trainer.storage.backups import list_backups

    found = list_backups(home())
    for backup in found:
        emit({"file": str(backup.path), "taken": backup.taken.isoformat(), "reason": backup.reason}, str(backup.path))
    if not found:
        click.echo(f"There are no backups in {home()} yet.", err=True)


COMMANDS = (stats, export, restore, backups)
