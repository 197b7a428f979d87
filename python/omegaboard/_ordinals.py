"""Ordinals, beyond their operators."""

from typing import SupportsIndex

from . import _core
from ._core import Ordinal as Ordinal

w = omega = Ordinal("w")


def veblen(level: SupportsIndex, argument: SupportsIndex) -> Ordinal:
    """Veblen's phi: veblen(0, b) is w**b, and veblen(1, b) is epsilon(b)."""
    return _core.veblen(level, argument)


def epsilon(index: SupportsIndex) -> Ordinal:
    """The solution of w**x == x with this index, counted from 0."""
    return _core.veblen(1, index)


def left_subtract(a: SupportsIndex, b: SupportsIndex) -> Ordinal:
    """The c with a + c == b."""
    return _core.left_subtract(a, b)


def natural_sum(a: SupportsIndex, b: SupportsIndex) -> Ordinal:
    """Hessenberg's sum, which adds normal forms as polynomials."""
    return _core.natural_sum(a, b)


def natural_product(a: SupportsIndex, b: SupportsIndex) -> Ordinal:
    """Hessenberg's product, which multiplies normal forms as polynomials."""
    return _core.natural_product(a, b)
