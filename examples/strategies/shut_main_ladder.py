#!/usr/bin/env python3
"""Red's strategy against the lone king that rests on forks, as a program:

    omegaboard verify p.pos --program 'python3 shut_main_ladder.py'

Each line of input is a position in JSON, and each line of output is a move.
"""

import json
import sys


def answer(position):
    for king in position["black"]:
        if king["at_fork"]:
            x, y = map(int, king["square"].split(","))
            return f"{x + 3},{y - 3} to {x + 2},{y - 2}"
    # Take the king, as jumps are listed first. If it has gone, any move wins.
    return position["legal"][0]


if __name__ == "__main__":
    for line in sys.stdin:
        print(answer(json.loads(line)), flush=True)
