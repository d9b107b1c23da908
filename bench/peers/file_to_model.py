"""pandas, features like ours, and LightGBM for 100 rounds on every sixth row. With folds, scores that by well."""

import json
import sys
import time

start = time.perf_counter()

import lightgbm
import numpy as np
import pandas as pd

job = json.loads(sys.argv[1])
MAIN = ["GR", "RHOB", "NPHI", "DTC", "RDEP", "PEF", "RMED"]
MINOR = ["CALI", "RSHA", "SP", "DRHO", "DTS", "RXO", "DCAL"]

table = pd.read_csv(job["table"], sep=";")
for curve in ["RDEP", "RMED", "RSHA", "RXO"]:
    table[curve] = np.log10(table[curve].where(table[curve] > 0))
columns = {curve: table[curve] for curve in ["DEPTH_MD", *MAIN, *MINOR]}
columns["separation"] = table.NPHI - (2.71 - table.RHOB) / 1.71
columns["impedance"] = table.RHOB / table.DTC
columns["m"] = (189 - table.DTC) / (table.RHOB - 1)
columns["n"] = (1 - table.NPHI) / (table.RHOB - 1)
columns["vp_vs"] = table.DTS / table.DTC
columns["washout"] = table.CALI - table.BS
columns["missing"] = table[MAIN + MINOR].isna().sum(axis=1)
wells = table.groupby("WELL", sort=False)


def running(curve, rows):
    return wells[curve].rolling(rows, center=True, min_periods=1)


for curve in MAIN:
    columns[f"{curve}_rank"] = wells[curve].rank(pct=True)
    columns[f"{curve}_slope"] = wells[curve].diff()
    columns[f"{curve}_spread"] = running(curve, 33).std().to_numpy()
    for rows in (7, 33, 197):
        columns[f"{curve}_{rows}"] = table[curve] - running(curve, rows).mean().to_numpy()
low, high = (running("GR", 329).quantile(share).to_numpy() for share in (0.05, 0.95))
columns["shale_index"] = (table.GR - low) / (high - low)
values = pd.DataFrame(columns).to_numpy(np.float32)
classes, labels = np.unique(table[job["label"]], return_inverse=True)


def fit(rows):
    settings = dict(
        objective="multiclass",
        num_class=len(classes),
        max_bin=63,
        feature_fraction=0.3,
        # Without these, rare classes make LightGBM's steps diverge.
        lambda_l2=10,
        max_delta_step=2,
        num_threads=job["threads"],
        verbose=-1,
    )
    return lightgbm.train(settings, lightgbm.Dataset(values[rows[::6]], labels[rows[::6]]), 100)


if "folds" in job:
    from sklearn.metrics import f1_score

    masks = [table.WELL.isin(names).to_numpy() for names in job["folds"]]
    calls = [fit(np.flatnonzero(~mask)).predict(values[mask]).argmax(1) for mask in masks]
    truth = np.concatenate([labels[mask] for mask in masks])
    print(json.dumps({"weightedF1": f1_score(truth, np.concatenate(calls), average="weighted")}))
else:
    fit(np.arange(len(labels))).save_model(job["out"])
    print(json.dumps({"seconds": time.perf_counter() - start}))
