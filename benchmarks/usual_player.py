"""What the median player does in an hour, which `profiles derive` compares a player with.

python benchmarks/usual_player.py WORLD...
"""

import sys
from contextlib import suppress
from pathlib import Path
from statistics import median

from minewright.curriculum.selection.derivation import ACTIVITIES
from minewright.curriculum.selection.player_stats import read_stats, stats_files
from minewright.errors import BadInputError

LEAST_HOURS = 2

players = []
for world in sys.argv[1:]:
    for file in stats_files(Path(world)):
        with suppress(BadInputError):
            players.append(read_stats(file))
players = [player for player in players if player.hours >= LEAST_HOURS]
print(f"{len(players)} players with {LEAST_HOURS} hours or more")
for interest, activity in ACTIVITIES.items():
    rate = median(activity.amount(player) / player.hours for player in players)
    print(f"{interest:12} {rate:8.1f} an hour; in use: {activity.usual:g}")
