"""Times XGBoost's inplace_predict on our exported model, with the matrix in the row order that it likes best."""

import json
import statistics
import sys
import time

import numpy as np
import xgboost

job = json.loads(sys.argv[1])
values = np.ascontiguousarray(np.fromfile(f"{job['path']}.values", np.float32).reshape(job["columns"], -1).T)
model = xgboost.Booster({"nthread": job["threads"]}, model_file=f"{job['path']}.json")
seconds = []
for _ in range(job["runs"]):
    start = time.perf_counter()
    model.inplace_predict(values, validate_features=False)
    seconds.append(time.perf_counter() - start)
print(json.dumps({"name": f"XGBoost {xgboost.__version__}", "seconds": statistics.median(seconds)}))
