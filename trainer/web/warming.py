"""Gets the first questions ready while the learner reads the first page."""

import gc
import threading
from contextlib import suppress

from flask import Flask

from trainer.assembly import Trainer
from trainer.curriculum.scores import MONEY
from trainer.errors import TrainerError

# Sooner would slow the first page itself.
_AFTER_SECONDS = 1.0


def warm_up_soon(app: Flask, trainer: Trainer) -> None:
    timer = threading.Timer(_AFTER_SECONDS, _warm_up, [app, trainer])
    timer.daemon = True
    timer.start()


def _warm_up(app: Flask, trainer: Trainer) -> None:
    for name in app.jinja_env.list_templates():
        if name.startswith(("study/", "answers/", "parts/")):
            app.jinja_env.get_template(name)
    with suppress(TrainerError):  # The page that needs a faulty file reports it.
        trainer.curriculum.book.read_ahead(MONEY)
    # What is loaded by now lives for ever, and collecting it again would only stall a request.
    gc.collect()
    gc.freeze()
