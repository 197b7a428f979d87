"""Nothing that Python code does may crash or hang the interpreter, so each test has one of its own."""

import pytest

# Each would take hours.
LONG_CALLS = [
    "ob.load('paper:1').perft(30)",
    "ob.load('paper:1').value(effort=10**6)",
    "ob.generate(w**w).verify(lines=10**6, line_length=1000)",
    "ob.generate(w**w).verify(strategy=lambda p: p.value().best_move, depth=1000, breadth=9)",
]


@pytest.mark.parametrize("call", LONG_CALLS)
def test_ctrl_c_stops_a_call_that_has_released_the_gil(alone, call):
    alone(f"""
        import os, signal
        signal.signal(signal.SIGINT, signal.default_int_handler)
        with pytest.raises(KeyboardInterrupt):
            threading.Timer(0.3, os.kill, [os.getpid(), signal.SIGINT]).start()
            {call}
        assert ob.generate(w**w).verify().verdict == "proved"
    """)


def test_progress_is_told_and_may_stop_the_work(alone):
    printed = alone("""
        def report(text):
            print(text)
            with pytest.raises(RuntimeError, match="while it is at work"):
                ob.games.star + ob.games.up
            raise TimeoutError

        with ob.progress(report), pytest.raises(TimeoutError):
            ob.load("paper:1").value(effort=10**6)
    """)
    assert " s: " in printed and "positions" in printed


def test_threads_share_positions(alone):
    alone("""
        from concurrent.futures import ThreadPoolExecutor
        from omegaboard.games import Game
        sys.setswitchinterval(1e-5)

        def slow(n):
            time.sleep(0.0001)
            return n

        trees = [w, ob.Tree(slow, rank=w), ob.Tree(map(slow, itertools.count()), rank=w)]
        positions = [ob.generate(tree=t, layout=layout) for t in trees for layout in ("fan", "doubling")]

        def work(n):
            assert Game([n], [-n]) + Game([n], [-n]) == 0
            assert ob.load("families:comb").figure(window=(0, 0, 9 + n % 3, 9)).render("svg")
            return [p.play(p.offshoot(n)).value().exact for p in positions]

        with ThreadPoolExecutor(6) as pool:
            assert list(pool.map(work, range(60))) == [[n + 1] * 6 for n in range(60)]
    """)


@pytest.mark.parametrize("size", [64 << 10, 512 << 10])
def test_deep_nesting_on_a_small_stack(alone, size):
    assert "done" in alone(f"""
        import pickle

        def work():
            a, b = (ob.Ordinal("w^(" * 1990 + end + ")" * 1990) for end in "23")
            assert a < b and a + b == b == a * b and pickle.loads(pickle.dumps(a)) == a and a.latex()
            assert ob.generate(a).value() == a
            assert ob.games.Game("{{" * 200 + "|}}" * 200) == 199
            tree = ob.Tree()
            for _ in range(2000):
                tree = ob.Tree([tree, 0])
            assert ob.generate(tree=tree).value() == 2000
            assert ob.generate(tree=ob.Tree(lambda n: n, rank=w)).verify().verdict == "no counterexample"
            with pytest.raises(ZeroDivisionError):
                ob.Tree(lambda n: 1 // n).child(0)
            del a, b, tree
            print("done")

        threading.stack_size({size})
        threading.Thread(target=work).start()
    """)


@pytest.mark.parametrize("layout", ["fan", "doubling"])
@pytest.mark.parametrize("limit", [1000, 10**7])
def test_callbacks_that_call_back_for_ever(alone, layout, limit):
    alone(f"""
        sys.setrecursionlimit({limit})
        tree = ob.Tree(lambda n: n if n < 40 else position.play("offshoot 50").value().exact, rank=w)
        position = ob.generate(tree=tree, layout="{layout}")
        with pytest.raises(RecursionError):
            position.play("offshoot 50").value()

        def strategy(p):
            return ob.generate(1).verify(strategy=strategy)

        with pytest.raises(RecursionError):
            strategy(None)
    """)


def test_long_chains_are_destroyed_without_recursion(alone):
    alone("""
        def chain(n):
            return ob.Tree(lambda _: chain(n - 1), count=1, rank=n) if n else 0

        assert ob.generate(tree=chain(50_000)).value() == 50_000
        tree = ob.Tree()
        for _ in range(100_000):
            tree = ob.Tree([ob.Tree.red([tree, 0])])
        game = ob.Position({(0, 0): "B", (9, 9): "R"})
        for _ in range(10_000):
            game = game.play("0,0 to 1,1", "9,9 to 8,8", "1,1 to 0,0", "8,8 to 9,9")
        del tree, game
    """)


def test_a_callback_is_released_with_its_last_user(alone):
    alone("""
        import weakref
        function = lambda n: n
        gone = weakref.ref(function)
        position = ob.generate(tree=ob.Tree(function, rank=w)).play("offshoot 3")
        del function
        assert position.value() == 4 and gone()
        del position
        assert gone() is None
    """)


