"""Writes invented texts, and what other programs make of them, for StylometryOracleTest.

bitig counts the words and gives the Deltas, min-max and Zeta. SciPy gives the other distances,
the linkages and the log-likelihood, and scikit-learn the principal components. bitig scales Eder's
and Argamon's Delta otherwise than stylo does, so those two are converted here.

Needs: pip install bitig==0.3.1
Run:   python make_stylometry_oracle.py ../resources/stylometry-oracle.json
"""

import json
import random
import sys
from pathlib import Path

import numpy as np
from bitig.corpus import Corpus, Document
from bitig.features import MFWExtractor
from bitig.forensic import GeneralImpostors
from bitig.methods.delta import ArgamonLinearDelta, BurrowsDelta, CosineDelta, EderDelta
from bitig.methods.zeta import ZetaClassic
from scipy.cluster.hierarchy import linkage
from scipy.spatial.distance import pdist, squareform
from scipy.stats import power_divergence, zscore
from sklearn.decomposition import PCA, KernelPCA

VOCABULARY = """the of and to a in that it was he for with as his on be at by had not this but from
or have an they which one were all there would their been has when who will more no if out so what
up about into than them can only other some could these two may then do first any my now such"""
WORDS = VOCABULARY.split()
FEATURES = 30
SEGMENT = 40


def invent() -> dict[str, str]:
    draw = random.Random(22)
    texts = {}
    for author in ("a", "b"):
        taste = [draw.uniform(0.3, 3) / (rank + 3) for rank in range(len(WORDS))]
        for number in range(4):
            length = draw.randrange(130, 220)
            texts[f"{author}_{number}"] = " ".join(draw.choices(WORDS, taste, k=length))
    return texts


def delta(method: type, z: np.ndarray) -> np.ndarray:
    """Each text is a class of its own, so the distances to the centroids are those to the texts."""
    return -method().fit(z, np.arange(len(z))).decision_function(z)


def distances(percent: np.ndarray, z: np.ndarray) -> dict[str, np.ndarray]:
    burrows = delta(BurrowsDelta, z)
    alike = GeneralImpostors(similarity="minmax")._similarity_to_many
    return {
        "burrows": burrows,
        # bitig weighs rank r by (n - r + 1) / n and takes the mean; stylo adds 1 / n, and sums.
        "eder": delta(EderDelta, z) * (FEATURES + 1) / 2 + burrows,
        "argamon": delta(ArgamonLinearDelta, z) / FEATURES,
        "cosine": delta(CosineDelta, z),
        "minmax": np.array([1 - alike(row, percent) for row in percent]),
        "simple": squareform(pdist(np.sqrt(percent), "cityblock")),
        "manhattan": squareform(pdist(percent, "cityblock")),
        "euclidean": squareform(pdist(percent, "euclidean")),
    }


def heights(pairs: np.ndarray) -> dict[str, list[float]]:
    found = {m: linkage(pairs, m)[:, 2].tolist() for m in ("average", "complete", "single")}
    # SciPy squares the distances for Ward's rule, and R's ward.D does not.
    return found | {"ward": (linkage(np.sqrt(pairs), "ward")[:, 2] ** 2).tolist()}


def zeta(texts: dict[str, str]) -> dict[str, float]:
    segments = [
        Document(f"{name}{at}", " ".join(words[at : at + SEGMENT]), {"author": name[0]})
        for name, words in ((name, text.split()) for name, text in texts.items())
        for at in range(0, len(words) - SEGMENT + 1, SEGMENT)
    ]
    method = ZetaClassic(group_by="author", group_a="a", group_b="b", min_df=1, top_k=len(WORDS))
    tables = method.fit_transform(Corpus(segments)).tables
    return {row.word: row.zeta for table in tables for row in table.itertuples()}


def keyness(texts: dict[str, str]) -> dict[str, float]:
    sides = [" ".join(t for name, t in texts.items() if name[0] == a).split() for a in "ab"]
    sizes = np.array([len(side) for side in sides])
    found = {}
    for word in sorted({*sides[0], *sides[1]}):
        seen = np.array([side.count(word) for side in sides])
        expected = seen.sum() * sizes / sizes.sum()
        size = power_divergence(seen, expected, lambda_="log-likelihood").statistic
        found[word] = float(np.copysign(size, seen[0] - expected[0]))
    return found


def main() -> None:
    texts = invent()
    corpus = Corpus([Document(name, text) for name, text in texts.items()])
    counts = MFWExtractor(n=FEATURES, scale="none").fit_transform(corpus)
    percent = 100 * counts.X / [[len(text.split())] for text in texts.values()]
    z = zscore(percent, ddof=1)
    matrices = distances(percent, z)
    pca = PCA(2).fit(z)
    oracle = {
        "texts": texts,
        "features": counts.feature_names,
        "distances": {
            name: squareform(matrix, checks=False).tolist() for name, matrix in matrices.items()
        },
        "heights": heights(squareform(matrices["burrows"], checks=False)),
        "pca": pca.transform(z).tolist(),
        "loadings": (pca.components_.T * np.sqrt(pca.explained_variance_)).tolist(),
        "mds": KernelPCA(2, kernel="precomputed")
        .fit_transform(-(matrices["burrows"] ** 2) / 2)
        .tolist(),
        "segment": SEGMENT,
        "zeta": zeta(texts),
        "keyness": keyness(texts),
    }
    Path(sys.argv[1]).write_text(json.dumps(oracle) + "\n", encoding="utf-8")


if __name__ == "__main__":
    main()
