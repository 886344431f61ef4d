"""The one kind of fault that is shown to the learner instead of a traceback."""


class TrainerError(Exception):
    """Its message names the cause in words meant for the learner."""
