"""Attributes files on request, as each library's own tutorial does.

Each peer imports only its own library, before its clock starts.
Needs: pip install faststylometry scikit-learn
"""

import json
import sys
import time
from pathlib import Path


def read(file: str) -> str:
    return Path(file).read_text(encoding="utf-8", errors="replace")


def delta(known: dict[str, list[str]], questioned: list[str]) -> tuple[float, list[str]]:
    from faststylometry import Corpus, calculate_burrows_delta, tokenise_remove_pronouns_en

    start = time.perf_counter()
    train, test = Corpus(), Corpus()
    for author, files in known.items():
        for file in files:
            train.add_book(author, file, read(file))
    for number, file in enumerate(questioned):
        test.add_book(str(number), "text", read(file))
    train.tokenise(tokenise_remove_pronouns_en)
    test.tokenise(tokenise_remove_pronouns_en)
    nearest = calculate_burrows_delta(train, test, vocab_size=150).idxmin()
    return start, [nearest[f"{number} - text"] for number in range(len(questioned))]


def svm(known: dict[str, list[str]], questioned: list[str]) -> tuple[float, list[str]]:
    from sklearn.feature_extraction.text import TfidfVectorizer
    from sklearn.pipeline import make_pipeline
    from sklearn.svm import LinearSVC

    start = time.perf_counter()
    grams = TfidfVectorizer(
        analyzer="char", ngram_range=(1, 4), lowercase=False, sublinear_tf=True, max_features=20000
    )
    model = make_pipeline(grams, LinearSVC()).fit(
        [read(file) for files in known.values() for file in files],
        [author for author, files in known.items() for _ in files],
    )
    return start, model.predict([read(file) for file in questioned]).tolist()


for line in sys.stdin:
    request = json.loads(line)
    peer = delta if request["peer"] == "faststylometry" else svm
    start, answers = peer(request["known"], request["questioned"])
    print(json.dumps({"seconds": time.perf_counter() - start, "answers": answers}), flush=True)
