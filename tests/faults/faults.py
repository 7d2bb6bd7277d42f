"""The faults, and the scratch copy of the project in which they are planted."""

import os
import shutil
import subprocess
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]


@dataclass(frozen=True)
class Fault:
    """A patch named GAME-WHAT.patch. Its first lines say what it breaks, and may end with
    "Deep: WHY" if it needs a rare sequence, or "Picture: WHY" if goldens are meant to catch it.
    Those in rare/ need a rare moment, and those in same/ are refactorings, which break nothing."""

    name: str
    game: str
    patch: Path
    deep: bool
    picture: bool
    # "rare", "same", or empty.
    group: str


def all_faults() -> list[Fault]:
    faults = []
    here = Path(__file__).resolve().parent
    for patch in sorted(here.rglob("*.patch")):
        heading = patch.read_text().partition("\n--- ")[0]
        game = patch.stem.partition("-")[0]
        marks = ("\nDeep:" in heading, "\nPicture:" in heading)
        group = "" if patch.parent == here else patch.parent.name
        faults.append(Fault(patch.stem, game, patch, *marks, group))
    return faults


def does_not_apply(fault: Fault) -> str:
    command = ["git", "apply", "--check", str(fault.patch)]
    result = subprocess.run(command, cwd=ROOT, capture_output=True, text=True, check=False)
    return f"{fault.name}: {result.stderr}" if result.returncode != 0 else ""


class Scratch:
    """A copy of the working tree, with builds of its own. It is removed on leaving."""

    def __init__(self) -> None:
        self.folder = Path(tempfile.mkdtemp(prefix="playproof-faults-"))
        self.root = self.folder / "project"
        asking = ["ccache", "--get-config", "cache_dir"]
        self.compiler_cache = subprocess.check_output(asking, text=True).strip()

    def __enter__(self) -> "Scratch":
        listing = ["git", "ls-files", "-z", "--cached", "--others", "--exclude-standard"]
        for name in subprocess.check_output(listing, cwd=ROOT, text=True).split("\0"):
            if (ROOT / name).is_file():
                (self.root / name).parent.mkdir(parents=True, exist_ok=True)
                shutil.copy(ROOT / name, self.root / name)
        self.must("git", "init", "--quiet")
        self.must("git", "add", "--all")
        return self

    def __exit__(self, *_: object) -> None:
        shutil.rmtree(self.folder)

    def commit(self) -> str:
        """Makes a commit of the tree with no fault in it, and gives its hash."""
        tree = self.run("git", "write-tree").stdout.strip()
        identity = ["-c", "user.name=scoreboard", "-c", "user.email=scoreboard@invalid"]
        return self.run("git", *identity, "commit-tree", "-m", "base", tree).stdout.strip()

    def run(self, *command: str) -> subprocess.CompletedProcess[str]:
        # The bases that compare builds go when the copy does, and the compiler's cache stays.
        environment = {**os.environ, "CCACHE_DIR": self.compiler_cache}
        environment["XDG_CACHE_HOME"] = str(self.folder / "cache")
        return subprocess.run(command, cwd=self.root, env=environment, capture_output=True,
                              text=True, errors="replace", check=False)

    def must(self, *command: str) -> None:
        result = self.run(*command)
        if result.returncode != 0:
            raise RuntimeError(f"{' '.join(command)} failed:\n{result.stdout}{result.stderr}")

    @contextmanager
    def planted(self, fault: Fault, target: str = "playproof") -> Iterator[None]:
        try:
            self.must("git", "apply", str(fault.patch))
            self.must("ci/build", "default", target)
            yield
        finally:
            self.must("git", "checkout", "--", ".")
            self.must("git", "clean", "--force", "-d", "--quiet")
