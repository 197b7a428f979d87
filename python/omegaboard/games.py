"""Conway's games: short games, surreal numbers, and their sums (docs/games.md).

>>> from omegaboard.games import Game, star, up
>>> Game([0], [star]) + up + star
^^*
>>> up > 0, up.is_confused_with(star)
(True, True)
"""

from __future__ import annotations

import numbers
import operator
from collections.abc import Callable, Iterable
from fractions import Fraction
from functools import cached_property
from typing import Any, Literal, SupportsIndex, Union

from . import _core
from ._core import Ordinal
from ._errors import InputError, warn

__all__ = [
    "Game",
    "born_by",
    "calculate",
    "clobber",
    "domineering",
    "down",
    "hasse_diagram",
    "nim_product",
    "nim_sum",
    "nimber",
    "star",
    "up",
]

GameLike = Union["Game", SupportsIndex, Fraction]

# As the library numbers them.
_LESS, _EQUAL, _GREATER, _CONFUSED = range(4)


def _operand(value: object) -> _core.Game | None:
    if isinstance(value, Game):
        return value._box
    if isinstance(value, Ordinal):
        return _core.game_of_ordinal(value)
    if isinstance(value, SupportsIndex):
        return _core.game_of_fraction(value, 1)
    if isinstance(value, numbers.Rational):
        # In Sage these two are methods.
        above, below = (part() if callable(part) else part for part in (value.numerator, value.denominator))
        return _core.game_of_fraction(above, below)
    return None


def _core_of(value: object) -> _core.Game:
    if isinstance(value, str):
        text, _, warnings, core = _core.game_query(value)
        warn(warnings)
        if core is None:
            raise InputError(f"this is no game, but comes to {text}; calculate() answers such questions")
        return core
    core = _operand(value)
    if core is None:
        raise TypeError(
            f"a game is a Game, an integer, a Fraction, an Ordinal or a text, not {type(value).__name__}"
        )
    return core


def _operator(operation: Callable[[_core.Game, _core.Game], _core.Game]) -> Callable[[Game, GameLike], Game]:
    def method(self: Game, other: GameLike) -> Any:
        core = _operand(other)
        return NotImplemented if core is None else Game._of(operation(self._box, core))

    return method


def _comparison(*relations: int) -> Callable[[Game, GameLike], bool]:
    def method(self: Game, other: GameLike) -> Any:
        core = _operand(other)
        return NotImplemented if core is None else _core.game_relation(self._box, core) in relations

    return method


