"""What is timed on one vault, and against what."""

import json
import os
import shutil
import subprocess
import sys
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial
from pathlib import Path
from random import Random

from benchmarks.profiles import Profile, profile
from benchmarks.queries import queries_for
from benchmarks.timing import Command, Measure, Row, let_files_settle, medians

_KG = str(Path(sys.executable).with_name("kg"))
_LARGE_NOTE = 10_000_000
_MANY_EDITS = 1000
_LARGE_VAULT = 20_000


class Bench:
    PARTS = ("index", "search", "edit", "explore", "api", "large", "import")

    def __init__(self, vault: Path, runs: int | None, peers: Iterable[str]) -> None:
        self.vault, self.scratch = vault, vault.parent
        self.peers = set(filter(shutil.which, peers))
        self.notes = sorted(
            note for note in vault.rglob("*.md") if "/." not in note.relative_to(vault.parent).as_posix()
        )
        self.quick = runs or (7 if len(self.notes) < _LARGE_VAULT else 3)
        self.slow = -(-self.quick // 3)
        self.queries = queries_for(self.notes)
        self.word = self.queries["rare word"]
        self.random = Random(0)
        self.ends = [note.relative_to(vault).as_posix() for note in self.random.sample(self.notes, 2)]
        self.environment = {
            **os.environ,
            **{name: str(self.scratch / "state") for name in ("XDG_CACHE_HOME", "XDG_CONFIG_HOME", "XDG_STATE_HOME")},
            "KG_VAULT": str(vault),
            "FOAM_TELEMETRY": "0",
        }
        self.environment.pop("KG_CACHE_DIR", None)
        self.add_to_qmd = ["qmd", "collection", "add", str(vault), "--name", "notes"]

    def rows(self, parts: Iterable[str]) -> Iterator[Row]:
        let_files_settle()
        if "index" not in parts:
            self.compare("", ["index"], [self.add_to_qmd], runs=1)
        for part in parts:
            yield from getattr(self, f"time_{part}")()

    def time_index(self) -> Iterator[Row]:
        forget = partial(shutil.rmtree, self.scratch / "state", ignore_errors=True)
        yield self.compare("First index", ["index"], [self.add_to_qmd], 0.5, self.slow, forget)

    def time_search(self) -> Iterator[Row]:
        for kind, query in self.queries.items():
            yield self.compare(f"Search: {kind}", ["search", query], [["qmd", "search", query]], 0.5)

    def time_edit(self) -> Iterator[Row]:
        search, update = ["search", self.word], [["qmd", "update"], ["qmd", "search", self.word]]
        yield self.compare("Edit one note, search", search, update, 0.25, before=self.edit)
        yield self.compare("Add a note with a link, search", search, update, 0.25, before=self.add_note)
        page, foam = (
            ["graph", "-o", str(self.scratch / "graph.html")],
            ["foam", "graph", "--workspace", str(self.vault)],
        )
        yield self.compare("First page", page, runs=1)
        yield self.compare("Edit one note, page", page, [foam], 0.25, self.slow, self.edit)
        many = partial(self.edit, min(_MANY_EDITS, len(self.notes)))
        yield self.compare(f"Edit {many.args[0]:,} notes, search", search, update, None, self.slow, many)
        let_files_settle()

    def time_explore(self) -> Iterator[Row]:
        yield self.compare("First `check`", ["check"], runs=1)
        for command in (["show", self.ends[0]], ["list"], ["path", *self.ends], ["check"]):
            yield self.compare(f"`{command[0]}`", command, [["qmd", "search", self.word]], 1.5)

    def time_api(self) -> Iterator[Row]:
        script = [sys.executable, "-m", "benchmarks.api", str(self.vault), str(self.slow), self.word, *self.ends]
        for name, seconds in json.loads(subprocess.check_output(script, env=self.environment)).items():
            yield Row(f"`Vault.{name}`", self.slow, Measure(seconds))

    def time_large(self) -> Iterator[Row]:
        bodies = b"\n".join(note.read_bytes().partition(b"\n\n")[2] for note in self.notes[:500])
        text = (bodies * (1 + _LARGE_NOTE // len(bodies)))[:_LARGE_NOTE].rpartition(b"\n")[0]
        large = self.vault / "large.md"
        large.write_bytes(b"# Large\n\nquokka\n\n" + text)
        search = ["qmd", "search", "quokka"]
        yield self.compare("Add a 10 MB note, search", ["search", "quokka"], [["qmd", "update"], search], runs=1)
        let_files_settle()
        yield self.compare("Search: in the 10 MB note", ["search", "quokka"], [search], 0.5)
        large.unlink()

    def time_import(self) -> Iterator[Row]:
        bundles, imported = self.scratch / "bundles", self.scratch / "imported"
        for number, note in enumerate(self.notes):
            (bundles / f"{number}.textbundle").mkdir(parents=True)
            shutil.copyfile(note, bundles / f"{number}.textbundle/text.md")
        backup = Path(shutil.make_archive(str(bundles), "zip", bundles)).rename(self.scratch / "backup.bear2bk")
        forget = partial(shutil.rmtree, imported, ignore_errors=True)
        yield self.compare("`import`", ["import", str(backup), str(imported)], runs=self.slow, before=forget)

    def edit(self, count: int = 1) -> None:
        for note in self.random.sample(self.notes, count):
            with note.open("a", encoding="utf-8") as file:
                file.write(f"\nOne more line, number {self.random.random()}.\n")

    def add_note(self) -> None:
        """Unlike one more line, this changes what links resolve to."""
        linked = self.random.choice(self.notes)
        text = linked.read_bytes() + f"\nSee [[{linked.stem}]].\n".encode()
        (self.vault / f"New {self.random.random()}.md").write_bytes(text)

    def compare(
        self,
        work: str,
        arguments: Command,
        peer: Sequence[Command] = (),
        target: float | None = None,
        runs: int | None = None,
        before: Callable[[], object] = lambda: None,
    ) -> Row:
        runs, peer = runs or self.quick, peer if peer and peer[0][0] in self.peers else ()
        ours, theirs = medians([_KG, *arguments], peer, self.environment, runs, before)
        if self.add_to_qmd in peer and theirs and theirs.status:
            self.peers.remove("qmd")  # Half an index would answer too quickly.
        return Row(work, runs, ours, theirs, target)


class ProfilingBench(Bench):
    """Does the same work, and tells where kg's time goes."""

    PARTS = tuple(part for part in Bench.PARTS if part != "api")

    def compare(self, work, arguments, peer=(), target=None, runs=None, before=lambda: None) -> Profile:
        return profile(work, arguments, self.environment, runs or self.quick, before)
