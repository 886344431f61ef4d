"""Which situations hold a decision that can be judged."""

from trainer.rules import IllegalError, RulesError, Situation, why_no_double

# The size of the engine's match equity table.
MAX_AWAY = 25


def require_evaluable(situation: Situation) -> None:
    situation.position.checked()
    if situation.position.is_over:
        raise RulesError("This game is over: one side has borne off every checker.")
    if (away := max(situation.score.away)) > MAX_AWAY:
        raise RulesError(f"Scores are judged up to {MAX_AWAY}-away, and this one is {away}-away.")


def require_cube_decision(situation: Situation) -> None:
    require_evaluable(situation)
    if rule := why_no_double(situation):
        raise IllegalError(f"There is no cube decision here. {rule}")
