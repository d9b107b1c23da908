"""Times pandas.read_csv on the data sections of LAS files, which it is handed without their headers."""

import io
import json
import re
import statistics
import sys
import time

import pandas as pd

sections = []
for path in json.loads(sys.argv[1])["files"]:
    with open(path, "rb") as file:
        sections.append(re.split(rb"(?m)^~A.*\n", file.read())[1])

seconds = []
for _ in range(7):
    start = time.perf_counter()
    rows = sum(len(pd.read_csv(io.BytesIO(section), sep=r"\s+", header=None)) for section in sections)
    seconds.append(time.perf_counter() - start)

print(json.dumps({"seconds": statistics.median(seconds), "rows": rows}))
