#!/usr/bin/env python3
"""Times sums and products of ordinals in omegaboard and in SymPy, on the same pairs.

    python_bench.py [PAIRS.tsv]

The file has a header, and then two ordinals below epsilon_0 on each line. Without one, the pairs are random,
from a fixed seed. Every result is compared with SymPy's first. The time is the process's CPU time, the least
of five rounds that take turns, and includes Python's loop.
"""

import operator
import random
import sys
import time
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

import sympy
from sympy.sets import ordinals

from omegaboard import Ordinal, w

ROUNDS = 5
SECONDS_IN_A_ROUND = 0.1


def random_ordinal(chance: random.Random, depth: int) -> Ordinal:
    if depth == 0:
        return Ordinal(chance.randrange(8))
    exponents = {random_ordinal(chance, chance.randrange(depth)) for _ in range(chance.randint(1, 3))}
    return sum(
        (w**exponent * chance.randint(1, 7) for exponent in sorted(exponents, reverse=True)), Ordinal()
    )


def to_sympy(ordinal: Ordinal) -> Any:
    # SymPy keeps a finite exponent as an integer.
    terms = [(int(e) if e.is_finite else to_sympy(e), coefficient) for e, coefficient in ordinal.terms]
    return ordinals.Ordinal(*(ordinals.OmegaPower(*term) for term in terms))


def seconds_each(operation: Callable[[Any, Any], Any], pairs: Sequence[tuple[Any, Any]]) -> float:
    start, count = time.process_time(), 0
    while time.process_time() - start < SECONDS_IN_A_ROUND:
        for a, b in pairs:
            operation(a, b)
        count += len(pairs)
    return (time.process_time() - start) / count


def main(arguments: list[str]) -> None:
    if arguments:
        rows = (line.split("\t") for line in Path(arguments[0]).read_text().splitlines()[1:])
        ours = [(Ordinal(a), Ordinal(b)) for a, b in rows]
    else:
        chance = random.Random(1)
        ours = [(random_ordinal(chance, 3), random_ordinal(chance, 3)) for _ in range(1000)]
    theirs = [(to_sympy(a), to_sympy(b)) for a, b in ours]
    print(f"{len(ours)} pairs, Python {sys.version.split()[0]}, SymPy {sympy.__version__}")
    for name, operation in (("sum", operator.add), ("product", operator.mul)):
        for pair, same in zip(ours, theirs, strict=True):
            if to_sympy(operation(*pair)) != operation(*same):
                sys.exit(f"SymPy has another {name} of {pair}")
        rounds = [(seconds_each(operation, ours), seconds_each(operation, theirs)) for _ in range(ROUNDS)]
        fast, slow = map(min, zip(*rounds, strict=True))
        print(f"{name}: omegaboard {fast * 1e6:.2f} µs, SymPy {slow * 1e6:.1f} µs, ratio {slow / fast:.0f}")


if __name__ == "__main__":
    main(sys.argv[1:])
