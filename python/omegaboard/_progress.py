"""What a long call shows while it works."""

import sys
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from typing import Any

QUIET_SECONDS = 1.0
SECONDS_BETWEEN_LINES = 0.25


class _Line(threading.local):
    """A line that is written over, in a notebook or on a terminal, and removed at the end."""

    last = 0.0
    output: Any = None
    is_on_terminal = False

    def write(self, text: str) -> None:
        ipython = sys.modules.get("IPython")
        if self.output is not None:
            self.output.update({"text/plain": text}, raw=True)
        elif ipython is not None and hasattr(ipython.get_ipython(), "kernel"):
            self.output = ipython.display.display({"text/plain": text}, raw=True, display_id=True)
        elif sys.stderr is not None and sys.stderr.isatty():
            self.is_on_terminal = True
            print(f"\r\x1b[K{text[:79]}", end="", file=sys.stderr, flush=True)

    def remove(self) -> None:
        if self.output is not None:
            self.output.update({}, raw=True)
        if self.is_on_terminal:
            print("\r\x1b[K", end="", file=sys.stderr, flush=True)
        self.last, self.output, self.is_on_terminal = 0.0, None, False


_line = _Line()
_report: ContextVar[Callable[[str], object] | None] = ContextVar("progress", default=lambda s: _line.write(s))


@contextmanager
def progress(report: Callable[[str], object] | None) -> Iterator[None]:
    """In this `with` block, progress goes to `report` as lines of text, or with None is not shown.

    A call reports after its first second. `report` may raise to stop it, and must not call omegaboard.
    """
    token = _report.set(report)
    try:
        yield
    finally:
        _report.reset(token)


def show(stage: str | None, seconds: float) -> None:
    """The compiled part calls this while it works, and with None when it has finished."""
    report = _report.get()
    if stage is None:
        _line.remove()
    elif report is not None and seconds >= max(QUIET_SECONDS, _line.last + SECONDS_BETWEEN_LINES):
        _line.last = seconds
        report(f"{seconds:.0f} s: {stage or 'working'}")
