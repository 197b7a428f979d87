"""Positions, their moves, and strategies."""

from __future__ import annotations

import itertools
import operator
import random
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from functools import cached_property
from typing import TYPE_CHECKING, Any, Literal, SupportsIndex, overload

from . import _core, _files
from ._core import Ordinal
from ._errors import InputError, LimitError, NoCertificate, Undecided, warn
from ._figures import Figure, FigureOptions, Square
from ._reports import StrategyVerification, Value, Verification, evidence_of, finding_of, refutation_of

if TYPE_CHECKING:
    from typing_extensions import Unpack

Side = Literal["black", "red"]
Rules = Literal["standard", "free-stop", "unforced", "must-finish"]
Piece = Literal["b", "B", "r", "R"]
Player = Callable[["Position"], "Move | str | None"]

# The limits of `value`: the longest win that plain search looks for, and how long to try.
MAX_MOVES = 30
EFFORT = 100


class Move:
    """One turn: a step, or jumps, which may go on for ever. It prints as a position file has it."""

    def __init__(self, position: Position, core: _core.Move) -> None:
        self._position, self._box = position, core

    @cached_property
    def _facts(self) -> tuple[str, Square, Square, bool, bool]:
        return _core.move_facts(self._box)

    @property
    def from_square(self) -> Square:
        """Where the piece starts."""
        return self._facts[1]

    @property
    def to_square(self) -> Square | None:
        """Where the piece comes to rest, or None if it jumps for ever."""
        return None if self.is_infinite else self._facts[2]

    @property
    def is_jump(self) -> bool:
        """Whether it captures."""
        return self._facts[3]

    @property
    def is_infinite(self) -> bool:
        """Whether it jumps for ever, and so leaves the board."""
        return self._facts[4]

    def __eq__(self, other: object) -> bool:
        return self._facts[0] == other._facts[0] if isinstance(other, Move) else NotImplemented

    def __hash__(self) -> int:
        return hash(self._facts[0])

    def __reduce__(self) -> tuple[Any, ...]:
        return Position.move, (self._position, str(self))

    def __str__(self) -> str:
        return _core.move_text(self._position._box, self._box)

    def __repr__(self) -> str:
        return f"<Move {self}>"


class LegalMoves:
    """The legal moves of a position, found as they are asked for. They may be infinitely many.

    Iterate over them, index or slice them, or test one with `in`. Jumps with fewer choices come first. Where
    the engine can list no more and yet there may be more, iteration ends by raising `Undecided`.
    """

    def __init__(self, position: Position) -> None:
        self._position = position

    def __iter__(self) -> Iterator[Move]:
        given, limit = 0, 8
        while True:
            moves, is_complete = _core.legal_moves(self._position._box, limit)
            yield from (Move(self._position, move) for move in moves[given:])
            if is_complete:
                return
            if len(moves) < limit:
                raise Undecided(
                    f"there may be more moves than these {len(moves)}: the engine looks no further"
                )
            given, limit = limit, 4 * limit

    @overload
    def __getitem__(self, index: SupportsIndex) -> Move: ...
    @overload
    def __getitem__(self, index: slice) -> list[Move]: ...
    def __getitem__(self, index: SupportsIndex | slice) -> Move | list[Move]:
        if isinstance(index, slice):
            return list(itertools.islice(self, index.start, index.stop, index.step))
        if operator.index(index) >= 0:
            for move in itertools.islice(self, operator.index(index), None):
                return move
        raise IndexError(
            "there is no legal move with this index; they are counted from the first, which is 0"
        )

    def __contains__(self, move: object) -> bool:
        if not isinstance(move, Move | str):
            return False
        try:
            self._position.play(move)
        except LimitError:
            raise
        except InputError:
            return False
        return True

    def __bool__(self) -> bool:
        return _core.has_move(self._position._box)

    def __repr__(self) -> str:
        moves, is_complete = _core.legal_moves(self._position._box, 8)
        texts = [str(Move(self._position, move)) for move in moves] + ([] if is_complete else ["and so on"])
        return f"<LegalMoves: {'; '.join(texts) or 'none'}>"


