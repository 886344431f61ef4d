"""The `trainer` command: reads the arguments, calls, prints."""

from trainer.cli import content, data, matches, positions, serve
from trainer.cli.shared import main

for _module in (serve, positions, content, data, matches):
    for _command in _module.COMMANDS:
        main.add_command(_command)

__all__ = ["main"]
