"""From a tree to a board."""

from __future__ import annotations

from typing import Any, Literal, SupportsIndex

from . import _core, _files
from ._core import Ordinal
from ._errors import warn
from ._positions import Position, Rules
from ._reports import Verification, evidence_of, refutation_of
from ._trees import TreeLike, tree_of

Layout = Literal["fan", "doubling"]


class Construction:
    """A way to turn a tree into a board, from the text of a construction file (docs/constructions.md)."""

    name: str
    credit: str
    """Whose construction it is."""
    rules: Rules
    """The first rule set that it is meant for."""

    def __init__(self, text: str | bytes, file: str = "") -> None:
        self._box = _core.construction_read(text, file)
        self.name, self.credit, self.rules, self._text = _core.construction_facts(self._box)

    @classmethod
    def load(cls, path: _files.FileName) -> Construction:
        """Reads a construction file."""
        return cls(*_files.read(path))

    def verify(self, rules: Rules | None = None, layout: Layout = "fan") -> Verification:
        """Checks that it turns every tree into a position whose value is the tree's rank."""
        verdict, statement, evidence, line = _core.construction_check(self._box, rules or self.rules, layout)
        return Verification(verdict, statement, evidence_of(evidence), refutation_of(line))

    def __reduce__(self) -> tuple[Any, ...]:
        return Construction, (self._text,)

    def __str__(self) -> str:
        return self._text

    def __repr__(self) -> str:
        return f"<Construction {self.name}>"


def generate(
    ordinal: SupportsIndex | str | None = None,
    *,
    tree: TreeLike | None = None,
    rules: Rules | None = None,
    construction: str | Construction | None = None,
    layout: Layout = "fan",
    truncate: int | None = None,
) -> Position:
    """A position, with Black to move, whose value for Red is the ordinal, or that of the tree or game.

    `rules` is 'standard', 'free-stop', 'unforced' or 'must-finish'. `construction` is 'relay', which is usual
    under the standard rules and for games; 'king', which is usual otherwise; a king's own name, such as
    'king-fork'; or a `Construction`. `truncate` keeps so many children of each node, and gives finitely many
    plain pieces, in general of another value.
    """
    if tree is not None and ordinal is None:
        node = tree_of(tree)._node
    elif tree is None and isinstance(ordinal, SupportsIndex | str):
        node = _core.tree_of_ordinal(Ordinal(ordinal))
    else:
        raise TypeError("give either an ordinal, or a tree as tree=")
    chosen: _core.Construction | None
    if isinstance(construction, Construction):
        rules, chosen = rules or construction.rules, construction._box
    else:
        rules = rules or "standard"
        chosen = None if construction is None else _core.construction_named(construction, rules)
    position = Position._of(_core.generate(node, rules, chosen, layout, truncate))
    if chosen is not None:
        verdict, statement, _, _ = _core.construction_check(chosen, rules, layout)
        if verdict != "proved":
            warn([f"the value need not be the tree's rank: {statement}"])
    return position
