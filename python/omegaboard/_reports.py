"""What evaluation and verification give."""

from __future__ import annotations

from dataclasses import dataclass, field
from functools import cached_property
from typing import TYPE_CHECKING, Literal

from . import _core
from ._core import Ordinal

if TYPE_CHECKING:
    from ._positions import Move, Position

Verdict = Literal["proved", "no counterexample", "refuted", "undecided"]


class Bounds:
    """What is proved about a game value. It equals an ordinal only if that is proved to be the value."""

    at_least: Ordinal
    """If there is a value, it is at least this."""
    at_most: Ordinal | None
    """Unless this is None, there is a value, and it is at most this."""
    is_none: bool
    """It is proved that there is no value: the player cannot force a win."""
    rests_on_claims: bool
    """All this holds only if a tree that is given by code has the ranks that its author claims."""

    def __init__(self, facts: _core._Bounds) -> None:
        self._text, self.at_least, self.at_most, self.is_none, self.rests_on_claims = facts

    @property
    def exact(self) -> Ordinal | None:
        """The value, or None if there is none or only bounds are known."""
        return self.at_most if self.at_most == self.at_least else None

    @property
    def is_known(self) -> bool:
        """Whether the value is exact, or is proved not to exist."""
        return self.is_none or self.exact is not None

    def _key(self) -> object:
        if self.is_known:
            return "none" if self.is_none else self.exact
        return self.at_least, self.at_most

    def __eq__(self, other: object) -> bool:
        if isinstance(other, Bounds):
            return self._key() == other._key()
        return self.exact is not None and self.exact == other

    def __hash__(self) -> int:
        return hash(self._key())

    def __str__(self) -> str:
        return self._text

    def __repr__(self) -> str:
        return self._text + (" (if the claimed ranks are right)" if self.rests_on_claims else "")

    def _repr_latex_(self) -> str | None:
        return None if self.exact is None or self.rests_on_claims else self.exact._repr_latex_()


class Value(Bounds):
    """A position's game value for one player, as far as it is proved. `Position.value` gives one."""

    reason: str
    """How the value is known, or what stood in the way of knowing more."""
    best_move: Move | None
    """If the player is to move, a move to a position whose value is below `at_most`."""

    def __init__(self, position: Position, core: _core.Value) -> None:
        bounds, self.reason, move = _core.value_facts(core)
        super().__init__(bounds)
        self.best_move = position._move(move)
        self._box = core

    @cached_property
    def derivation(self) -> Derivation:
        """The proof, step by step."""
        steps, grounds = _core.explain(self._box)
        return Derivation(
            tuple(Step(*step) for step in steps),
            tuple(Ground(name, evidence_of(parts)) for name, parts in grounds),
        )

    def __getstate__(self) -> dict[str, object]:
        return {**self.__dict__, "derivation": self.derivation, "_box": None}


@dataclass(frozen=True)
class Refutation:
    """A line of play that shows something to be false. It is the history of `position`."""

    reason: str
    position: Position

    def __str__(self) -> str:
        moves = "; ".join(map(str, self.position.history))
        return f"{self.reason}: {moves}" if moves else self.reason


@dataclass(frozen=True)
class Evidence:
    """One part of a check. Only a part of the kind 'sample' is less than a proof."""

    kind: Literal["exhaustive", "sample", "argument"]
    text: str
    failure: Refutation | None

    def __str__(self) -> str:
        return f"[{self.kind}] {self.text}" + (f" FAILS: {self.failure}" if self.failure else "")


@dataclass(frozen=True)
class Step:
    """A line of a derivation. It follows from the next lines whose level is one greater."""

    level: int
    kind: str
    text: str


@dataclass(frozen=True)
class Ground:
    """A general result on which a derivation rests, and how each part of it is known."""

    name: str
    evidence: tuple[Evidence, ...]


@dataclass(frozen=True, repr=False)
class Derivation:
    """The proof of a value. It shows its steps, and `print` adds the evidence for its grounds."""

    steps: tuple[Step, ...]
    grounds: tuple[Ground, ...]

    def _text(self, with_evidence: bool) -> str:
        lines = ["  " * step.level + step.text for step in self.steps]
        for ground in self.grounds:
            lines.append(f"It rests on {ground.name}.")
            lines += [f"  {part}" for part in ground.evidence if with_evidence]
        return "\n".join(lines)

    def __str__(self) -> str:
        return self._text(with_evidence=True)

    def __repr__(self) -> str:
        return self._text(with_evidence=False)


@dataclass(frozen=True, repr=False)
class Verification:
    """The result of a check. It shows its verdict, and `print` adds the evidence.

    It is neither true nor false, since 'no counterexample' is neither: compare `verdict`.
    """

    verdict: Verdict
    statement: str
    evidence: tuple[Evidence, ...]
    refutation: Refutation | None
    value: Value | None = field(default=None, kw_only=True)
    """The position's value, if that is what was checked."""

    def __bool__(self) -> bool:
        raise TypeError("a verification is neither true nor false: compare its verdict, as with 'proved'")

    def __repr__(self) -> str:
        return f"{self.verdict}: {self.statement}"

    def _details(self) -> list[str]:
        return [*map(str, self.evidence), *([f"The line: {self.refutation}"] if self.refutation else [])]

    def __str__(self) -> str:
        return "\n  ".join([repr(self), *self._details()])


@dataclass(frozen=True)
class Finding:
    """The answer to one question about a strategy. True and False are proved, and None is undecided."""

    holds: bool | None
    reason: str
    refutation: Refutation | None

    def __str__(self) -> str:
        return f"{'undecided' if self.holds is None else 'yes' if self.holds else 'no'} ({self.reason})"


@dataclass(frozen=True, repr=False)
class StrategyVerification(Verification):
    """The result of the check of a strategy, whose goal is to win or to avoid losing."""

    goal: Literal["win", "avoid"]
    each_move: Finding
    """Does every move reduce the value? For 'avoid': does it leave the other side without one?"""
    outcome: Finding
    """Does it win? For 'avoid': does it never lose?"""

    def _details(self) -> list[str]:
        first, second = (
            ("Reduces the value", "Wins") if self.goal == "win" else ("Avoids a value", "Survives")
        )
        return [f"{first}: {self.each_move}", f"{second}: {self.outcome}", *super()._details()]


def refutation_of(line: _core._Refutation | None) -> Refutation | None:
    from ._positions import Position

    return line and Refutation(line[0], Position._of(line[1])._after(line[2]))


def evidence_of(parts: list[_core._Evidence]) -> tuple[Evidence, ...]:
    return tuple(Evidence(kind, text, refutation_of(line)) for kind, text, line in parts)


def finding_of(finding: _core._Finding) -> Finding:
    holds, reason, line = finding
    return Finding(holds, reason, refutation_of(line))
