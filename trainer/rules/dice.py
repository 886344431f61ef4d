"""A roll of two dice, and the 21 different ones."""

from dataclasses import dataclass
from random import Random

from trainer.rules.errors import ImpossibleError


@dataclass(frozen=True, slots=True, order=True, init=False)
class Roll:
    high: int
    low: int

    def __init__(self, first: int, second: int) -> None:
        for die in (first, second):
            if not 1 <= die <= 6:
                raise ImpossibleError(f"A die shows 1 to 6, not {die}.")
        object.__setattr__(self, "high", max(first, second))
        object.__setattr__(self, "low", min(first, second))

    @classmethod
    def thrown(cls, rng: Random) -> "Roll":
        return cls(rng.randint(1, 6), rng.randint(1, 6))

    @property
    def is_double(self) -> bool:
        return self.high == self.low

    @property
    def dice(self) -> tuple[int, ...]:
        """The numbers to play: four of them for a double."""
        return (self.high,) * 4 if self.is_double else (self.high, self.low)

    @property
    def ways(self) -> int:
        """How many of the 36 throws give this roll."""
        return 1 if self.is_double else 2

    @property
    def digits(self) -> str:
        return f"{self.high}{self.low}"

    def __str__(self) -> str:
        return f"{self.high}-{self.low}"


ROLLS = tuple(Roll(high, low) for high in range(1, 7) for low in range(1, high + 1))
OPENING_ROLLS = tuple(roll for roll in ROLLS if not roll.is_double)