class Position:
    """A board, who is to move, and the rules. It is immutable, and remembers the moves that led to it.

    Make one with `generate` or `load`, from the text of a position file (docs/formats.md), FEN or PDN, or
    from pieces: `Position({(0, 0): "B", (1, 1): "r"})`. Squares are pairs (x, y) with x + y even. The pieces
    'b' and 'r' are black and red pawns, and 'B' and 'R' are kings.

    Positions are equal if they have the same turn, rules and pieces. Infinitely many pieces are compared by
    their descriptions, so there unequal positions may still have the same pieces.
    """

    _box: _core.Position
    _drawing: Sequence[_core._Line] = ()
    # The last move, or else a start and moves from it, which are replayed only if the history is wanted.
    _way: Move | tuple[Position, list[_core.Move]] | None = None

    def __init__(
        self,
        source: str | bytes | Mapping[Square, Piece] | None = None,
        *,
        turn: Side | None = None,
        rules: Rules | None = None,
    ) -> None:
        if isinstance(source, str | bytes):
            position = _read(source, "", 1)
        else:
            position = Position._of(_core.empty_position()).put({} if source is None else source)
        self.__dict__.update(position.replace(turn=turn, rules=rules).__dict__)

    @staticmethod
    def _of(core: _core.Position, drawing: Sequence[_core._Line] = (), move: Move | None = None) -> Position:
        position = Position.__new__(Position)
        position._box, position._drawing, position._way = core, drawing, move
        return position

    @property
    def _last_move(self) -> Move | None:
        way = self._way
        if isinstance(way, tuple):
            way = self._way = way[0]._after(way[1])._last_move
        return way

    def _after(self, moves: Iterable[_core.Move]) -> Position:
        position = self
        for move in moves:
            position = Position._of(_core.play(position._box, move), self._drawing, Move(position, move))
        return position

    def _move(self, core: _core.Move | None) -> Move | None:
        return core and Move(self, core)

    def _record(self) -> _core._Record:
        moves = self.history
        return (moves[0]._position if moves else self)._box, [move._box for move in moves], self._drawing

    @cached_property
    def _facts(self) -> _core._PositionFacts:
        return _core.position_facts(self._box)

    # The board.

    @property
    def turn(self) -> Side:
        """Who is to move: 'black' or 'red'."""
        return self._facts[0]

    @property
    def rules(self) -> Rules:
        """'standard', 'free-stop', 'unforced' or 'must-finish'."""
        return self._facts[1]

    @property
    def edges(self) -> tuple[Square, Square] | None:
        """The lower left and upper right squares, or None for the unbounded board."""
        return self._facts[2]

    @property
    def construction(self) -> str | None:
        """The name of the construction that laid the board, if one did."""
        construction = self._facts[3]
        return construction and _core.construction_facts(construction)[0]

    @property
    def layout(self) -> str | None:
        """'fan' or 'doubling', if a construction laid the board."""
        return self._facts[4]

    def piece_at(self, square: Square) -> Piece | None:
        """What stands on a square, however far away."""
        return _core.piece_at(self._box, square)

    def pieces(self, corner: Square | None = None, opposite: Square | None = None) -> dict[Square, Piece]:
        """The pieces in the window with these corners, or else all, row by row from the bottom."""
        if corner is not None and opposite is not None:
            return dict(_core.pieces_within(self._box, corner, opposite))
        if corner is not None or opposite is not None:
            raise TypeError("a window has two corners")
        pieces = _core.all_pieces(self._box)
        if pieces is None:
            raise LimitError(
                "there may be too many pieces to list: give a window, as in pieces((0, 0), (9, 9))"
            )
        return dict(pieces)

    # Edits. Each gives a new position, from which a new game starts.

    def put(self, pieces: Mapping[Square, Piece | None]) -> Position:
        """The position with these pieces put on their squares. None empties a square."""
        if not isinstance(pieces, Mapping):
            raise TypeError(f"pieces are a mapping such as {{(0, 0): 'B'}}, not {type(pieces).__name__}")
        return Position._of(_core.put(self._box, list(pieces.items())), self._drawing)

    def clear(self, *squares: Square) -> Position:
        """The position with these squares empty."""
        return self.put(dict.fromkeys(squares))

    def ray(self, piece: Piece | None, first: Square, step: Square, count: int | None = None) -> Position:
        """The position with the piece on `first` and on every step from there: `count` times, or for ever."""
        if count is not None and count < 0:
            raise InputError("a count cannot be negative")
        return Position._of(_core.put_ray(self._box, piece, first, step, count), self._drawing)

    def replace(self, *, turn: Side | None = None, rules: Rules | None = None) -> Position:
        """The same board with another side to move, or under other rules."""
        wanted = (self.turn if turn is None else turn, self.rules if rules is None else rules)
        if wanted == (self.turn, self.rules):
            return self
        return Position._of(_core.replace(self._box, *wanted), self._drawing)

    def lift(self) -> Position:
        """The same pieces on the unbounded board, where no pawn is ever crowned."""
        return Position._of(_core.lift(self._box), self._drawing)

    # Play.

    @property
    def legal_moves(self) -> LegalMoves:
        """The legal moves, found lazily."""
        return LegalMoves(self)

    def is_game_over(self) -> bool:
        """Whether the side to move has no move, and so has lost."""
        return not self.legal_moves

    def _read_move(self, move: Move | str) -> _core.Move:
        if not isinstance(move, Move | str):
            raise TypeError(f"a move is a Move or a text such as 'offshoot 3', not {type(move).__name__}")
        return move._box if isinstance(move, Move) else _core.move_read(self._box, move)

    def move(self, text: str) -> Move:
        """The legal move of a text: '0,2 to 1,1', '0,0 x 4,4', 'offshoot 3', 'option 1', 'forced'..."""
        move = Move(self, self._read_move(text))
        self.play(move)
        return move

    def offshoot(self, number: SupportsIndex) -> Move:
        """Black's move into this offshoot of the ladder ahead, counted from 0."""
        return Move(self, _core.offshoot(self._box, number))

    def play(self, *moves: Move | str) -> Position:
        """The position after these moves, each a Move or its text. An illegal one raises `InputError`."""
        position = self
        for move in moves:
            position = position._after([position._read_move(move)])
        return position

    @property
    def previous(self) -> Position | None:
        """The position before the last move, if there was one."""
        return None if self._last_move is None else self._last_move._position

    @property
    def history(self) -> list[Move]:
        """The moves that led here, since the start or the last edit."""
        moves, move = [], self._last_move
        while move is not None:
            moves.append(move)
            move = move._position._last_move
        return moves[::-1]

    def best_move(self, *, effort: int = EFFORT, max_moves: int = MAX_MOVES) -> Move | None:
        """The machine's move: one that wins if it finds one, and otherwise a stubborn one."""
        return self._move(_core.best_move(self._box, (max_moves, effort)))

    def lasting_move(self, moves: int, *, effort: int = EFFORT, max_moves: int = MAX_MOVES) -> Move | None:
        """Black's move after which Red needs at least so many more; failing that, the best one found."""
        return self._move(_core.lasting_move(self._box, moves, (max_moves, effort)))

    def random_move(self, seed: int | None = None) -> Move | None:
        """One of the first moves, or a random offshoot. Without a seed, the module `random` gives one."""
        return self._move(_core.random_move(self._box, random.getrandbits(63) if seed is None else seed))

    def play_out(self, *, black: Player = best_move, red: Player = best_move, turns: int = 1000) -> Position:
        """The position when the game is over, a player has answered None, or so many moves have been made."""
        position = self
        for _ in range(turns):
            move = None if position.is_game_over() else (black if position.turn == "black" else red)(position)
            if move is None:
                break
            position = position.play(move)
        return position

    def perft(self, depth: int) -> int:
        """The number of lines of play of exactly so many moves."""
        return _core.perft(self._box, depth)

    # Values and proofs.

    def value(
        self,
        player: Side = "red",
        *,
        effort: int = EFFORT,
        max_moves: int = MAX_MOVES,
        examples: bool = False,
    ) -> Value:
        """The game value for a player, computed from the board, or the bounds that could be proved.

        `effort` scales how long to try: 100 is a few seconds. `max_moves` is the longest win that search
        looks for. With `examples`, the derivation also plays out the first few offshoots.
        """
        return Value(self, _core.evaluate(self._box, player, (max_moves, effort), bool(examples)))

    def verify(
        self,
        claim: SupportsIndex | str | None = None,
        *,
        strategy: Strategy | Player | None = None,
        player: Side | None = None,
        goal: Literal["win", "avoid"] | None = None,
        breadth: int = 4,
        depth: int = 3,
        lines: int = 6,
        line_length: int = 40,
        seed: int = 1,
        effort: int = EFFORT,
        max_moves: int = MAX_MOVES,
    ) -> Verification:
        """Checks Red's value, or a strategy, and says which parts are proofs and which are samples.

        `claim` is an ordinal or 'none'. Without one, a generated position is checked against its tree's rank,
        and any other against `value`.

        `strategy` is a `Strategy`, or a function from a position to a move, its text, or None to resign. The
        function plays for `player`, by default Red. Its `goal` is by default 'win' for Red, and for Black
        'avoid': to keep Red without a value. The result is then a `StrategyVerification`.

        A sample is every line of `depth` moves of Black's among the first `breadth` offshoots, and so many
        random `lines` from `seed`, of at most `line_length` moves each.
        """
        options = (breadth, depth, lines, line_length, seed, (max_moves, effort))
        if not callable(strategy) and (player is not None or goal is not None):
            raise TypeError("player= and goal= go with a strategy that is a function")
        if strategy is not None:
            if claim is not None:
                raise TypeError("give either a claim or a strategy")
            return self._verify_strategy(self._strategy_of(strategy, player or "red", goal), options)
        claims_none = isinstance(claim, str) and claim == "none"
        ordinal = None if claim is None or claims_none else Ordinal(claim)
        verdict, statement, evidence, line, value = _core.verify(self._box, ordinal, claims_none, options)
        return Verification(
            verdict, statement, evidence_of(evidence), refutation_of(line), value=Value(self, value)
        )

    def _strategy_of(self, strategy: Strategy | Player, player: Side, goal: str | None) -> _core.Strategy:
        if isinstance(strategy, Strategy):
            return _core.strategy_read(strategy._text, self._box, strategy._file)
        if not callable(strategy):
            raise TypeError(f"a strategy is a function or a Strategy, not {type(strategy).__name__}")
        if goal not in (None, "win", "avoid"):
            raise InputError(f"a goal is 'win' or 'avoid', not {goal!r}")

        def answer(core: _core.Position, moves: list[_core.Move]) -> _core.Move | None:
            position = Position._of(core, self._drawing)
            position._way = (self, moves)
            move = strategy(position)
            try:
                return None if move is None else position._read_move(move)
            except InputError as error:
                line = "; ".join(map(str, position.history)) or "no move"
                message = f"after {line}, the strategy answered {move!r}: {error}"
                raise type(error)(message, error.cause, column=error.column or 0) from None

        return _core.strategy_of_callback(answer, player, player == "red" if goal is None else goal == "win")

    def _verify_strategy(self, strategy: _core.Strategy, options: _core._Sampling) -> StrategyVerification:
        verdict, statement, evidence, is_to_win, *findings = _core.strategy_verify(
            self._box, strategy, options
        )
        first, second = map(finding_of, findings)
        line = first.refutation or second.refutation
        return StrategyVerification(
            verdict, statement, evidence_of(evidence), line, "win" if is_to_win else "avoid", first, second
        )

    def strategy(
        self,
        player: Side = "red",
        *,
        moves: int | None = None,
        effort: int = EFFORT,
        max_moves: int = MAX_MOVES,
    ) -> Strategy:
        """The player's value-reducing strategy. If there is no value, the other side's value-avoiding one.

        `moves` limits the latter to so many moves.
        """
        found = _core.strategy_find(self._box, player, (max_moves, effort), moves)
        return Strategy(_core.strategy_text(found))

    def certificate(self, *, effort: int = EFFORT, max_moves: int = MAX_MOVES) -> str:
        """The proof of Red's value, or that there is none, as the text that omegaboard-check replays."""
        value = self.value(effort=effort, max_moves=max_moves)
        if not value.is_known:
            raise NoCertificate(f"the value is not known: {value.reason}")
        return _core.certify(self._box, value.exact, (max_moves, effort))

    def lean(self) -> str:
        """A Lean file that states the value, if a theorem of docs/proofs.md covers this position."""
        return _core.lean(self._box)

    # Figures and files.

    def figure(self, **options: Unpack[FigureOptions]) -> Figure:
        """A picture of this position or, with game='panels' or 'animation', of the moves that led to it.

        The options are those of `render` (docs/diagrams.md), with _ for -. Each takes the command's text, or
        a list of texts where it may be repeated. Squares may be pairs, and moves Moves:

            figure(window=((0, 0), (20, 20)), arrow=move, tint={"green": [(2, 2)]}, label={(4, 4): w + 1})

        A caption, and the text of a label in a mapping, are shown as they are. `draw` takes whole draw lines.
        """
        return Figure(self, options)

    def text(self, comment: str = "") -> str:
        """The position file, with the moves that led here. `Position(text)` reads it back."""
        return _core.record_text(self._record(), comment)

    def fen(self) -> str:
        """A position of English checkers in FEN."""
        return _core.fen(self._box)

    def pdn(self) -> str:
        """A game of English checkers in PDN."""
        return _core.record_pdn(self._record())

    def save(self, path: _files.FileName, comment: str = "") -> None:
        """Writes the position file, or FEN or PDN if the name ends in .fen or .pdn."""
        suffix = str(path).lower().rpartition(".")[2]
        if suffix in ("svg", "png", "pdf", "tikz", "tex"):
            raise InputError("this writes a position file; for a picture, use figure().save()")
        text = self.fen() + "\n" if suffix == "fen" else self.pdn() if suffix == "pdn" else self.text(comment)
        _files.write(path, text)

    @cached_property
    def _identity(self) -> object:
        try:
            # A finite tree can have millions of pieces, and one that is given by code has no text.
            pieces = None if self.layout else _core.all_pieces(self._box)
            board = _core.record_text((self._box, [], []), "") if pieces is None else tuple(pieces)
        except InputError:
            return self._box
        return self.turn, self.rules, self.edges, board

    def __eq__(self, other: object) -> bool:
        return self._identity == other._identity if isinstance(other, Position) else NotImplemented

    def __hash__(self) -> int:
        return hash(self._identity)

    def __reduce__(self) -> tuple[Any, ...]:
        return Position, (self.text(),)

    def __copy__(self) -> Position:
        return self

    def __deepcopy__(self, memo: object) -> Position:
        return self

    def _repr_svg_(self) -> str | None:
        try:
            return self.figure()._repr_svg_()
        except (InputError, Undecided) as error:
            warn([f"the position is not drawn: {error}"])
            return None

    def __repr__(self) -> str:
        source = f"{self.construction}, " if self.construction else ""
        return f"<Position: {source}{self.rules} rules, {self.turn.capitalize()} to move>"


