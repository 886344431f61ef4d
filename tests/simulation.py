"""A learner who forgets, and slowly improves, studying through the real service layer."""

from math import exp
from random import Random

from tests.support import Student


def simulate(trainer, days, seed=0, on_day=lambda day: None):
    rng, student, memory = Random(seed), Student(trainer), {}

    def knows(asked):
        key, now = asked.question.key, trainer.clock().timestamp() / 86400
        seen, strength = memory.get(key, (None, 0))
        skill = 0.55 + 0.35 * day / days
        chance = skill if seen is None else skill + (1 - skill) * exp((seen - now) / strength)
        right = rng.random() < chance
        memory[key] = now, strength * 3 + 4 if right else 2
        return right

    for day in range(days):
        on_day(day)
        if day < 3 or rng.random() < 0.88:
            while student.answer(knows, ms=round(rng.uniform(4000, 40_000) * (1.2 - 0.6 * day / days))):
                trainer.clock.advance(seconds=20)
        trainer.clock.now = trainer.clock.now.replace(hour=18, minute=0)
        trainer.clock.advance(days=1)
    trainer.clock.advance(days=-1, hours=2)