def test_exit_while_threads_are_at_work(alone):
    calls = [
        *LONG_CALLS,
        "ob.Tree(lambda n: sum(1 for _ in itertools.count())).child(0)",
        "ob.Tree(lambda n: time.sleep(0.001)  or n).dot(1, 50_000)",
        "[ob.generate(tree=lambda n: n).play('offshoot 2').turn for _ in itertools.count()]",
    ]
    for size in (0, 256 << 10):
        printed = alone(f"""
            class Last:
                position = ob.generate(tree=ob.Tree(lambda n: n, rank=w))

                def __del__(self):
                    time.sleep(0.2)

            sys.last = Last()
            threading.stack_size({size})
            for call in {calls}:
                threading.Thread(target=eval, args=[call, dict(vars(), Last=None)], daemon=True).start()
            time.sleep(0.5)
            print("done")
        """)
        assert printed == "done\n"


def test_objects_that_were_never_initialised(alone):
    alone("""
        import copy, pickle, warnings
        from omegaboard import _core
        warnings.simplefilter("ignore")
        classes = [c for m in (ob, ob.games, _core) for c in vars(m).values() if isinstance(c, type)]
        for kind in classes:
            for make in (lambda: kind, lambda: type("Sub", (kind,), {"__init__": lambda self: None})):
                try:
                    empty = make().__new__(make())
                except TypeError:
                    continue
                uses = [repr, hash, pickle.dumps, copy.copy, ob.Ordinal, ob.Tree, lambda x: (w < x, w + x)]
                uses += [lambda x, name=name: getattr(x, name)() for name in dir(kind) if name != "__init__"]
                uses += [lambda x, name=name: getattr(x, name)(w) for name in dir(kind)]
                for use in uses:
                    try:
                        use(empty)
                    except Exception:
                        pass
        for bad in (lambda: w.__init__(3), lambda: setattr(w + 1, "__class__", _core.Position)):
            with pytest.raises(TypeError):
                bad()
        assert str(w) == "w"
        for text in (b"comegaboard\\nOrdinal\\n)\\x81.", b"comegaboard._core\\nPosition\\n)\\x81."):
            with pytest.raises(TypeError):
                _core.has_move(pickle.loads(text))
    """)


def test_the_compiled_functions_take_any_arguments(alone):
    printed = alone("""
        import random, re, warnings
        from pathlib import Path
        from omegaboard import _core
        warnings.simplefilter("ignore")
        chance = random.Random(1)
        starts = [ob.generate(w), ob.generate(3, layout="doubling"), ob.load("paper:2"), ob.Position()]
        starts += [ob.generate(9).play("skip 3"), ob.generate(tree=[ob.Tree.red([1, 2])]).play("offshoot 0")]
        moves = [m._box for p in starts for m in [*p.legal_moves[:2], *p.history]]
        # A callback that never gives the same answer twice.
        fickle = lambda *_: chance.choice([*trees, *moves, w, None, "limit"])
        trees = [ob.Tree(x)._node for x in (0, w, ob.Tree.forever(), ob.Tree.red([1, 2]))]
        trees += [_core.game_of_callback(lambda n: chance.choice(trees), k, None, False) for k in (1, 2)]
        numbers = [0, 1, 2, 3, -1, 2**64, -(10**5000)]
        pools = {
            "Position": [p._box for p in starts],
            "Move": moves,
            "Tree": trees,
            "Game": [ob.games.Game(x)._box for x in (0, w, "^", "1/3")],
            "Value": [starts[0].value()._box],
            "Construction": [_core.construction_named(name, "standard") for name in ("relay", "king")],
            "Strategy": [_core.strategy_of_callback(lambda *_: chance.choice(moves), "red", True)],
            "_Limits": [(2, 1)],
            "_Sampling": [(2, 2, 1, 3, 1, (2, 1))],
            "_Record": [(p._box, moves[:n], [("view x", "", n)][:n]) for p in starts for n in (0, 1)],
            "Square": list(itertools.product(numbers, repeat=2)),
            "Callable": [fickle],
            "_Children": [fickle],
            "Side": ["red", "black"],
            "Rules": ["standard", "unforced"],
            "Piece": ["b", "R"],
            "Ordinal": [w, *numbers],
            "bool": [True, False],
            "list": [[], trees, [((0, 0), "b")]],
            "str": ["", "fan", "svg", "offshoot 1", "for ever", "\\0", "\\udcff", "\\ud800", b"\\xff"],
        }
        junk = [None, 1.5, (), _core.Move.__new__(_core.Move), *(pool[0] for pool in pools.values())]
        stubs = Path(ob.__file__).with_name("_core.pyi").read_text()
        answered = 0
        for name, parameters in re.findall(r"^def (\\w+)\\((.*?)\\) ->", stubs, re.M | re.S):
            kinds = [kind.replace("_Text", "str") for kind in re.findall(r": (\\w+)", parameters)]
            for _ in range(40):
                given = [chance.choice(chance.choice([junk] + 9 * [pools.get(k, numbers)])) for k in kinds]
                try:
                    result = getattr(_core, name)(*given[: 9 if chance.random() < 0.95 else -1])
                except Exception:
                    continue
                answered += 1
                if type(result).__name__ in ("Position", "Move"):
                    pools[type(result).__name__].append(result)
        print(answered)
    """)
    assert int(printed) > 1000
