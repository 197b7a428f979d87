"""Trees and open games, from ordinals, lists, functions, generators and files."""

from __future__ import annotations

import inspect
import itertools
import operator
import threading
from collections.abc import Callable, Iterable, Iterator
from typing import Any, SupportsIndex, Union

from . import _core, _files
from ._core import Ordinal
from ._errors import InputError, warn
from ._reports import Bounds

TreeLike = Union["Tree", SupportsIndex, str, Iterable["TreeLike"], Callable[..., "TreeLike"]]

LOOK_AHEAD = 100
MAX_YIELDED = 100_000


class _Yielded:
    """What a generator has given so far."""

    def __init__(self, source: Iterator[TreeLike]) -> None:
        self._source = source
        self._items: list[TreeLike] = []
        self._failure: BaseException | None = None
        self._lock = threading.RLock()

    def reach(self, count: int) -> int:
        """Asks for so many items in all, and says how many of them there are."""
        with self._lock:
            missing = count - len(self._items)
            if missing > 0 and self._failure is not None:
                if isinstance(self._failure, Exception):
                    raise self._failure
                raise InputError(
                    "this tree's generator was interrupted, and cannot go on: make the tree again"
                )
            try:
                self._items.extend(itertools.islice(self._source, max(missing, 0)))
            except BaseException as failure:
                # A generator that has raised looks as if it had ended, which would be another tree.
                self._failure = failure
                raise
            return min(count, len(self._items))

    def __call__(self, index: int) -> TreeLike:
        if (count := self.reach(index + 1)) <= index:
            raise InputError(f"the generator ended after {count} children: say so with count={count}")
        return self._items[index]


def _remembered(function: Callable[[int], Any]) -> Callable[[int], Any]:
    """The library needs the same answer each time."""
    answers: dict[int, Any] = {}

    def answer(index: int) -> Any:
        return answers[index] if index in answers else answers.setdefault(index, function(index))

    return answer


def _callback_node(
    children: Any,
    count: int | None,
    rank: Ordinal | None,
    tail_rank: Callable[[int], SupportsIndex] | None,
    value: Ordinal | None,
    is_red: bool,
) -> _core.Tree:
    def child(index: int) -> _core.Tree | str:
        if isinstance(children, _Yielded) and index >= MAX_YIELDED:
            # The library takes a text as the news of a limit, and may do without this child.
            return f"a generator is asked for at most {MAX_YIELDED} children: give a function of n instead"
        node = tree_of(children(index))._node
        if rank is not None and _core.tree_facts(node)[2]:
            raise InputError(
                f"child {Ordinal(index)} of a tree with rank= is a game, or claims no rank: "
                "give the child a rank, or the parent value= in place of rank="
            )
        return node

    if count is None and isinstance(children, _Yielded):
        found = children.reach(LOOK_AHEAD + 1)
        count = found if found <= LOOK_AHEAD else None
    if rank is None:
        return _core.game_of_callback(_remembered(child), count, value, is_red)
    tail = tail_rank and _remembered(lambda first: Ordinal(tail_rank(first)))
    return _core.tree_of_callback(_remembered(child), count, rank, tail)


def _takes_no_index(function: Callable[..., object]) -> bool:
    return inspect.isgeneratorfunction(function) and not any(
        parameter.default is parameter.empty for parameter in inspect.signature(function).parameters.values()
    )


