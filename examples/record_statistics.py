"""Who wins, and how long games take: python record_statistics.py FOLDER_OF_RECORDS"""

import sys
from collections import Counter
from pathlib import Path
from statistics import median

import jungletable as jt

if len(sys.argv) != 2 or not Path(sys.argv[1]).is_dir():
    sys.exit(__doc__)
games, wins, lengths = Counter[str](), dict[str, float](), []
for file in sorted(Path(sys.argv[1]).glob("*.txt")):
    try:
        record = jt.read_record(file)
    except jt.Refusal as error:
        print(f"skipped: {error}", file=sys.stderr)
        continue
    if winners := record.state().winners:
        lengths.append(len(record.moves))
        for seat, name in enumerate(record.names or record.seats):
            games[name] += 1
            wins[name] = wins.get(name, 0) + (seat in winners) / len(winners)

print(f"{len(lengths)} finished games, with a median of {median(lengths or [0]):g} moves")
for name, count in games.most_common():
    print(f"{name!r}: {wins[name] / count:.0%} of {count}")
