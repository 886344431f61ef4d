"""Positions from self-play that the counting and bear-off decks deal from."""

from pathlib import Path

from trainer.curriculum.concepts import MinedCube
from trainer.curriculum.stored import Generated, StoredPosition, Xgid
from trainer.rules import Owner, Situation

LONG_RACE = 70


class PoolFile(Generated):
    """Bare positions, by stage of the game."""

    games_searched: int
    bearoffs: tuple[Xgid, ...]
    races: tuple[Xgid, ...]
    contact: tuple[Xgid, ...]
    on_the_bar: tuple[Xgid, ...]


class RaceFile(Generated):
    cubes: tuple[MinedCube, ...]


class BearingFile(Generated):
    """Checker plays beyond the tables."""

    bearing_in: tuple[StoredPosition, ...]
    against_contact: tuple[StoredPosition, ...]


def race_level(situation: Situation) -> str:
    if situation.cube.owner is Owner.ROLLER:
        return "redouble"
    return "long" if situation.position.pips >= LONG_RACE else "short"


def pool_path(content: Path, name: str) -> Path:
    return content / "generated" / "pool" / f"{name}.yaml"
