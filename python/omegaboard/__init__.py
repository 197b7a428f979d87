"""Infinite draughts and its ordinal game values.

>>> import omegaboard as ob
>>> from omegaboard import w
>>> start = ob.generate(w**2)
>>> start.value().exact
w^2
>>> start.play("offshoot 3").value().exact
w*3 + 1

Conway's games are in `omegaboard.games`. The manual is docs/python.md.
"""

from . import _core, games
from ._errors import Error, InputError, InputWarning, LimitError, NoCertificate, Undecided
from ._figures import Figure, FigureOptions
from ._generate import Construction, generate
from ._ordinals import Ordinal, epsilon, left_subtract, natural_product, natural_sum, omega, veblen, w
from ._positions import LegalMoves, Move, Position, Strategy, examples, load
from ._progress import progress
from ._reports import (
    Bounds,
    Derivation,
    Evidence,
    Finding,
    Ground,
    Refutation,
    Step,
    StrategyVerification,
    Value,
    Verification,
)
from ._trees import Tree

__version__: str = _core.version

__all__ = [
    "Bounds",
    "Construction",
    "Derivation",
    "Error",
    "Evidence",
    "Figure",
    "FigureOptions",
    "Finding",
    "Ground",
    "InputError",
    "InputWarning",
    "LegalMoves",
    "LimitError",
    "Move",
    "NoCertificate",
    "Ordinal",
    "Position",
    "Refutation",
    "Step",
    "Strategy",
    "StrategyVerification",
    "Tree",
    "Undecided",
    "Value",
    "Verification",
    "epsilon",
    "examples",
    "games",
    "generate",
    "left_subtract",
    "load",
    "natural_product",
    "natural_sum",
    "omega",
    "progress",
    "veblen",
    "w",
]

# Tracebacks, help and pickles then use the public names, which stay when the files are rearranged.
for _name in __all__:
    if isinstance(globals()[_name], type):
        globals()[_name].__module__ = __name__
