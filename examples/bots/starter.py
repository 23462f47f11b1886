"""A bot for `plyground match`. Copy it, and improve `choose`.

    plyground match konane:6x6 starter.py random

Standard output is for moves alone. Print all else with file=sys.stderr, and see it with --debug.
"""

import json
import random
import sys


def choose(request):
    """Returns one of the legal moves, within request["timeMs"] milliseconds."""
    board, moves = request["board"], request["legalMoves"]
    if request["phase"] != "playing":  # An opening, whose moves may be choices such as "black".
        return random.choice(moves)

    def worth(move):
        # A move is a square, "b2", or a jump, "d3-d5". Here, the nearer the centre the better.
        square = move.split("-")[-1]
        x, y = ord(square[0]) - ord("a"), board["height"] - int(square[1:])
        # What stands there now is board["cells"][y * board["width"] + x].
        distance = abs(x - (board["width"] - 1) / 2) + abs(y - (board["height"] - 1) / 2)
        return random.random() - distance

    return max(moves, key=worth)


for line in sys.stdin:
    request = json.loads(line)
    random.seed(request["seed"])  # So that a game can be played again.
    print(choose(request), flush=True)
