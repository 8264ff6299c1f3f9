"""Large rules, each beside the fastest icepool 2.1.3 spelling found for it.

A function gives the rule's text, and a function for its chance. `hard.py` lists the rules
of tests/cases/hard.tsv, and then each with twice the dice. `hard.py ROW` solves one with
icepool, after a small one of its kind, and prints the seconds that took and the chance.
"""

import sys
import time
from collections.abc import Callable
from typing import Any

import icepool
from icepool import Die, Pool, d, d6, d8, d10, d20, multiset_function

Case = tuple[str, Callable[[], float]]


def share(die: Die, passes: Callable[[Any], bool]) -> float:
    return float(
        sum(ways for outcome, ways in die.items() if passes(outcome))
        / die.denominator()
    )


def largest_set(dice: int, size: int) -> Case:
    return f"highest(sets({dice}d10)) >= {size}", lambda: share(
        d10.pool(dice).largest_count(), lambda n: n >= size
    )


def straight(dice: int, length: int) -> Case:
    return f"run({dice}d20) >= {length}", lambda: share(
        d20.pool(dice).largest_straight(), lambda n: n >= length
    )


def risk(dice: int, wins: int) -> Case:
    def chance() -> float:
        return share(
            d6.pool(dice).sort_pair(">", d6.pool(dice)).size(), lambda n: n >= wins
        )

    return f"count(versus({dice}d6, {dice}d6), >0) >= {wins}", chance


def cancelling(dice: int) -> Case:
    class Best(icepool.MultisetEvaluator):  # type: ignore[misc]
        def next_state(
            self, best: int | None, order: Any, face: int, ours: int, theirs: int
        ) -> int:
            return max(
                best or 0, (face + (ours - theirs - 1) * (face == 6)) * (ours > theirs)
            )

    text = f"let left = cancel({dice}d6, {dice}d6), highest(left) + max(0, count(left, 6) - 1) >= 7"
    return text, lambda: share(
        Best().evaluate(d6.pool(dice), d6.pool(dice)), lambda n: n >= 7
    )


def best_two(each: int, target: int) -> Case:
    class Best(icepool.MultisetEvaluator):  # type: ignore[misc]
        def initial_state(self, order: int, *_: Any) -> tuple[int, int, int]:
            if order > 0:
                raise icepool.UnsupportedOrder()
            return 0, 0, 0

        def next_state(
            self, state: tuple[int, int, int], order: Any, face: int, dice: int
        ) -> tuple[int, int, int]:
            kept, total, _ = state
            taken = min(dice, 2 - kept) * (face > 1)
            return kept + taken, total + taken * face, dice * (face == 1)

    text = f"let p = {each}d6+{each}d8+{each}d10+{each}d12, highest(only(p, >1), 2) >= {target} and count(p, 1) <= 1"
    return text, lambda: share(
        Best().evaluate(Pool({d(s): each for s in (6, 8, 10, 12)})),
        lambda s: s[1] >= target and s[2] <= 1,
    )


def symbols(each: int) -> Case:
    dice = [
        "- s s ss a a sa aa",
        "- s s ss ss a sa sa sa aa aa s",
        "- f ff t t t tt ft",
        "- f f ff ff t t ft ft tt tt f",
    ]
    terms = "+".join(
        f"{each}d{{{','.join('+'.join(face) for face in die.split())}}}" for die in dice
    )

    def chance() -> float:
        packed = [
            Die(
                [
                    f.count("s") - f.count("f") + 1000 * (f.count("a") - f.count("t"))
                    for f in die.split()
                ]
            )
            for die in dice
        ]
        return share(
            sum((die for die in packed for _ in range(each)), Die([500])),
            lambda n: n % 1000 > 500 and n // 1000 > 0,
        )

    return (
        f"let p = {terms}, count(p, s) > count(p, f) and count(p, a) > count(p, t)",
        chance,
    )


