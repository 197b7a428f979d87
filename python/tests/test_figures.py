import os
import re
from xml.etree import ElementTree

import pytest

import omegaboard as ob
from omegaboard import w

HAS_CAIRO = os.environ.get("OMEGABOARD_CAIRO") != "OFF"


@pytest.mark.parametrize("format", ["svg", "tikz", "tex", "png", "pdf"])
def test_each_format_is_the_commands(command, tmp_path, format):
    figure, path = ob.load("paper:7").figure(), tmp_path / f"7.{format}"
    if format in ("png", "pdf") and not HAS_CAIRO:
        with pytest.raises(ob.InputError, match="Cairo"):
            figure.save(path)
        assert not path.exists()
        return
    figure.save(path)
    wanted = command("render", "paper:7", "--format", format, "-o", "-")
    # Their compression depends on the zlib that Python has loaded. A PNG's size is in its first bytes.
    length = {"png": 24, "pdf": 8}.get(format)
    assert path.read_bytes()[:length] == wanted[:length]


def test_every_option_of_render_is_here(command):
    flags = set(re.findall(r"^ +--([a-z-]+)", command("render", "--help").decode(), re.MULTILINE))
    elsewhere = {"format", "frames", "print-caption", "rules", "at-move", "fen", "lift", "help", "quiet"}
    assert flags - elsewhere == {name.replace("_", "-") for name in ob.FigureOptions.__annotations__}


def test_pythons_values_mean_the_commands_words(command):
    start = ob.generate(w**2)
    for options, words in [
        ({}, []),
        ({"depth": 1, "breadth": 4, "open": (3, 1)}, ["--depth=1", "--breadth=4", "--open=3.1"]),
        (
            {"show": "cages", "hide": ["all"], "rotate": 90, "flip": "vertical", "square_size": "3mm"},
            ["--hide=all", "--show=cages", "--flip=vertical", "--rotate=90", "--square-size=3mm"],
        ),
        (
            {"window": ((-2, 0), (20, 20)), "arrow": start.offshoot(0), "hide_values": True},
            ["--window=-2,0,20,20", "--arrow=offshoot 0", "--hide-values"],
        ),
        (
            {
                "letters": [(2, 2), (4, 4)],
                "tint": {"green": [(6, 6)]},
                "cross": (1, 1),
                "label": {(8, 8): w**2},
            },
            ["--letters=2,2 4,4", "--tint=green 6,6", "--cross=1,1", "--label=8,8 ordinal w^2"],
        ),
    ]:
        wanted = command("render", "-", "-o", "-", "--format=svg", *words, text=start.text().encode())
        assert start.figure(**options).render("svg") == wanted


def test_a_notebook_gets_svg():
    start = ob.generate(w)
    assert ElementTree.fromstring(start._repr_svg_()).tag.endswith("svg")
    assert start._repr_svg_() == start.figure()._repr_svg_()


def test_games_and_captions():
    game = ob.generate(w).play("offshoot 1").play_out()
    assert len(game.figure().frames()) == len(game.history) + 1
    assert game.figure(game="panels").render("svg") != game.figure().render("svg")
    text = 'tex "$x$" \\ <b> # 1'
    assert game.figure(caption=text).caption() == text
    assert r"\omega" in ob.generate(w).figure().caption(latex=True)


def test_bad_options_are_refused_at_once():
    start = ob.generate(w)
    with pytest.raises(TypeError, match="colour"):
        start.figure(colour="red")
    with pytest.raises(ob.InputError, match="^theme: expected"):
        start.figure(theme="dark")
    with pytest.raises(ob.InputError, match="only one"):
        start.figure(width="3cm", height="3cm")
    with pytest.raises(ob.LimitError):
        start.figure(window=(0, 0, 10**5000, 9), view="board")
