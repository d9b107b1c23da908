"""Times XGBoost and LightGBM, binning included, up to their first round within the margin of our penalty.

Both get our matrix, weights, bin count, column share, learning rate, depth, regularisation and decision rule.
"""

import json
import statistics
import sys
import time

import lightgbm
import numpy as np
import xgboost

job = json.loads(sys.argv[1])
ours, classes, decision = job["settings"], job["classes"], job["decision"]


def load(ending, dtype):
    return np.fromfile(f"{job['path']}.{ending}", dtype)


labels, weights = load("labels", np.int16), load("weights", np.float32)
values = np.ascontiguousarray(load("values", np.float32).reshape(job["columns"], -1).T)
scored = np.ascontiguousarray(load("scored-values", np.float32).reshape(job["columns"], -1).T)
truth, costs = load("scored-labels", np.int16), np.array(job["costs"])


def penalty(margins):
    probabilities = np.exp(margins - margins.max(1, keepdims=True))
    shares = (probabilities / decision["classWeights"]) ** (1 / decision["temperature"])
    return -costs[truth, ((shares * decision["gains"]) @ costs).argmin(1)].mean()


def fit_xgboost(rounds, is_done=None):
    settings = dict(
        objective="multi:softprob",
        num_class=classes,
        max_depth=ours["maxDepth"],
        # XGBoost doubles the softmax hessian, so these give the same steps as ours.
        eta=2 * ours["learningRate"],
        reg_lambda=2 * ours["l2"],
        min_child_weight=2 * ours["minHessian"],
        max_delta_step=ours["maxStep"] / 2,
        colsample_bytree=ours["columnShare"],
        max_bin=ours["bins"],
        nthread=job["threads"],
    )
    data = xgboost.QuantileDMatrix(values, labels, weight=weights, max_bin=ours["bins"], nthread=job["threads"])
    if not is_done:
        return xgboost.train(settings, data, rounds)
    held = xgboost.DMatrix(scored)
    model = xgboost.Booster(settings, [data, held])
    for at in range(rounds):
        model.update(data, at)
        if is_done(model.predict(held, output_margin=True)):
            break


def fit_lightgbm(rounds, is_done=None):
    settings = dict(
        objective="multiclass",
        num_class=classes,
        max_depth=ours["maxDepth"],
        num_leaves=2 ** ours["maxDepth"],
        learning_rate=ours["learningRate"],
        lambda_l2=ours["l2"],
        min_sum_hessian_in_leaf=ours["minHessian"],
        max_delta_step=ours["maxStep"],
        feature_fraction=ours["columnShare"],
        max_bin=ours["bins"] - 1,
        num_threads=job["threads"],
        verbose=-1,
    )
    data = lightgbm.Dataset(values, labels, weight=weights)
    if not is_done:
        return lightgbm.train(settings, data, rounds)
    model = lightgbm.Booster(settings, data)
    margins = 0
    for at in range(rounds):
        model.update()
        margins = margins + model.predict(scored, start_iteration=at, num_iteration=1, raw_score=True)
        if is_done(margins):
            break


def first_round(fit):
    """The first round at the goal or, where it is not reached in as many rounds as ours, the best."""
    scores = []

    def is_done(margins):
        scores.append(penalty(margins))
        return scores[-1] >= job["goal"]

    fit(ours["rounds"], is_done)
    return int(np.argmax(scores)) + 1, bool(max(scores) >= job["goal"])


def measure(name, fit):
    rounds, reached = first_round(fit)
    seconds = []
    for _ in range(job["runs"]):
        start = time.perf_counter()
        fit(rounds)
        seconds.append(time.perf_counter() - start)
    return {"name": name, "rounds": rounds, "reached": reached, "seconds": statistics.median(seconds)}


print(json.dumps([measure("XGBoost", fit_xgboost), measure("LightGBM", fit_lightgbm)]))
