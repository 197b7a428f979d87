import itertools
import json
import pickle
import subprocess

import pytest

import omegaboard as ob
from omegaboard import Position, w


def test_a_countdown_from_a_far_offshoot():
    start = ob.generate(w**2)
    after = start.play(f"offshoot {10**40}")
    assert after == start.play(start.offshoot(10**40)) != start
    assert (start.value().exact, start.turn, start.layout, start.construction) == (
        w**2,
        "black",
        "fan",
        "relay",
    )
    assert after.value() == w * 10**40 + 1 and after.play(after.value().best_move).value() == w * 10**40
    assert after.previous is start and list(map(str, after.history)) == [f"offshoot {10**40}"]
    with pytest.raises(AttributeError):
        start.turn = "red"


@pytest.mark.parametrize("rules", ["standard", "free-stop", "unforced", "must-finish"])
@pytest.mark.parametrize("layout", ["fan", "doubling"])
def test_generate_lays_the_commands_board(command, rules, layout):
    position = ob.generate("w + 1", rules=rules, layout=layout)
    assert position == Position(command("generate", "w + 1", "--rules", rules, "--layout", layout))
    assert position.rules == rules and position.value() == w + 1


def test_constructions(root):
    own = ob.Construction.load(root / "examples/constructions/four-exits.construction")
    assert pickle.loads(pickle.dumps(own)).verify().verdict == "proved"
    assert ob.generate(w, construction=own).value() == w
    broken = ob.Construction.load(root / "examples/constructions/porch-broken.construction")
    assert broken.verify().verdict == "refuted"
    with pytest.warns(ob.InputWarning, match="need not be the tree's rank"):
        ob.generate(w, construction=broken)
    assert ob.generate(w, truncate=3).pieces() and ob.generate(w, truncate=3).value() == 3


def test_moves_come_lazily_and_in_the_commands_order(command):
    start = ob.generate(w)
    wanted = command("moves", "-", "--limit", 150, text=start.text().encode()).decode().splitlines()
    assert [str(move) for move in itertools.islice(start.legal_moves, 150)] == wanted
    assert start.legal_moves[40] == start.legal_moves[:41][-1] == start.move(wanted[40])
    assert "offshoot 1000" in start.legal_moves and "0,0 to 1,1" not in start.legal_moves
    assert start.move("for ever").is_infinite and start.move("for ever").to_square is None
    checkers = ob.load("paper:1")
    assert sum(len(list(checkers.play(move).legal_moves)) for move in checkers.legal_moves) == 49
    assert checkers.perft(6) == 36768
    with pytest.raises(IndexError):
        checkers.legal_moves[7]


def test_a_list_that_may_be_partial_does_not_look_complete():
    uncaged = Position("omegaboard 1\nturn red\nfor n from 0 {\n b 10n, 0\n}\nr 1,5\n")
    with pytest.raises(ob.Undecided):
        list(uncaged.legal_moves)


def test_pieces_and_edits():
    far = 10**5000
    ladder = Position({(0, 0): "b"}).ray("r", (1, 1), (2, 2))
    assert ladder.pieces((4, 4), (0, 0)) == {(0, 0): "b", (1, 1): "r", (3, 3): "r"}
    assert ladder.piece_at((far + 1, far + 1)) == "r" and ladder.piece_at((-far, -far)) is None
    cut = ladder.clear((5, 5))
    assert [(move.from_square, move.to_square) for move in cut.legal_moves] == [((0, 0), (4, 4))]
    assert ladder.piece_at((5, 5)) == "r"
    assert Position({(-far, far): "R"}).pieces() == {(-far, far): "R"}
    with pytest.raises(ob.LimitError):
        ladder.pieces()
    assert ob.load("paper:7").put({(130, 130): "r"}).value() == 9
    assert len(list(ob.load("paper:3").replace(rules="unforced").legal_moves)) == 6
    assert ob.load("paper:1").edges == ((0, 0), (7, 7)) and ob.load("paper:1").lift().edges is None


def test_equal_pieces_make_equal_positions():
    start = Position({(0, 0): "B", (9, 9): "R"})
    again = start.play("0,0 to 1,1", "9,9 to 8,8", "1,1 to 0,0", "8,8 to 9,9")
    assert len({start, again, start.replace(turn="red"), start.replace(rules="unforced")}) == 3


