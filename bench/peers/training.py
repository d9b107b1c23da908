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


def penalty(probabilities):
    shares = (probabilities / decision["classWeights"]) ** (1 / decision["temperature"])
    return -costs[truth, ((shares * decision["gains"]) @ costs).argmax(1)].mean()


def fit_xgboost(rounds):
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
    model = xgboost.train(settings, data, rounds)
    return lambda upto: model.inplace_predict(scored, iteration_range=(0, upto))


def fit_lightgbm(rounds):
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
    model = lightgbm.train(settings, lightgbm.Dataset(values, labels, weight=weights), rounds)
    return lambda upto: model.predict(scored, num_iteration=upto)


def first_round(fit):
    """The first round at the goal, or the best of twice our rounds."""
    scores = []
    for most in (ours["rounds"] // 2, 2 * ours["rounds"]):
        predict = fit(most)
        for rounds in range(len(scores) + 1, most + 1):
            scores.append(penalty(predict(rounds)))
            if scores[-1] >= job["goal"]:
                return rounds, True
    return int(np.argmax(scores)) + 1, False


def measure(name, fit):
    rounds, reached = first_round(fit)
    seconds = []
    for _ in range(job["runs"]):
        start = time.perf_counter()
        fit(rounds)
        seconds.append(time.perf_counter() - start)
    return {"name": name, "rounds": rounds, "reached": reached, "seconds": statistics.median(seconds)}


print(json.dumps([measure("XGBoost", fit_xgboost), measure("LightGBM", fit_lightgbm)]))
