"""Measures several things in one run, fairly: in short slices, by turns, on CPU time."""

import platform
from collections import Counter
from collections.abc import Callable
from pathlib import Path
from time import process_time

import warcourt.core.rng

# Does a small, whole piece of work, such as one game, and says how much of what it did.
Work = Callable[[], dict[str, int]]
SLICE_SECONDS = 0.1


def rates(works: dict[str, Work], seconds: float) -> dict[str, dict[str, float]]:
    """For each piece of work, what it gets done in a second, over about `seconds` of CPU time."""
    counts = {name: Counter() for name in works}
    spent = dict.fromkeys(works, 0.0)
    for work in works.values():
        work()
    while min(spent.values()) < seconds:
        for name, work in works.items():
            started = process_time()
            while (elapsed := process_time() - started) < SLICE_SECONDS:
                counts[name].update(work())
            spent[name] += elapsed
    return {
        name: {unit: count / spent[name] for unit, count in counts[name].items()} for name in works
    }


def setting() -> str:
    compiled = not warcourt.core.rng.__file__.endswith(".py")
    processor, listing = platform.processor() or platform.machine(), Path("/proc/cpuinfo")
    if listing.exists():
        names = [line for line in listing.read_text().splitlines() if "model name" in line]
        processor = names[0].partition(": ")[2] if names else processor
    build = "compiled" if compiled else "NOT COMPILED"
    return f"{processor}, one core; Python {platform.python_version()}; Warcourt {build}"
