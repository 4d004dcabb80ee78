"""Every quality figure beside its baseline: python -m benchmarks.quality DATA"""

import argparse
from pathlib import Path

from benchmarks.quality import aspects, hotels, personal, quotes, reading
from benchmarks.quality.bench import Bench

MEASURES = {
    "scores": aspects.measure,
    "quotes": quotes.measure,
    "aspects": reading.measure_aspects,
    "polarity": reading.measure_polarity,
    "stars": reading.measure_stars,
    "personal": personal.measure,
    "hotels": hotels.measure,
}

parser = argparse.ArgumentParser(description=__doc__)
parser.add_argument("data", type=Path, help="the folder of public data sets that docs/benchmarks.md lists")
parser.add_argument("--only", nargs="+", choices=MEASURES, default=list(MEASURES))
arguments = parser.parse_args()
bench = Bench(arguments.data)
for name in arguments.only:
    for line in MEASURES[name](bench):
        print(line, flush=True)
