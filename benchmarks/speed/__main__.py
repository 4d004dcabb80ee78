"""Every speed figure beside its baseline, in one run: python -m benchmarks.speed DATA"""

import argparse
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.speed import building, paths, scale, turns
from benchmarks.speed.run import Run

MEASURES = {"build": building.measure, "turns": turns.measure, "paths": paths.measure, "scale": scale.measure}

parser = argparse.ArgumentParser(description=__doc__)
parser.add_argument("data", type=Path, help="the folder of public data sets that docs/benchmarks.md lists")
parser.add_argument("--only", nargs="+", choices=MEASURES, default=list(MEASURES))
parser.add_argument("--work", type=Path, help="keep the indexes here, and use those that are there")
arguments = parser.parse_args()
with TemporaryDirectory() as scratch:
    run = Run(arguments.data.resolve(), (arguments.work or Path(scratch)).resolve())
    for name in arguments.only:
        for line in MEASURES[name](run):
            print(line, flush=True)
