"""What the rules engine refuses, and why."""

from trainer.errors import TrainerError


class RulesError(TrainerError, ValueError):
    def __init__(self, message: str, given: str = "") -> None:
        super().__init__(message)
        self.given = given


class UnreadableError(RulesError):
    """The text is not a play, an ID or an answer at all."""


class IllegalError(RulesError):
    """The text was understood, and breaks a rule."""


class AmbiguousError(RulesError):
    """The text could mean plays that reach different positions."""


class ImpossibleError(RulesError):
    """No board, dice, cube or score could be set up this way."""


def quoted(text: str) -> str:
    """Input as a message repeats it: short, and on one line."""
    text = "".join(c if c.isprintable() else " " for c in text[:41])
    return f'"{text[:40]}…"' if len(text) > 40 else f'"{text}"'
