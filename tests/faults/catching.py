"""Which run and which layers catch a fault, and how soon."""

import json
from dataclasses import dataclass, field

from faults import Fault, Scratch

PLAYPROOF = "build/bin/playproof"


@dataclass
class Catch:
    fault: str
    deep: bool
    # "gate", "nightly", or empty for a miss.
    run: str = ""
    layers: list[str] = field(default_factory=list)
    # Of the quickest check that failed.
    check: str = ""
    message: str = ""
    seconds: float = 0


def catch_in(scratch: Scratch, fault: Fault, run: str, words: list[str]) -> Catch | None:
    result = scratch.run(PLAYPROOF, *words, "--json")
    if result.returncode not in (0, 1):
        raise RuntimeError(f"{fault.name}: playproof {' '.join(words)} failed:\n{result.stderr}")
    checks = json.loads(result.stdout)["checks"]
    # A shot that only differs from its golden says nothing of a fault that is not in the picture.
    blocking = [
        check
        for check in checks
        if check["status"] in ("failed", "undecided")
        and (fault.picture or "shot" not in check.get("facts", {}))
    ]
    if not blocking:
        return None
    first = min(blocking, key=lambda check: float(check["seconds"]))
    layers = list(dict.fromkeys(check["layer"] for check in blocking))
    name = f"{first['layer']} {first['name']}"
    return Catch(fault.name, fault.deep, run, layers, name, first["message"], first["seconds"])


def require_green(scratch: Scratch, games: set[str]) -> None:
    """A gate that fails with no fault planted would seem to catch every one."""
    scratch.must("ci/build", "default", "playproof")
    scratch.must(PLAYPROOF, "verify", *sorted(games))


def catch(scratch: Scratch, fault: Fault, campaign_seconds: int) -> Catch:
    """The gate is run as on a merge, but its deep checks wait until the quick ones have passed."""
    with scratch.planted(fault):
        if not fault.picture:
            scratch.run(PLAYPROOF, "golden", "approve", fault.game)
        base = scratch.commit()
        for run, words in [
            ("gate", ["verify", fault.game]),
            ("gate", ["verify", fault.game, "--changed-since", base]),
            ("nightly", ["monkey", fault.game, "--for", f"{campaign_seconds}s", "--first"]),
            ("nightly", ["verify", fault.game, "--layer", "reach", "--deep"]),
        ]:
            if caught := catch_in(scratch, fault, run, words):
                return caught
    return Catch(fault.name, fault.deep)


def catches_table(catches: list[Catch]) -> str:
    lines = ["| Fault | Caught by | Layers | Quickest check | Seconds |", "|---|---|---|---|---|"]
    for each in catches:
        name = f"{each.fault} (deep)" if each.deep else each.fault
        seconds = f"{each.seconds:.2f}" if each.run else ""
        cells = [name, each.run or "**missed**", ", ".join(each.layers), each.check, seconds]
        lines.append(f"| {' | '.join(cells)} |")
    by_gate = sum(each.run == "gate" for each in catches)
    by_either = sum(bool(each.run) for each in catches)
    total = f"Of {len(catches)} faults, the gate caught {by_gate} and the nightly run {by_either}."
    return "\n".join([*lines, "", total, ""])