class Strategy:
    """The text of a strategy file (docs/strategies.md).

    Unlike a function, it can be proved on an infinite board. It is read when `Position.verify` is given it,
    since its lines of play start from that position.
    """

    def __init__(self, text: str | bytes, file: str = "") -> None:
        self._text, self._file = text, file

    @classmethod
    def load(cls, path: _files.FileName) -> Strategy:
        """Takes the text from a file."""
        return cls(*_files.read(path))

    def save(self, path: _files.FileName) -> None:
        """Writes the file, which `omegaboard verify --strategy` reads too."""
        _files.write(path, self._text)

    def __repr__(self) -> str:
        return (self._text if isinstance(self._text, str) else self._text.decode(errors="replace")).rstrip()


def _read(text: str | bytes, file: str, game: int) -> Position:
    (start, moves, drawing), warnings = _core.record_read(text, file, game)
    warn(warnings)
    return Position._of(start, drawing)._after(moves)


def load(source: _files.FileName, *, game: int = 1) -> Position:
    """The end of a file's game, or an example such as 'paper:7'. `game` chooses one of a PDN file."""
    if isinstance(source, str) and (text := _core.example_text(source)) is not None:
        return _read(text, source, game)
    return _read(*_files.read(source), game)


def examples() -> dict[str, str]:
    """The names that `load` knows, each with a line about it."""
    return dict(_core.examples())
