"""Figures. Each option becomes a `draw` line, as each option of the command `render` does."""

from __future__ import annotations

import operator
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import TYPE_CHECKING, Any, SupportsIndex, TypedDict

from . import _core, _files
from ._core import Ordinal
from ._errors import InputError, warn

if TYPE_CHECKING:
    from ._positions import Move, Position

Square = tuple[int, int]
Squares = str | Sequence[Square] | Sequence[str] | Mapping[str, Sequence[Square]]


class FigureOptions(TypedDict, total=False):
    """The options of `Position.figure`. A string means what it does to `render` (docs/diagrams.md)."""

    reset: bool
    window: str | tuple[int, int, int, int] | tuple[Square, Square]
    skip: str | Sequence[str]
    view: str
    depth: int
    breadth: int
    open: str | Sequence[int]
    game: str
    hide: str | Sequence[str]
    show: str | Sequence[str]
    label: str | Sequence[str] | Mapping[Square, str | int | Ordinal]
    letters: Squares
    tint: Squares
    path: Squares
    arrow: str | Move | Sequence[str | Move]
    cross: Squares
    caption: str
    theme: str
    edge: str
    flip: str
    rotate: int
    width: str
    height: str
    square_size: str
    dpi: int
    draw: str | Sequence[str]
    hide_values: bool


def _number(value: SupportsIndex) -> str:
    # Python's own str() refuses long integers.
    number = operator.index(value)
    return f"{'-' if number < 0 else ''}{Ordinal(abs(number))}"


def _words(value: Any) -> str:
    """A number, or numbers with commas between them, or anything else as it prints."""
    if isinstance(value, tuple | list):
        return ",".join(map(_words, value))
    return _number(value) if isinstance(value, int) else str(value)


def _quoted(text: object) -> str:
    if isinstance(text, Ordinal):
        return f'ordinal "{text}"'
    return '"' + _words(text).replace("\\", "\\\\").replace('"', '\\"').replace("\n", " ") + '"'


def _several(value: Any) -> list[Any]:
    return list(value) if isinstance(value, Iterable) and not isinstance(value, str) else [value]


def _texts(name: str, value: Any) -> list[str]:
    """What follows the option's name, in each of its lines."""
    if name == "caption":
        return [value if value in ("auto", "none") else _quoted(value)]
    if name == "label" and isinstance(value, Mapping):
        return [f"{_words(square)} {_quoted(text)}" for square, text in value.items()]
    if name in ("tint", "path") and isinstance(value, Mapping):
        return [f"{colour} {text}" for colour, squares in value.items() for text in _texts(name, squares)]
    if name == "open":
        return [".".join(map(_words, _several(value)))]
    if name == "window":
        return [_words(value)]
    items = _several(value)
    if name in ("letters", "tint", "path", "cross") and items and not isinstance(items[0], str):
        return [" ".join(map(_words, items if isinstance(items[0], Iterable) else [items]))]
    return [_words(item) for item in items]


def _lines(options: Mapping[str, Any]) -> Iterator[tuple[str, str, int]]:
    for name in options:
        if name not in FigureOptions.__annotations__:
            raise TypeError(
                f"a figure has no option {name!r}; it has {', '.join(FigureOptions.__annotations__)}"
            )
    if sum(options.get(name) is not None for name in ("width", "height", "square_size")) > 1:
        raise InputError("give only one of width, height and square_size")
    for name in FigureOptions.__annotations__:
        value = options.get(name)
        keyword = name.replace("_", " " if name == "hide_values" else "-")
        if name in ("reset", "hide_values"):
            yield from [(keyword, name, 0)] if value else []
        elif value is not None:
            yield from (
                (text if name == "draw" else f"{keyword} {text}", name, 0) for text in _texts(name, value)
            )


class Figure:
    """A picture of a position or a game, which a notebook shows. `Position.figure` makes one."""

    def __init__(self, position: Position, options: FigureOptions) -> None:
        start, moves, lines = position._record()
        self._record = (start, moves, [*lines, *_lines(options)])
        self._drawn: dict[str, bytes] = {}
        self._warned: set[str] = set()
        # A bad option is refused here, and not later when the figure is shown.
        self.render("svg")

    def _take(self, drawing: tuple[bytes, list[str]]) -> bytes:
        content, warnings = drawing
        warn([warning for warning in warnings if warning not in self._warned])
        self._warned.update(warnings)
        return content

    def render(self, format: str) -> bytes:
        """The bytes of a file: 'svg', 'png', 'pdf', 'tikz' (a fragment) or 'tex' (a document)."""
        if format not in self._drawn:
            self._drawn[format] = self._take(_core.draw(self._record, format))
        return self._drawn[format]

    def save(self, path: _files.FileName, format: str | None = None) -> None:
        """Writes the figure, in the format of the file's extension unless one is given."""
        _files.write(path, self.render(format or _files.picture_format(path)))

    def frames(self, format: str = "svg") -> list[bytes]:
        """A picture of each position of the game, from its start, all of one size."""
        return [self._take(frame) for frame in _core.draw_frames(self._record, format)]

    def caption(self, latex: bool = False) -> str:
        """Its caption, or else a suggested one: the value, the rules, and whose construction it is."""
        return self._take(_core.caption(self._record, "tikz" if latex else "svg")).decode()

    def _repr_svg_(self) -> str:
        return self.render("svg").decode()

    def __repr__(self) -> str:
        return "<Figure>"