class Tree:
    """A tree that Black climbs, losing at a leaf. It is a *game* if Red has choices, or play may not end.

    `children` is one of these, and so is each child:

    - an ordinal or an integer, for the tree of that rank;
    - a list of children: `Tree([])` is a leaf;
    - a text in the tree language, DOT or JSON (docs/trees.md), whose ranks are derived;
    - a function from n = 0, 1, 2, ... to child n, for `count` children or infinitely many;
    - a generator of children. Without `count`, one that gives more than 100 is taken to be endless.

    Functions and generators are asked only when a child is needed, and only once. Nothing can be derived from
    their code, so they may come with a claim, which `verify` tests: `rank` for a well-founded tree without
    choices of Red's, or `value` for a game. Without one, the value is what a search of the top proves.
    `tail_rank(n)` is the rank that the children from n on give alone, if that can be less than `rank`.
    """

    def __init__(
        self,
        children: TreeLike = (),
        *,
        count: SupportsIndex | None = None,
        rank: SupportsIndex | str | None = None,
        tail_rank: Callable[[int], SupportsIndex] | None = None,
        value: SupportsIndex | str | None = None,
    ) -> None:
        self._build(children, count, rank, tail_rank, value, is_red=False)

    def _build(self, children: Any, count: Any, rank: Any, tail_rank: Any, value: Any, is_red: bool) -> None:
        self._make: Callable[[], _core.Tree]
        self._made: list[_core.Tree] = []
        if rank is not None and value is not None:
            raise TypeError("give rank= for a tree or value= for a game, not both")
        if tail_rank is not None and rank is None:
            raise TypeError("tail_rank= goes with rank=")
        if _takes_no_index(children):
            children = children()
        if isinstance(children, Iterator):
            children = _Yielded(children)
        # Sage's and SymPy's integers may be callable too.
        if callable(children) and not hasattr(children, "__index__"):
            claims = [None if claim is None else Ordinal(claim) for claim in (rank, value)]
            count = None if count is None else operator.index(count)
            self._make = lambda: _callback_node(children, count, claims[0], tail_rank, claims[1], is_red)
        elif count is not None or rank is not None or value is not None:
            raise TypeError(
                "count=, rank= and value= go with a function or a generator; other ranks are derived"
            )
        else:
            self._made.append(_plain_node(children, is_red))

    @property
    def _node(self) -> _core.Tree:
        # A generator is not started before this, so a recursive one unfolds only as far as it is needed.
        if not self._made:
            self._made.append(self._make())
        return self._made[0]

    @classmethod
    def _of(cls, node: _core.Tree) -> Tree:
        tree = cls.__new__(cls)
        tree._made = [node]
        return tree

    @classmethod
    def red(
        cls,
        options: TreeLike,
        *,
        count: SupportsIndex | None = None,
        value: SupportsIndex | str | None = None,
    ) -> Tree:
        """A node at which Red chooses among the options: a list, a function or a generator.

        Red chooses between two at a time: the first, or the rest at the cost of a move (docs/trees.md).
        """
        tree = cls.__new__(cls)
        tree._build(options, count, None, None, value, is_red=True)
        return tree

    @classmethod
    def forever(cls) -> Tree:
        """Endless play: a node whose one child is itself."""
        return cls._of(_core.tree_forever())

    @classmethod
    def parse(cls, text: str | bytes, *, allow_endless: bool = False, file: str = "") -> Tree:
        """Reads a program, DOT or JSON. With `allow_endless`, a recursion or a cycle need not end."""
        node, warnings = _core.tree_read(text, file, bool(allow_endless))
        warn(warnings)
        return cls._of(node)

    @classmethod
    def load(cls, path: _files.FileName, *, allow_endless: bool = False) -> Tree:
        """The same, from a file."""
        text, name = _files.read(path)
        return cls.parse(text, allow_endless=allow_endless, file=name)

    @property
    def child_count(self) -> int | None:
        """None for infinitely many."""
        return _core.tree_facts(self._node)[0]

    @property
    def is_red(self) -> bool:
        """Whether Red chooses here."""
        return _core.tree_facts(self._node)[1]

    @property
    def is_game(self) -> bool:
        """False only if Red has no choice here or below, and every node has a rank."""
        return _core.tree_facts(self._node)[2]

    def child(self, index: SupportsIndex) -> Tree:
        """Children are counted from 0."""
        return Tree._of(_core.tree_child(self._node, index))

    def children(self) -> Iterator[Tree]:
        """All the children in turn, which may never end."""
        count = self.child_count
        return map(self.child, itertools.count() if count is None else range(count))

    def rank(self) -> Ordinal:
        """The supremum of rank(child) + 1, or a game's exact value. A claim is taken at its word."""
        return _core.tree_rank(self._node)

    def value(self) -> Bounds:
        """What is known of the value for Red, from the tree alone."""
        return Bounds(_core.tree_value(self._node))

    def program(self) -> str:
        """The tree in the tree language. One that is given by code has no such text."""
        return _core.tree_program(self._node)

    def dot(self, depth: int = 3, breadth: int = 4) -> str:
        """The top of the tree for Graphviz: so many levels, and so many children of each node."""
        return _core.tree_dot(self._node, depth, breadth)

    def __reduce__(self) -> tuple[Any, ...]:
        return _tree_of_program, ((Tree([self]) if self.is_red else self).program(), self.is_red)

    def __copy__(self) -> Tree:
        return self

    def __deepcopy__(self, memo: object) -> Tree:
        return self

    def __repr__(self) -> str:
        count = self.child_count
        children = (
            "1 child" if count == 1 else f"{'infinitely many' if count is None else Ordinal(count)} children"
        )
        return f"<Tree: {'Red' if self.is_red else 'Black'} chooses among {children}>"


def _tree_of_program(text: str, is_red: bool) -> Tree:
    # The root of a program is Black's.
    tree = Tree.parse(text, allow_endless=True)
    return tree.child(0) if is_red else tree


def _plain_node(source: object, is_red: bool) -> _core.Tree:
    if isinstance(source, Iterable) and not isinstance(source, str | bytes | dict):
        return _core.tree_of_list([tree_of(child)._node for child in source], is_red)
    if is_red:
        raise TypeError(f"Red's options are a list, a function or a generator, not {type(source).__name__}")
    if isinstance(source, Tree):
        return source._node
    if isinstance(source, str):
        return Tree.parse(source)._node
    if isinstance(source, SupportsIndex):
        return _core.tree_of_ordinal(source)
    raise TypeError(
        f"a tree is a Tree, ordinal, list, text, function or generator, not {type(source).__name__}"
    )


def tree_of(source: TreeLike) -> Tree:
    return source if isinstance(source, Tree) else Tree(source)
