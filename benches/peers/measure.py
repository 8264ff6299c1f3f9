"""`measure.py TOOL ROLL [--warm]` solves one roll with icepool or dyce.

It prints what `oddsmith-peers` prints. Imports and parsing are not timed. Both tools
remember their results, so a roll is solved only once in a process. With `--warm`, a
smaller roll of the same shape goes first.
"""

import sys
import time
import warnings
from collections.abc import Callable
from typing import Any

from rolls import Roll, miniature, parse

# Both tools need a limit on the extra rolls of one die.
DEPTH = 20


def with_icepool() -> Callable[[Roll], Any]:
    import icepool

    def die(roll: Roll, sides: int) -> Any:
        plain = icepool.d(sides)
        if roll.target:
            # A top face scores 1 like any other success, and rolls again.
            faces: list[Any] = [
                int(face >= roll.target) for face in range(1, sides + 1)
            ]
            if not roll.blast:
                return icepool.Die(faces)
            faces[-1] = 1 + icepool.Again
            return icepool.Die(faces, again_depth=DEPTH, again_end=0)
        return plain.explode(depth=DEPTH) if roll.blast else plain

    def solve(roll: Roll) -> Any:
        count, sides = roll.dice[0]
        if roll.keeps_all:
            total = count @ die(roll, sides)
        elif roll.blast == "!":
            kept = count - roll.low
            extra = icepool.d(sides).explode_to_pool(count, depth=kept)
            total = extra.highest(kept).sum()
        else:
            pool: Any = icepool.Pool({die(roll, s): n for n, s in roll.dice})
            total = pool[roll.low : roll.count - roll.high].sum()
        if roll.factor:
            return total * icepool.d(roll.factor)
        return total + roll.bonus if roll.bonus else total

    return solve


def with_dyce() -> Callable[[Roll], Any]:
    import dyce

    def die(roll: Roll, sides: int) -> Any:
        plain = dyce.H(sides)
        rolled = dyce.explode_n(plain, n=DEPTH) if roll.blast else plain
        if not roll.target:
            return rolled

        def successes(total: int) -> int:
            return total // sides + (total % sides >= roll.target)

        return rolled.apply(successes)

    def solve(roll: Roll) -> Any:
        count, sides = roll.dice[0]
        if roll.keeps_all:
            total = count @ die(roll, sides)
        else:
            pool = dyce.P(*(n @ dyce.P(die(roll, s)) for n, s in roll.dice))
            total = pool.at(slice(roll.low, roll.count - roll.high))
        if roll.factor:
            return total * dyce.H(roll.factor)
        return total + roll.bonus if roll.bonus else total

    return solve


def main() -> None:
    warnings.simplefilter("ignore")
    # icepool adds dice one call deeper each.
    sys.setrecursionlimit(100_000)
    tool, text, *warm = sys.argv[1:]
    solve, roll = {"icepool": with_icepool, "dyce": with_dyce}[tool](), parse(text)
    if warm:
        solve(miniature(roll))
    start = time.perf_counter()
    odds = solve(roll)
    seconds = time.perf_counter() - start
    mean = sum(total * ways for total, ways in odds.items()) / sum(odds.values())
    print(seconds, mean)


if __name__ == "__main__":
    main()
