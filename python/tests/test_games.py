import itertools
import pickle
from fractions import Fraction

import pytest

import omegaboard as ob
from omegaboard import games, w
from omegaboard.games import Game, down, nimber, star, up


def at_most(a, b):
    """Conway's definition, on the options."""
    return not any(at_most(b, left) for left in a.left) and not any(at_most(right, a) for right in b.right)


def test_operators_follow_conways_definitions():
    values = games.born_by(2)
    assert len(set(values)) == 22
    for a, b in itertools.product(values, repeat=2):
        below, above = at_most(a, b), at_most(b, a)
        assert (a <= b, a >= b, a == b, a < b) == (below, above, below and above, below and not above)
        assert a.is_confused_with(b) == (not below and not above)
        lefts = [x + b for x in a.left] + [a + y for y in b.left]
        rights = [x + b for x in a.right] + [a + y for y in b.right]
        assert a + b == Game(lefts, rights) and a + b - b == a


def test_numbers_mix_with_pythons():
    assert Game([0], [1]) == Fraction(1, 2) == 1 - Game("1/2") and hash(Game([0], [1])) == hash(0.5)
    assert Game(w) == w and hash(Game(w)) == hash(w) and 1 + Game(w) == w + 1 and Game(w) - 1 < w
    assert (Game(w) ** 2 - 1) / (w + 1) == Game(w) - 1 and 0 < 1 / Game(w) < Fraction(1, 10**40)
    assert not Game() and star and star != 0 and Game(-(10**5000)) == -(10**5000)


def test_known_values():
    assert [g.outcome for g in (up, down, star, Game())] == ["left", "right", "first", "second"]
    assert nimber(4) * nimber(4) == nimber(games.nim_product(4, 4)) == nimber(6)
    assert games.nim_sum(w + 3, w + 5) == 6
    assert games.domineering("...|...") == Game([2], [Fraction(-1, 2)]) and games.clobber("xo") == star
    hot = Game("{3||2|1}")
    assert (hot.mean(), hot.temperature(), hot.stops()) == (Fraction(9, 4), Fraction(3, 4), (3, 2))
    assert Game("25/16").birthday() == 6 and Game("25/16").is_number and not hot.is_number
    assert games.calculate("Width(BornBy(2))") == "4"
    assert games.hasse_diagram(games.born_by(1)).startswith(b"<svg")


def test_pickles():
    for game in [*games.born_by(2), Game(w) + star, 1 / Game(w), 2 + nimber(3)]:
        assert pickle.loads(pickle.dumps(game)) == game


def test_errors():
    for bad in (lambda: Game("{0|"), lambda: Game("BornBy(1)"), lambda: star / 2, lambda: Game(w).left):
        with pytest.raises(ob.InputError):
            bad()
    for bad in (lambda: Game(0.5), lambda: Game(0, 1), lambda: star + "1"):
        with pytest.raises(TypeError):
            bad()
