"""Races the monkey, uniform random input and libFuzzer to a deep fault, on one processor each."""

import json
import resource
import statistics
import tempfile
from collections.abc import Callable
from dataclasses import dataclass

from faults import Fault, Scratch

# The processor seconds to a finding, or None for a miss.
Time = float | None


@dataclass
class Race:
    fault: str
    limit: int
    times: dict[str, list[Time]]


def children_seconds() -> float:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def monkey(scratch: Scratch, game: str, seed: int, limit: int, *flags: str) -> Time:
    words = ["monkey", game, "--for", f"{limit}s", "--seed", str(seed), "--first", "--jobs", "1"]
    report = json.loads(scratch.run("build/bin/playproof", *words, *flags, "--json").stdout)
    facts = [check.get("facts", {}) for check in report["checks"]]
    times = [float(each["campaign_seconds"]) for each in facts if "signature" in each]
    return min(times, default=None)


def bare_monkey(scratch: Scratch, game: str, seed: int, limit: int) -> Time:
    return monkey(scratch, game, seed, limit, "--from-nothing")


def fuzz_target(scratch: Scratch, program: str, game: str, seed: int, limit: int) -> Time:
    with tempfile.TemporaryDirectory() as artefacts:
        flags = [f"-seed={seed}", f"-max_total_time={limit}", f"-artifact_prefix={artefacts}/"]
        # Left to itself, libFuzzer would spend most of a short run on inputs of a few bytes.
        flags += ["-len_control=0", "-max_len=4096"]
        began = children_seconds()
        found = scratch.run(program, f"--game={game}", *flags).returncode != 0
        return children_seconds() - began if found else None


def uniform(scratch: Scratch, game: str, seed: int, limit: int) -> Time:
    return fuzz_target(scratch, "build/bin/fuzz_game", game, seed, limit)


def libfuzzer(scratch: Scratch, game: str, seed: int, limit: int) -> Time:
    return fuzz_target(scratch, "build-fuzz-plain/bin/fuzz_game", game, seed, limit)


RACERS: dict[str, Callable[[Scratch, str, int, int], Time]] = {
    "monkey": monkey,
    "monkey from nothing": bare_monkey,
    "uniform random": uniform,
    "libFuzzer": libfuzzer,
}


def race(scratch: Scratch, fault: Fault, limit: int, seeds: int, racers: list[str]) -> Race:
    with scratch.planted(fault, "playproof_traced_runner"):
        for racer, preset in (("uniform random", "default"), ("libFuzzer", "fuzz-plain")):
            if racer in racers:
                scratch.must("ci/build", preset, "fuzz_game")
        times = {
            name: [RACERS[name](scratch, fault.game, seed, limit) for seed in range(1, seeds + 1)]
            for name in racers
        }
    return Race(fault.name, limit, times)


def median_cell(times: list[Time], limit: int) -> str:
    median = statistics.median(float("inf") if time is None else time for time in times)
    found = sum(time is not None for time in times)
    figure = f"over {limit}" if median == float("inf") else f"{median:.2f}"
    return f"{figure} ({found}/{len(times)})"


def race_table(races: list[Race]) -> str:
    racers = list(races[0].times) if races else list(RACERS)
    lines = [f"| Fault | {' | '.join(racers)} |", "|---" * (len(racers) + 1) + "|"]
    for each in races:
        cells = [median_cell(times, each.limit) for times in each.times.values()]
        lines.append(f"| {each.fault} | {' | '.join(cells)} |")
    return "\n".join([*lines, "", "Median processor seconds to a finding (seeds that found).", ""])
