"""The written opening table: one file for each first roll."""

import re
from functools import cache
from pathlib import Path
from typing import Annotated, Literal

from pydantic import AfterValidator, Field

from trainer.curriculum.yamlfile import Model, read
from trainer.rules import OPENING_ROLLS, START, Play, Roll, read_play


def _first_roll(text: str) -> str:
    if text not in map(str, OPENING_ROLLS):
        raise ValueError("write a first roll with its larger die first, as in 3-1")
    return text


@cache
def _opening_play(roll: Roll, text: str) -> Play:
    return read_play(START, roll, text)


class FirstPlay(Model):
    name: str = Field(pattern=r"^[1-6]{2}[A-Z$]$")
    play: str
    # `engine` plays are not in the classical table, but lie within 0.02 of the best.
    standing: Literal["recommended", "alternative", "engine"]
    idea: str = Field(min_length=1)

    @property
    def roll(self) -> Roll:
        return Roll(int(self.name[0]), int(self.name[1]))

    @property
    def made(self) -> Play:
        return _opening_play(self.roll, self.play)

    @property
    def is_classical(self) -> bool:
        return self.standing != "engine"

    @property
    def slug(self) -> str:
        """The name as file names and links carry it."""
        return re.sub(r"\$", "-slot", self.name)


class Opening(Model):
    roll: Annotated[str, AfterValidator(_first_roll)]
    order: int
    idea: str = Field(min_length=1)
    plays: tuple[FirstPlay, ...] = Field(min_length=1)

    @property
    def dice(self) -> Roll:
        return Roll(int(self.roll[0]), int(self.roll[2]))


def read_openings(content: Path) -> tuple[Opening, ...]:
    """In teaching order."""
    openings = (read(path, Opening) for path in (content / "openings").glob("*.yaml"))
    return tuple(sorted(openings, key=lambda opening: opening.order))