class Game:
    """The value of a combinatorial game, in canonical form. Left likes positive values.

    `Game(left, right)` has these lists of options. `Game(x)` takes an integer, a Fraction, an Ordinal, or a
    text such as '{1|0}' or 'Nim(3, 5)'. Games have + and -, Conway's product *, and for numbers / and **.
    Their order is partial: two games that are neither <, == nor > are confused with each other.
    """

    _box: _core.Game

    def __init__(
        self,
        left: GameLike | str | Iterable[GameLike | str] = 0,
        right: Iterable[GameLike | str] | None = None,
    ) -> None:
        if right is None:
            self._box = _core_of(left)
        elif isinstance(left, Iterable) and not isinstance(left, str) and not isinstance(right, str):
            self._box = _core.game_of_options(list(map(_core_of, left)), list(map(_core_of, right)))
        else:
            raise TypeError("each side's options are a list, as in Game([0], [1])")

    @staticmethod
    def _of(core: _core.Game) -> Game:
        game = Game.__new__(Game)
        game._box = core
        return game

    __add__ = __radd__ = _operator(_core.game_sum)
    __sub__ = _operator(lambda a, b: _core.game_sum(a, _core.game_negative(b)))
    __rsub__ = _operator(lambda a, b: _core.game_sum(b, _core.game_negative(a)))
    __mul__ = __rmul__ = _operator(_core.game_product)
    __truediv__ = _operator(_core.game_quotient)
    __rtruediv__ = _operator(lambda a, b: _core.game_quotient(b, a))
    __lt__ = _comparison(_LESS)
    __le__ = _comparison(_LESS, _EQUAL)
    __gt__ = _comparison(_GREATER)
    __ge__ = _comparison(_GREATER, _EQUAL)

    def __neg__(self) -> Game:
        return Game._of(_core.game_negative(self._box))

    def __pos__(self) -> Game:
        return self

    def __pow__(self, exponent: SupportsIndex) -> Game:
        return Game._of(_core.game_power(self._box, operator.index(exponent)))

    @cached_property
    def _key(self) -> object:
        _, fraction, ordinal = _core.game_number(self._box)
        return Fraction(*fraction) if fraction else ordinal or (str(self),)

    def __eq__(self, other: object) -> bool:
        return self._key == (other._key if isinstance(other, Game) else other)

    def __hash__(self) -> int:
        return hash(self._key)

    def __bool__(self) -> bool:
        return self != 0

    def is_confused_with(self, other: GameLike | str) -> bool:
        """Whether the first player wins the difference."""
        return _core.game_relation(self._box, _core_of(other)) == _CONFUSED

    @property
    def outcome(self) -> Literal["left", "right", "first", "second"]:
        """Who wins: Left or Right whoever starts, or the player who moves first, or second."""
        return ("right", "second", "left", "first")[_core.game_relation(self._box, _core_of(0))]

    @property
    def is_number(self) -> bool:
        """Whether it is a surreal number."""
        return _core.game_number(self._box)[0]

    @property
    def left(self) -> list[Game]:
        """Left's options in the canonical form of a short game."""
        return list(map(Game._of, _core.game_options(self._box, True)))

    @property
    def right(self) -> list[Game]:
        """Right's options in the canonical form of a short game."""
        return list(map(Game._of, _core.game_options(self._box, False)))

    def birthday(self) -> int:
        """The depth of the canonical form of a short game."""
        return _core.game_birthday(self._box)

    def stops(self) -> tuple[Fraction, Fraction]:
        """The numbers that best play reaches when Left starts, and when Right does."""
        return Fraction(*_core.game_stop(self._box, True)), Fraction(*_core.game_stop(self._box, False))

    def mean(self) -> Fraction:
        """What each of many copies is worth."""
        return Fraction(*_core.game_mean(self._box))

    def temperature(self) -> Fraction:
        """How urgent it is to move. A number with denominator d has the temperature -1/d."""
        return Fraction(*_core.game_temperature(self._box))

    def __reduce__(self) -> tuple[Any, ...]:
        return _unpickled, (str(self),)

    def __repr__(self) -> str:
        return _core.game_text(self._box)


def _unpickled(text: str) -> Game:
    # What is printed reads back as the same value, though a spelling such as 2*3 would get a warning.
    core = _core.game_query(text)[3]
    return Game(text) if core is None else Game._of(core)


def nimber(size: SupportsIndex) -> Game:
    """The value of a heap of Nim."""
    return Game._of(_core.nimber(size))


star = nimber(1)
up = Game([0], [star])
down = -up


def domineering(board: str) -> Game:
    """Rows are parted by '|'; '.' is a free square and '#' a filled one. Left plays upright dominoes."""
    return Game._of(_core.domineering(board))


def clobber(board: str) -> Game:
    """Rows are parted by '|'; 'x' is Left's stone, 'o' is Right's, and '.' is empty."""
    return Game._of(_core.clobber(board))


def born_by(day: int) -> list[Game]:
    """The values born by this day, which is at most 3, oldest first."""
    return list(map(Game._of, _core.born_by(day)))


def hasse_diagram(games: Iterable[GameLike], format: str = "svg") -> bytes:
    """A picture of the order on some short games, as 'svg', 'png', 'pdf', 'tikz' or 'tex'."""
    return _core.hasse_diagram(list(map(_core_of, games)), format)


def nim_sum(a: SupportsIndex, b: SupportsIndex) -> Ordinal:
    """The sum in Conway's field of nimbers, which holds the ordinals."""
    return _core.nim_sum(a, b)


def nim_product(a: SupportsIndex, b: SupportsIndex) -> Ordinal:
    """The product in Conway's field of nimbers."""
    return _core.nim_product(a, b)


def calculate(text: str) -> str:
    """What `omegaboard game` prints for an expression, such as 'WinningMoves(Kayles(3, 4, 5))'."""
    answer, details, warnings, _ = _core.game_query(text)
    warn(warnings)
    return "\n".join([answer, *details])
