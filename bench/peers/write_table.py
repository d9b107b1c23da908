"""Times pandas.to_csv on the table that we wrote, read back without loss."""

import io
import json
import statistics
import sys
import time

import pandas as pd

options = json.loads(sys.argv[1])
table = pd.read_csv(options["file"], float_precision="round_trip")
if options["numbersOnly"]:
    table = table.select_dtypes("number")

seconds = []
for _ in range(3):
    start = time.perf_counter()
    table.to_csv(io.StringIO(), index=False)
    seconds.append(time.perf_counter() - start)
print(json.dumps(statistics.median(seconds)))
