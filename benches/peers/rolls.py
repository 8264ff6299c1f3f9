"""The few shapes of roll that the comparison can put to the other tools."""

import re
from dataclasses import dataclass, replace

SHAPE = re.compile(
    r"(?P<dice>\d+d\d+|\{\d+d\d+(\+\d+d\d+)+\})(?P<blast>!{0,2})"
    r"((?P<keep>kh|km|dl)(?P<amount>\d+)|t(?P<target>\d+))?"
    r"(\+(?P<bonus>\d+)|\*1d(?P<factor>\d+))?"
)


@dataclass(frozen=True)
class Roll:
    """A roll, taken apart."""

    # The count and sides of each kind of die.
    dice: list[tuple[int, int]]
    # "", "!" or "!!".
    blast: str
    # How many dice are dropped from the bottom, and from the top.
    low: int
    high: int
    # Dice that show this or more are counted, unless it is 0.
    target: int
    bonus: int
    # The sides of a die that multiplies the total, unless it is 0.
    factor: int

    @property
    def count(self) -> int:
        return sum(count for count, _ in self.dice)

    @property
    def keeps_all(self) -> bool:
        return self.low == self.high == 0


def parse(text: str) -> Roll:
    match = SHAPE.fullmatch(text)
    if not match:
        raise SystemExit(f"{text} is not one of the shapes in benches/rolls.txt")
    dice = [(int(n), int(s)) for n, s in re.findall(r"(\d+)d(\d+)", match["dice"])]
    amount = int(match["amount"] or 0)
    rest = sum(count for count, _ in dice) - amount
    drops = {"kh": (rest, 0), "km": (rest // 2, rest - rest // 2), "dl": (amount, 0)}
    low, high = drops.get(match["keep"], (0, 0))
    target, bonus, factor = (int(match[n] or 0) for n in ("target", "bonus", "factor"))
    return Roll(dice, match["blast"], low, high, target, bonus, factor)


def miniature(roll: Roll) -> Roll:
    """A roll that runs the same code, but shares no die with any in rolls.txt."""
    return replace(
        roll,
        dice=[(3, 3)],
        low=min(roll.low, 1),
        high=min(roll.high, 1),
        target=min(roll.target, 3),
        factor=min(roll.factor, 3),
    )


def for_xdy(roll: Roll) -> str | None:
    """The roll in xdy's notation, which has no explosions, counts or mixed pools."""
    if roll.blast or roll.target or len(roll.dice) > 1:
        return None
    parts = [
        (True, "{}D{}".format(*roll.dice[0])),
        (roll.low, f"drop lowest {roll.low}"),
        (roll.high, f"drop highest {roll.high}"),
        (roll.bonus, f"+ {roll.bonus}"),
        (roll.factor, f"* 1D{roll.factor}"),
    ]
    return " ".join(text for wanted, text in parts if wanted)


def suits_dyce(roll: Roll) -> bool:
    """dyce cannot let the extra dice of an explosion compete for a place."""
    return roll.blast != "!" or roll.keeps_all
