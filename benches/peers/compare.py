"""Times Oddsmith beside icepool, dyce and xdy, and prints the ratios as Markdown.

Each time is the median over fresh processes: warm, with the tool's code already in use,
and cold, as the first thing that the process does. The peers are installed under the
build folder. It fails if a peer finds a different mean or chance.
"""

import argparse
import json
import math
import statistics
import subprocess
import sys
import time
from dataclasses import dataclass
from pathlib import Path

from rolls import for_xdy, parse, suits_dyce

HERE = Path(__file__).resolve().parent
PEERS = ["icepool", "dyce", "xdy"]
PROCESSES = 5
# A measurement gets no further process after this many seconds.
PATIENCE = 1.0
# The seconds that a call may take for a rule.
RULE_CAP = 60.0

Command = list[str | Path]


@dataclass(frozen=True)
class Timing:
    """A call that was stopped has no mean, and took more than its seconds."""

    seconds: float
    mean: float | None


def prepare() -> tuple[Path, Path]:
    """Builds the Rust tools and installs the Python ones. Gives both programs."""
    manifest = ["--manifest-path", str(HERE / "Cargo.toml")]
    subprocess.run(["cargo", "build", "--release", *manifest], check=True)
    metadata = subprocess.check_output(
        ["cargo", "metadata", "--no-deps", "--format-version=1", *manifest]
    )
    target = Path(json.loads(metadata)["target_directory"])
    python = target / "peers" / "bin" / "python"
    if not python.exists():
        subprocess.run([sys.executable, "-m", "venv", target / "peers"], check=True)
    pip = ["-m", "pip", "install", "--quiet", "--disable-pip-version-check"]
    subprocess.run([python, *pip, "-r", HERE / "requirements.txt"], check=True)
    return target / "release" / "oddsmith-peers", python


def measure(command: Command, cap: float) -> Timing:
    runs: list[list[float]] = []
    start = time.monotonic()
    while len(runs) < PROCESSES and time.monotonic() - start < PATIENCE:
        try:
            # The extra second covers starting up, so that the call itself had the cap.
            output = subprocess.check_output(command, timeout=cap + 1)
        except subprocess.TimeoutExpired:
            return Timing(cap, None)
        runs.append([float(number) for number in output.split()])
    seconds, mean = (statistics.median(column) for column in zip(*runs))
    return Timing(seconds, mean)


def warm_and_cold(command: Command, cap: float) -> tuple[Timing, Timing]:
    cold = measure(command, cap)
    # Starting up is lost in a call this long.
    if cold.seconds > PATIENCE:
        return cold, cold
    return measure([*command, "--warm"], cap), cold


def figure(number: float) -> str:
    """To two significant figures."""
    decimals = 1 - math.floor(math.log10(number))
    return f"{round(number, decimals):,.{max(decimals, 0)}f}"


def cell(peer: Timing, ours: Timing) -> str:
    """A peer's time and its ratio to ours, which is bold if it misses the target."""
    over = ">" if peer.mean is None else ""
    ratio = peer.seconds / ours.seconds
    mark = "**" if ratio < (100 if peer.seconds >= 0.01 else 5) else ""
    return f"{over}{figure(peer.seconds * 1e3)} ({mark}{over}{figure(ratio)}×{mark})"


def compare(text: str, rust: Path, python: Path, cap: float) -> list[list[str]]:
    """The roll's row in the warm table, and in the cold one."""
    roll = parse(text)
    xdy, script = for_xdy(roll), HERE / "measure.py"
    commands: list[Command | None] = [
        [python, script, "icepool", text],
        [python, script, "dyce", text] if suits_dyce(roll) else None,
        [rust, "xdy", xdy] if xdy else None,
    ]
    ours = warm_and_cold([rust, "oddsmith", text], cap)
    rows = [[f"`{text}`", figure(timing.seconds * 1e3)] for timing in ours]
    for name, command in zip(PEERS, commands):
        theirs = warm_and_cold(command, cap) if command else (None, None)
        for row, own, peer in zip(rows, ours, theirs):
            if peer and peer.mean and not math.isclose(peer.mean, own.mean or 0):
                raise SystemExit(f"{text}: {name} has mean {peer.mean}, not {own.mean}")
            row.append(cell(peer, own) if peer else "")
    return rows


def compare_rules(rust: Path, python: Path) -> None:
    """Prints the table for the rules of hard.py, which are all timed warm and to the end."""
    script = HERE / "hard.py"
    print("| Warm, ms | Oddsmith | icepool |", "| --- | --: | --: |", sep="\n")
    texts = subprocess.check_output([python, script], text=True).splitlines()
    for row, text in enumerate(texts):
        ours = measure([rust, "oddsmith", text, "--warm"], RULE_CAP)
        theirs = measure([python, script, str(row)], RULE_CAP)
        if theirs.mean and not math.isclose(theirs.mean, ours.mean or 0):
            raise SystemExit(f"{text}: icepool has {theirs.mean}, not {ours.mean}")
        name = text if len(text) <= 60 else f"{text[:30]}…{text[-25:]}"
        print(f"| `{name}` | {figure(ours.seconds * 1e3)} | {cell(theirs, ours)} |")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("rolls", nargs="*", help="default: those in benches/rolls.txt")
    parser.add_argument("--cap", type=float, default=5, help="seconds a call may take")
    parser.add_argument("--rules", action="store_true", help="compare hard.py instead")
    arguments = parser.parse_args()
    rolls = arguments.rolls or (HERE.parent / "rolls.txt").read_text().split()
    rust, python = prepare()
    if arguments.rules:
        return compare_rules(rust, python)

    results = []
    for text in rolls:
        print(text, file=sys.stderr)
        results.append(compare(text, rust, python, arguments.cap))
    for title, rows in zip(["Warm, ms", "Cold, ms"], zip(*results)):
        head = [[title, "Oddsmith", *PEERS], ["---"] + ["--:"] * (1 + len(PEERS))]
        print(*(f"| {' | '.join(row)} |" for row in [*head, *rows]), "", sep="\n")


if __name__ == "__main__":
    main()
