"""Search in libraries of Voyager's: python benchmarks/retrieval_voyager.py LIBRARY...

The queries in voyager_queries.tsv are model-written and model-labelled, from the skills' names alone. Each
has a pattern for the skills that answer it, and is asked of each library that holds one.
"""

import csv
import re
import sys
import tempfile
from pathlib import Path

from minewright import Library

with Path(__file__).with_name("voyager_queries.tsv").open(encoding="utf-8") as file:
    rows = list(csv.DictReader(file, delimiter="\t"))
for path in sys.argv[1:]:
    with tempfile.TemporaryDirectory() as folder:
        library, ranks = Library.open_or_create(folder), []
        library.import_from(path)
        for row in rows:
            found = [skill.name for skill in library.search(row["query"], 1000)]
            if right := [rank for rank, name in enumerate(found, 1) if re.fullmatch(row["skills"], name)]:
                ranks.append(right[0])
                if right[0] > 5:
                    print(f"  number {right[0]} for {row['query']!r}, after {found[:3]}")
        top = sum(rank <= 5 for rank in ranks)
        print(f"{path}: {top} of {len(ranks)} in the top five, {ranks.count(1)} first")
