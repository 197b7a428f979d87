import os
import subprocess
import sys
import textwrap
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parents[2]


@pytest.fixture
def root():
    return ROOT


@pytest.fixture
def command():
    """Runs a program of the C++ build, and gives its output."""

    def run(*words, program="omegaboard", text=None):
        path = Path(os.environ.get("OMEGABOARD_BUILD", ROOT / "build")) / program
        return subprocess.run([path, *map(str, words)], input=text, capture_output=True, check=True).stdout

    return run


@pytest.fixture
def alone():
    """Runs code in an interpreter of its own, which must end well and in silence, and gives its output."""

    def run(code):
        start = "import itertools, sys, threading, time, pytest, omegaboard as ob\nfrom omegaboard import w\n"
        words = [sys.executable, "-X", "faulthandler", "-c", start + textwrap.dedent(code)]
        done = subprocess.run(words, capture_output=True, text=True, timeout=600)
        assert (done.returncode, done.stderr) == (0, "")
        return done.stdout

    return run
