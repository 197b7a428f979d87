"""Trees, games and strategies that are written in Python."""

import collections
import itertools
import pickle

import pytest

import omegaboard as ob
from omegaboard import Tree, w


def squares():
    for n in itertools.count():
        yield n * n


@pytest.mark.parametrize("children", [lambda n: n * n, squares, squares()])
def test_a_function_or_generator_lays_the_programs_board(children):
    position = ob.generate(tree=Tree(children, rank=w))
    assert position.pieces((-60, 0), (200, 300)) == ob.generate(tree="[chain(n^2) for n]").pieces(
        (-60, 0), (200, 300)
    )
    assert position.value() == w and position.value().rests_on_claims
    assert position.play("offshoot 200").value() == 200**2 + 1
    assert position.verify().verdict == "no counterexample"
    with pytest.raises(ob.InputError):
        pickle.dumps(position)


def test_claims_are_tested_and_never_invented():
    assert ob.generate(tree=Tree(lambda n: w if n == 7 else n, rank=w)).verify().verdict == "refuted"
    value = ob.generate(tree=lambda n: n).value()
    assert not value.is_known and value.at_least.is_finite
    early = Tree(lambda n: w if n == 0 else n, rank=w + 1, tail_rank=lambda n: w)
    assert ob.generate(tree=early).verify().verdict == "no counterexample"
    with pytest.raises(ob.InputError, match="value= in place of rank="):
        Tree(lambda n: Tree.forever(), rank=w).child(0)


def test_lists_texts_and_files(root):
    assert Tree([[], [[]], w]).rank() == w + 1 and Tree().rank() == 0 and Tree("[[], [[]]]").rank() == 2
    assert [child.rank() for child in itertools.islice(Tree(w**2).children(), 3)] == [0, w, w * 2]
    for tree in (Tree.load(root / "examples/trees/omega-to-omega.tree"), Tree.red([1, w]), Tree.forever()):
        same = pickle.loads(pickle.dumps(tree))
        assert (same.value(), same.is_red, same.child_count) == (tree.value(), tree.is_red, tree.child_count)
    assert Tree(3).dot().startswith("digraph")


def test_a_game_has_the_value_that_minimax_gives():
    def black(heap):
        return Tree(Tree.red([black(max(left - take, 0)) for take in (1, 2)]) for left in range(heap))

    def minimax(heap):
        return max(
            (1 + min(minimax(max(left - take, 0)) for take in (1, 2)) for left in range(heap)), default=0
        )

    assert [ob.generate(tree=black(heap)).value() for heap in range(7)] == [
        minimax(heap) for heap in range(7)
    ]
    assert ob.generate(tree=[3, Tree.forever()]).value().is_none
    with pytest.raises(ob.InputError, match="need not capture"):
        ob.generate(tree=black(2), rules="unforced")


def test_an_endless_recursion_unfolds_lazily():
    def binary():
        yield binary
        yield binary

    position = ob.generate(tree=binary)
    assert position.play("offshoot 1", "forced", "offshoot 0").turn == "red"
    assert position.value(effort=5).at_most is None and position._repr_svg_()


def test_each_child_is_asked_for_once():
    asked = collections.Counter()
    ob.generate(tree=Tree(lambda n: asked.update([n]) or n, rank=w)).verify()
    assert set(asked.values()) == {1}


def test_the_ends_of_generators():
    assert Tree(iter(range(100))).child_count == 100 and Tree(iter(range(500)), count=500).child_count == 500
    with pytest.raises(ob.InputError, match="count=500"):
        Tree(iter(range(500))).child(600)
    with pytest.raises(ob.LimitError):
        Tree(squares).child(10**40)


class Mine(BaseException):
    pass


@pytest.mark.parametrize("error", [Mine(), ob.LimitError("mine"), ob.Undecided("mine"), KeyboardInterrupt()])
@pytest.mark.parametrize("layout", ["fan", "doubling"])
def test_an_exception_arrives_as_itself(error, layout):
    is_broken = True

    def child(n):
        if is_broken and n == 30:
            raise error
        return n

    def strategy(position):
        raise error

    position = ob.generate(tree=Tree(child, rank=w), layout=layout)
    for work, name in [
        (position.verify, "child"),
        (lambda: position.play("offshoot 30").value(), "child"),
        (lambda: ob.generate(w).verify(strategy=strategy), "strategy"),
        (lambda: ob.generate(w).verify(strategy=lambda p: position.verify()), "child"),
    ]:
        with pytest.raises(type(error)) as caught:
            work()
        assert caught.value is error and name in [entry.name for entry in caught.traceback]
    is_broken = False
    assert position.play("offshoot 30").value() == 31


def test_a_generator_that_raised_is_not_taken_to_have_ended():
    tree = Tree(1 // (3 - n) for n in itertools.count())
    for _ in range(2):
        with pytest.raises(ZeroDivisionError):
            tree.value()


@pytest.mark.parametrize("wrong", [1.5, object(), {}, ob])
def test_an_answer_of_the_wrong_type(wrong):
    with pytest.raises(TypeError, match="a tree is"):
        ob.generate(tree=Tree(lambda n: wrong, rank=w)).verify()
    with pytest.raises(TypeError, match="a move is"):
        ob.generate(w).verify(strategy=lambda position: wrong)


def test_strategies(root):
    start = ob.generate(w**2)
    assert start.verify(strategy=lambda p: p.value().best_move).verdict == "no counterexample"
    assert start.verify(strategy=start.strategy()).verdict == "proved"

    def resigns_late(position):
        assert start.play(*position.history) == position
        return None if str(position.history[0]) == "offshoot 3" else position.best_move()

    result = start.verify(strategy=resigns_late)
    assert (result.verdict, result.outcome.holds) == ("refuted", False)
    assert result.refutation.position == start.play("offshoot 3") and "Wins: no" in str(result)
    assert start.verify(strategy=lambda p: "0,0 to 1,1").verdict == "refuted"
    with pytest.raises(ob.InputError, match="after .*, the strategy answered 'left': column 1"):
        start.verify(strategy=lambda p: "left")
    wasteful = ob.Strategy.load(root / "examples/strategies/waste-a-move.strategy")
    result = ob.generate(w * 2, rules="free-stop", layout="doubling").verify(strategy=wasteful)
    assert (result.each_move.holds, result.outcome.holds) == (False, True)


def test_a_strategy_of_blacks():
    draw = ob.generate(tree=[3, Tree.forever()])
    good = draw.verify(strategy=lambda p: p.best_move(), player="black")
    assert (good.goal, good.verdict) == ("avoid", "no counterexample")
    assert draw.verify(strategy=lambda p: "offshoot 0", player="black").verdict == "refuted"