def messy_critical(plain: int, hunger: int, target: int) -> Case:
    def chance() -> float:
        die = d10.map(lambda face: (face >= 6) + 100 * (face == 10))
        both = plain @ die + (hunger @ die).map(lambda n: n + 10_000 * (n >= 100))
        return share(
            both,
            lambda n: (
                n >= 10_000
                and n // 100 % 100 >= 2
                and n % 100 + n // 100 % 100 // 2 * 2 >= target
            ),
        )

    text = f"let p = {plain}d10, let h = {hunger}d10, let tens = count(p+h, 10), count(p+h, >=6) + tens/2*2 >= {target} and tens >= 2 and count(h, 10) > 0"
    return text, chance


def sneak_attack(swings: int, armour: int, damage: int) -> Case:
    def chance() -> float:
        swing = d20.highest(2, 1).map(lambda face: (face + 9 >= armour) + (face == 20))
        dealt = icepool.map(
            lambda *hits: (
                sum(hits) @ d8
                + 5 * sum(map(bool, hits))
                + (5 * next(filter(None, hits), 0)) @ d6
            ),
            *[swing] * swings,
        )
        return share(dealt, lambda n: n >= damage)

    names = "uvwxyz"[-swings:]
    rolls = ", ".join(
        f"let {name} = (let a = 2d20kh1, (a+9 >= {armour}) + (a = 20))"
        for name in names
    )
    first = (
        "".join(f"if({name} > 0, {name}, " for name in names[:-1])
        + "z"
        + ")" * (swings - 1)
    )
    hits = f"count({{{', '.join(names)}}}, >0)"
    return (
        f"{rolls}, ({'+'.join(names)})d8 + 5*{hits} + (5*{first})d6 >= {damage}",
        chance,
    )


def volley(attacks: int, damage: int) -> Case:
    def chance() -> float:
        wound = (
            d6.reroll([1], depth=1).map(
                lambda face: 1 if face == 6 else d6 < 4 if face >= 4 else 0
            )
            + 0
        )
        unsaved = d6.map(
            lambda face: (d6 < 4) + wound if face == 6 else wound if face >= 3 else 0
        )
        return share(attacks @ (unsaved @ (d(3) @ (d6 < 5))), lambda n: n >= damage)

    attack = "let h = d6, let w = if(h >= 3, d6ro<=1, 0), let n = (w = 6) + ((h = 6) + (w >= 4 and w < 6))d6cs<=3, ((n)d3)d6cs<=4"
    return f"repeat({attacks}, ({attack})) >= {damage}", chance


def three_readings(dice: int, total: int) -> Case:
    def chance() -> float:
        read = multiset_function(
            lambda p: (p.largest_count(), p.largest_straight(), p.sum())
        )
        return share(
            read(d10.pool(dice)), lambda s: s[0] >= 3 and s[1] >= 4 and s[2] >= total
        )

    return (
        f"let p = {dice}d10, highest(sets(p)) >= 3 and run(p) >= 4 and p >= {total}",
        chance,
    )


def cases(times: int) -> list[Case]:
    """The rules with this many `times` the dice, and targets that are still in doubt."""
    return [
        largest_set(30 * times, 2 + 4 * times),
        straight(20 * times, 8 * times),
        risk(10 * times, 5 * times),
        cancelling(12 * times),
        best_two(3 * times, 20),
        symbols(4 * times),
        messy_critical(30 * times, 5 * times, 20 * times),
        sneak_attack(3 * times, 17, 50 * times),
        volley(60 * times, 30 * times),
        three_readings(10 * times, 55 * times),
    ]


def miniatures() -> list[Case]:
    """Rules that run the same code, to warm it."""
    return [
        largest_set(2, 2),
        straight(2, 2),
        risk(2, 1),
        cancelling(2),
        best_two(1, 20),
        symbols(1),
        messy_critical(2, 1, 2),
        sneak_attack(1, 10, 10),
        volley(2, 1),
        three_readings(2, 5),
    ]


def main() -> None:
    rows = cases(1) + cases(2)
    if len(sys.argv) == 1:
        print(*(text for text, _ in rows), sep="\n")
        return
    row, small = int(sys.argv[1]), miniatures()
    small[row % len(small)][1]()
    start = time.perf_counter()
    chance = rows[row][1]()
    print(time.perf_counter() - start, chance)


if __name__ == "__main__":
    main()
