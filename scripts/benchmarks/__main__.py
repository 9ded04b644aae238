"""Time every kg command, and the Python API, beside the peers that are on PATH (qmd, foam)."""

import argparse
import os
import platform
import shutil
import tempfile
from pathlib import Path

from benchmarks import profiles, timing
from benchmarks.commands import Bench, ProfilingBench
from benchmarks.generator import generate

_GENERATED = ("50", "6500", "65000", "50zh", "6500zh", "65000zh")
_PEERS = ("qmd", "foam")


def main() -> None:
    parser = argparse.ArgumentParser("scripts/bench", description=__doc__)
    parser.add_argument(
        "vaults",
        nargs="*",
        default=_GENERATED,
        help="folders, which are copied first, or sizes to generate, such as 6500 or 6500zh (default: %(default)s)",
    )
    parser.add_argument(
        "--runs", type=int, help="runs of a quick command (7, or 3 from 20,000 notes); slow ones get a third as many"
    )
    parser.add_argument("--only", action="append", choices=Bench.PARTS, help="time only this part; may be repeated")
    parser.add_argument("--profile", action="store_true", help="instead, split kg's CPU time by library and layer")
    parser.add_argument("--no-peers", action="store_true", help="time kg alone")
    parser.add_argument("--page", metavar="VAULT", help="instead, weigh this vault's page and time pages in Chromium")
    parser.add_argument("--physics", action="store_true", help="with --page, time pyvis's physics too: some minutes")
    options = parser.parse_args()
    print(f"{platform.machine()}, {os.cpu_count()} cores, Python {platform.python_version()}")
    if options.page:
        from benchmarks.page import time_page

        time_page(options.page, options.physics)
        return
    kind, header = (ProfilingBench, profiles.HEADER) if options.profile else (Bench, timing.HEADER)
    parts = [part for part in kind.PARTS if part in (options.only or kind.PARTS)]
    for name in options.vaults:
        with tempfile.TemporaryDirectory() as scratch:
            vault = Path(scratch, "vault")
            if os.path.isdir(name):
                shutil.copytree(name, vault, copy_function=shutil.copyfile, ignore=shutil.ignore_patterns(".git"))
            elif name.removesuffix("zh").isdigit():
                generate(vault, int(name.removesuffix("zh")), is_chinese=name.endswith("zh"))
            else:
                parser.error(f"{name} is neither a folder nor a size")
            bench = kind(vault, options.runs, () if options.no_peers else _PEERS)
            megabytes = sum(note.stat().st_size for note in bench.notes) / 1e6
            print(f"\n{Path(name).name}: {len(bench.notes):,} notes, {megabytes:.1f} MB\n\n{header}")
            for row in bench.rows(parts):
                print(row, flush=True)


main()