def test_files_and_pickles(tmp_path, root, command):
    game = ob.generate(w * 2).play("offshoot 3", "forced")
    game.save(tmp_path / "ω.pos", comment="mine")
    for same in (ob.load(tmp_path / "ω.pos"), pickle.loads(pickle.dumps(game))):
        assert same == game and same.history == game.history
    assert command("value", tmp_path / "ω.pos").startswith(b"w + 3\n")
    (tmp_path / "windows.pos").write_bytes(game.text().replace("\n", "\r\n").encode("utf-16"))
    assert ob.load(tmp_path / "windows.pos") == game
    value = pickle.loads(pickle.dumps(game.previous.value()))
    assert value == w + 4 and value.best_move == game.history[-1] and value.derivation.steps
    assert pickle.loads(pickle.dumps(game.verify(3))).verdict == "refuted"
    match = ob.load(root / "examples/checkers/games.pdn", game=2)
    match.save(tmp_path / "game.pdn")
    assert ob.load(tmp_path / "game.pdn").history == match.history and Position(match.fen()) == match
    assert all(ob.load(name).text() for name in ob.examples())


def test_errors_say_where_and_why(tmp_path):
    path = tmp_path / "bad.pos"
    path.write_text("omegaboard 1\nb 0,0 1,2\n")
    with pytest.raises(ob.InputError, match="light square") as caught:
        ob.load(path)
    assert (caught.value.file, caught.value.line, caught.value.column) == (str(path), 2, 7)
    with pytest.raises(FileNotFoundError):
        ob.load(tmp_path / "missing.pos")
    start = ob.generate(w)
    for cause, bad in {
        "illegal move": lambda: start.play("0,0 to 1,1"),
        "a piece is": lambda: start.put({(0, 0): "x"}),
        "effort must be": lambda: start.value(effort=-1),
        "a side is": lambda: start.value("white"),
        "free-stop": lambda: ob.generate(w, rules="english"),
        "paper:7": lambda: ob.load("paper:99"),
        "only Black": lambda: start.play("offshoot 1").lasting_move(1),
        "figure\\(\\).save": lambda: start.save(tmp_path / "p.svg"),
    }.items():
        with pytest.raises(ob.InputError, match=cause):
            bad()


def test_values_and_derivations_are_the_commands(command):
    for name in ("paper:5", "paper:7", "paper:9-no-spare", "families:comb"):
        wanted = json.loads(command("value", name, "--explain", "--json"))
        value = ob.load(name).value(examples=True)
        assert (str(value), value.reason) == (wanted["value"], wanted["reason"])
        assert [vars(step) for step in value.derivation.steps] == wanted["derivation"]


def test_bounds_equal_no_ordinal():
    value = ob.load("paper:1").value(effort=1)
    assert (value.exact, value.is_known, value.is_none) == (None, False, False) and value != value.at_least
    with pytest.raises(ob.NoCertificate):
        ob.load("paper:1").certificate(effort=1)
    none = ob.load("paper:4").value()
    assert none.is_none and none.exact is None and none != 0 and ob.load("paper:4").value("black") == 1


def test_verify_and_certificates(command):
    start = ob.generate(w + 2)
    assert start.verify().verdict == "proved" and start.verify().value == w + 2
    assert {start.verify(claim).verdict for claim in (w, "w*2", "none", 0)} == {"refuted"}
    assert start.verify(w).refutation.position.history
    with pytest.raises(TypeError):
        bool(start.verify())
    certificate = start.certificate().encode()
    assert b"w + 2" in command("-", program="omegaboard-check", text=certificate)
    with pytest.raises(subprocess.CalledProcessError):
        command("-", program="omegaboard-check", text=certificate.replace(b"w + 2", b"w + 3", 1))
    assert "theorem" in start.lean()


def test_automatic_players():
    start = ob.generate(w)
    assert start.play(start.lasting_move(50)).value().exact >= 50
    end = start.play("offshoot 5").play_out()
    assert end.is_game_over() and end.turn == "black" and len(end.history) == 1 + 2 * 6 - 1
    checkers = ob.load("paper:1").replace(turn="red")
    for position in (start, checkers):
        moves = [position.random_move(seed) for seed in range(20)]
        assert len(set(moves)) > 1 and all(move in position.legal_moves for move in moves)
        assert position.random_move(3) == moves[3]
