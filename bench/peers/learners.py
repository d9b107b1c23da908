"""Fits one native learner with our rounds, depth, rate, bins and sampling of columns; prints its time and calls."""

import json
import sys
import time

import numpy as np

job = json.loads(sys.argv[1])
ours, threads = job["settings"], job["threads"]


def load(name):
    labels = np.fromfile(f"{job['stem']}-{name}.i16", np.int16)
    return np.fromfile(f"{job['stem']}-{name}.f32", np.float32).reshape(-1, len(labels)).T, labels


def boosting():
    return dict(
        n_estimators=ours["rounds"],
        learning_rate=ours["learningRate"],
        max_depth=ours["maxDepth"],
        reg_lambda=ours["l2"],
        min_child_weight=ours["minHessian"],
        max_delta_step=ours["maxStep"],
        colsample_bytree=ours["columnShare"],
        max_bin=64,
        n_jobs=threads,
    )


def boosted():
    from xgboost import XGBClassifier

    return XGBClassifier(**boosting())


def leafwise():
    from lightgbm import LGBMClassifier

    return LGBMClassifier(**boosting(), num_leaves=ours["maxLeaves"], verbose=-1)


def symmetric():
    from catboost import CatBoostClassifier

    # Plain boosting is CatBoost's default, and faster than its ordered mode.
    return CatBoostClassifier(
        loss_function="MultiClass",
        iterations=ours["rounds"],
        learning_rate=ours["learningRate"],
        depth=ours["maxDepth"],
        rsm=ours["columnShare"],
        border_count=63,
        thread_count=threads,
        verbose=0,
        allow_writing_files=False,
    )


def forest():
    from sklearn.ensemble import RandomForestClassifier

    return RandomForestClassifier(
        ours["trees"],
        min_samples_leaf=ours["minLeafRows"],
        max_samples=min(len(labels), ours["sampleRows"]),
        n_jobs=threads,
        random_state=1,
    )


def svm():
    from sklearn.impute import SimpleImputer
    from sklearn.pipeline import make_pipeline
    from sklearn.preprocessing import StandardScaler
    from sklearn.svm import SVC

    return make_pipeline(StandardScaler(), SimpleImputer(), SVC(C=ours["cost"], gamma="auto"))


values, labels = load("train")
if job["learner"] == "svm":
    kept = np.random.default_rng(1).permutation(len(labels))[: ours["sampleRows"]]
    values, labels = values[kept], labels[kept]
classes, positions = np.unique(labels, return_inverse=True)
model = globals()[job["learner"]]()
start = time.perf_counter()
model.fit(values, positions)
seconds = time.perf_counter() - start
print(json.dumps({"seconds": seconds, "calls": classes[model.predict(load("test")[0]).ravel()].tolist()}))
