import copy
import operator
import pickle
import random
from fractions import Fraction

import pytest
import sympy
from sympy.sets import ordinals

import omegaboard as ob
from omegaboard import Ordinal, w

EDGES = [0, 1, 2, 2**60, 2**61 - 1, 2**63 - 1, 2**63, 2**64, 10**40, 16**15, 16**16 - 1, 7**9000]


def test_finite_ordinals_are_their_integers():
    for a in EDGES:
        assert int(Ordinal(a)) == a and hash(Ordinal(a)) == hash(a) and bool(Ordinal(a)) == bool(a)
        for b in EDGES:
            operations = [operator.add, operator.mul, operator.lt, operator.le, operator.eq, operator.ne]
            operations += [operator.floordiv, operator.mod, divmod] * (b > 0) + [operator.sub] * (a >= b)
            for operation in operations:
                wanted = operation(a, b)
                assert operation(Ordinal(a), b) == operation(a, Ordinal(b)) == wanted
                assert operation(Ordinal(a), Ordinal(b)) == wanted
    assert {3: "three"}[Ordinal(3)] == "three" and "abc"[Ordinal(1)] == "b"
    assert Ordinal(2) == 2.0 == Fraction(2) and Ordinal(2) < 2.5


def test_the_laws_that_fail_for_integers():
    assert 1 + w == w != w + 1
    assert 2 * w == w != w * 2
    assert 2**w == w and (w + 1) ** 2 == w**2 + w + 1 and w ** ob.epsilon(0) == ob.epsilon(0)
    assert divmod(w**2 + w * 3 + 4, w) == (w + 3, 4) and w * 2 + 1 - w == w + 1
    assert ob.natural_sum(1, w) == w + 1 and ob.natural_product(2, w) == w * 2
    assert ob.left_subtract(1, w) == w and ob.veblen(0, 2) == w**2
    assert sorted([w**w, 5, w, Ordinal(7), -1]) == [-1, 5, 7, w, w**w]


def test_against_sympy():
    chance = random.Random(1)

    def pair(depth):
        if depth == 0:
            number = chance.randrange(1, 4)
            return Ordinal(number), ordinals.Ordinal.convert(number)
        (a, x), (b, y), times = pair(depth - 1), pair(chance.randrange(depth)), chance.randrange(1, 4)
        power = ordinals.Ordinal(ordinals.OmegaPower(int(a) if a.is_finite else x, times))
        return w**a * times + b, power + y

    for _ in range(200):
        (a, x), (b, y) = pair(2), pair(2)
        assert (a + b, a * b, a < b) == (Ordinal(str(x + y)), Ordinal(str(x * y)), bool(x < y))
    assert w + sympy.Integer(3) == w + 3


def test_integers_of_any_size():
    assert (w * 10**5000).terms == [(1, 10**5000)]
    assert str(Ordinal(10**5000)) == "1" + "0" * 5000
    assert int(Ordinal(2**2**20 - 1)) == 2**2**20 - 1
    too_large = 2**2**20
    assert w > too_large and w != too_large and Ordinal(1) < too_large
    with pytest.raises(ob.LimitError):
        w + too_large
    with pytest.raises(ob.LimitError):
        Ordinal(9) ** 9**9


def test_text_and_parts():
    a = Ordinal("w^w*3 + w + 4")
    assert (repr(a), a.unicode(), f"{w:>3}") == ("w^w*3 + w + 4", "ω^ω·3 + ω + 4", "  w")
    assert a._repr_latex_() == r"$\omega^{\omega}\cdot 3 + \omega + 4$" == f"${a._latex_()}$"
    assert a.terms == [(w, 3), (1, 1), (0, 4)] and a.limit_part + a.finite_part == a
    assert (a.is_successor, a.is_limit, a.is_finite, a.predecessor() + 1) == (True, False, False, a)
    assert (w**w).fundamental(3) == w**3


@pytest.mark.parametrize("protocol", range(pickle.HIGHEST_PROTOCOL + 1))
def test_pickles(protocol):
    for a in (Ordinal(), w * 10**5000, ob.veblen(w, 1), ob.epsilon(0).fundamental(2000)):
        for same in (pickle.loads(pickle.dumps(a, protocol)), copy.deepcopy(a)):
            assert same == a and hash(same) == hash(a)


def test_errors_say_where_and_why():
    with pytest.raises(ValueError, match="line 2, column 3") as caught:
        Ordinal("w +\nw^")
    error = pickle.loads(pickle.dumps(caught.value))
    assert (error.file, error.line, error.column) == (None, 2, 3)
    assert error.cause == "expected an ordinal, but the expression ends"
    with pytest.warns(ob.InputWarning, match="w\\*2") as warnings:
        assert Ordinal("2w") == w
    assert warnings[0].filename == __file__
    for bad in (lambda: w + -1, lambda: w // 0, lambda: w - 1, lambda: 1 - w, w.predecessor):
        with pytest.raises(ob.InputError):
            bad()
    for bad in (lambda: w ^ 2, lambda: w + 1.5, lambda: w + None, lambda: int(w), lambda: Ordinal(None)):
        with pytest.raises(TypeError):
            bad()
