"""Predicts an exported feature matrix with an exported model; prints the largest gap from our probabilities."""

import json
import sys

import numpy as np
import pandas as pd
import xgboost

files = json.loads(sys.argv[1])
features = pd.read_csv(files["features"]).drop(columns=["WELL", "DEPTH"])
native = xgboost.Booster(model_file=files["model"]).predict(xgboost.DMatrix(features))
ours = np.fromfile(files["ours"], np.float32).reshape(-1, len(features)).T
print(json.dumps({"gap": float(np.abs(native - ours).max()), "version": xgboost.__version__}))
