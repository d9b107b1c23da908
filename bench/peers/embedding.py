"""Times umap-learn and scikit-learn on scaled rows, and scores embeddings with scikit-learn's trustworthiness."""
import json
import sys
import time

import numpy as np
from sklearn.cluster import KMeans
from sklearn.manifold import TSNE, trustworthiness
from umap import UMAP

job = json.loads(sys.argv[1])
THREADS = job["threads"]


def read(file):
    return np.fromfile(file["path"], dtype=np.float32).reshape(-1, file["dimensions"])


def seconds(work):
    start = time.perf_counter()
    work()
    return time.perf_counter() - start


def umap(rows):
    # Unseeded, since a seed holds umap-learn to one thread.
    return UMAP(n_jobs=THREADS).fit_transform(rows)


small, large = read(job["small"]), read(job["large"])
umap(small)  # Compiles it.
print(json.dumps({
    "umap": float(np.median([seconds(lambda: umap(small)) for _ in range(3)])),
    "tsne": seconds(lambda: TSNE(n_jobs=THREADS, random_state=1).fit_transform(small)),
    "large": seconds(lambda: KMeans(job["k"], random_state=1).fit(umap(large))),
    "trust": [trustworthiness(small, read(file), n_neighbors=15) for file in job["embeddings"]],
}))
