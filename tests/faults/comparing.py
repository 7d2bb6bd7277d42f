"""What `playproof compare` shows of a patch, with no unit test or invariant in the picture."""

import json
import time
from dataclasses import dataclass

from faults import Fault, Scratch


@dataclass
class Showing:
    fault: str
    # "differs", "same" or "undecided".
    verdict: str
    expected: str
    # Of the first difference.
    what: str
    cheats: bool
    seconds: float


def show(scratch: Scratch, fault: Fault, base: str) -> Showing:
    """A fault stops the hunt as soon as it is found; a refactoring gets the whole budget."""
    with scratch.planted(fault, "playproof_traced_runner"):
        began = time.monotonic()
        words = ["compare", fault.game, "--against", base, "--first", "--json"]
        result = scratch.run("build/bin/playproof", *words)
        seconds = time.monotonic() - began
    if result.returncode not in (0, 1):
        raise RuntimeError(f"{fault.name}: playproof {' '.join(words)} failed:\n{result.stderr}")
    answer = json.loads(result.stdout)
    found = answer["differences"]
    what = f"{found[0]['kind']}: {found[0]['paths'][0]}" if found else ""
    cheats = bool(found) and all(each["cheats"] for each in found)
    expected = "same" if fault.group == "same" else "differs"
    return Showing(fault.name, answer["games"][0]["verdict"], expected, what, cheats, seconds)


def showings_table(showings: list[Showing]) -> str:
    lines = ["| Patch | Verdict | First difference | Seconds |", "|---|---|---|---|"]
    for each in showings:
        verdict = each.verdict if each.verdict == each.expected else f"**{each.verdict}**"
        what = each.what + (" (only with a cheat)" if each.cheats else "")
        lines.append(f"| {each.fault} | {verdict} | {what} | {each.seconds:.1f} |")
    right = sum(each.verdict == each.expected for each in showings)
    return "\n".join([*lines, "", f"{right} of {len(showings)} verdicts are as expected.", ""])
