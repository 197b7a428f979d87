"""The exceptions, which the compiled part raises too."""

import inspect
import warnings
from collections.abc import Iterable


class Error(Exception):
    """The base of omegaboard's own exceptions."""


class InputError(Error, ValueError):
    """Input that cannot be accepted. `cause` says why, and `file`, `line` and `column` say where.

    Lines and columns count from 1. What is not known is None.
    """

    def __init__(self, message: str, cause: str = "", file: str = "", line: int = 0, column: int = 0) -> None:
        super().__init__(message)
        self.cause = cause or message
        self.file = file or None
        self.line = line or None
        self.column = column or None


class LimitError(InputError):
    """Input that is well formed, but passes one of the stated limits on size."""


class Undecided(Error):
    """A question about an infinite board could not be settled within the engine's limits."""


class NoCertificate(Error):
    """There is no certificate for this position. That casts no doubt on its value."""


class InputWarning(UserWarning):
    """A spelling may not mean what its writer thinks, or a figure could not be drawn as it was asked for."""


def warn(messages: Iterable[str]) -> None:
    """Gives each message as a warning about the user's own line of code."""
    level, frame = 1, inspect.currentframe()
    while frame is not None and frame.f_globals.get("__package__") == __package__:
        level, frame = level + 1, frame.f_back
    for message in messages:
        warnings.warn(message, InputWarning, stacklevel=level)
