"""Masks texts of the EBG corpus, and has five attackers, built apart from Ductus, name the writer.

pip install scikit-learn
python lab/evaluation/src/main/python/attack_masking.py EBG WORK ./ductus mask --author {} --classic

The arguments after WORK are the masking command, where {} is the folder of known texts. Masked
texts are kept in WORK, so give each setting its own.
"""

import re
import subprocess
import sys
from collections import Counter
from collections.abc import Callable
from pathlib import Path

import numpy as np
from sklearn.feature_extraction.text import TfidfVectorizer
from sklearn.neighbors import NearestCentroid
from sklearn.pipeline import Pipeline, make_pipeline, make_union
from sklearn.preprocessing import FunctionTransformer, Normalizer, StandardScaler
from sklearn.svm import LinearSVC

TEXTS_AN_AUTHOR = 2
WORD = r"[^\W\d_]+(?:['’][^\W\d_]+)?"


def read(file: Path) -> str:
    try:
        return file.read_text("utf-8-sig")
    except UnicodeDecodeError:
        return file.read_text("cp1252", "replace")


def sources(file: Path) -> set[str]:
    return set(file.stem.split("_")[2:])


def split(author: Path) -> tuple[list[Path], list[Path]]:
    """Returns texts to mask, and the known texts, which come from other source documents."""
    files = sorted(f for f in author.iterdir() if re.fullmatch(r"[a-z]+(_\d+){2,}", f.stem))

    def known(chosen: list[Path]) -> list[Path]:
        return [f for f in files if not any(sources(f) & sources(one) for one in chosen)]

    runs = [files[i : i + TEXTS_AN_AUTHOR] for i in range(len(files) - TEXTS_AN_AUTHOR + 1)]
    chosen = max(runs, key=lambda run: len(known(run)))
    # An author with one source document stays a suspect, and is not masked.
    return (chosen, known(chosen)) if known(chosen) else ([], files)


def counts(**options: object) -> Pipeline:
    """Relative frequencies, standardised."""
    dense = FunctionTransformer(lambda rows: rows.toarray())
    return make_pipeline(
        TfidfVectorizer(use_idf=False, norm="l1", **options), dense, StandardScaler()
    )


def attackers(texts: list[str]) -> dict[str, Pipeline]:
    uses = Counter(word for text in texts for word in re.findall(WORD, text.lower()))
    common = {word for word, _ in uses.most_common(300)}

    def hide_topic(text: str) -> str:
        return re.sub(WORD, lambda m: m[0] if m[0].lower() in common else "*" * len(m[0]), text)

    def grams(prepare: Callable[[str], str]) -> TfidfVectorizer:
        options = {"analyzer": "char", "ngram_range": (1, 4), "min_df": 2, "sublinear_tf": True}
        return TfidfVectorizer(preprocessor=prepare, **options)

    writeprints = make_union(
        counts(analyzer="char", lowercase=False, max_features=90),
        counts(analyzer="char", ngram_range=(2, 3), max_features=200),
        counts(token_pattern=WORD, max_features=150),
        counts(analyzer=lambda text: [str(len(word)) for word in re.findall(WORD, text)]),
    )
    return {
        "character n-grams": make_pipeline(grams(str), LinearSVC(C=10)),
        "topic-masked n-grams": make_pipeline(grams(hide_topic), LinearSVC(C=10)),
        "common words": make_pipeline(
            counts(token_pattern=WORD, max_features=300), Normalizer(), LinearSVC()
        ),
        "cosine Delta": make_pipeline(
            counts(token_pattern=WORD, max_features=500), Normalizer(), NearestCentroid()
        ),
        "Writeprints": make_pipeline(writeprints, Normalizer(), LinearSVC()),
    }


def mask(author: Path, work: Path, command: list[str]) -> list[str]:
    chosen, known = split(author)
    for folder, files in (("texts", chosen), ("known", known)):
        (work / folder).mkdir(parents=True, exist_ok=True)
        for file in files:
            (work / folder / file.name).write_text(read(file), "utf-8")
    batch = ["-i", work / "texts", "-o", work / "masked", "--allow-partial"]
    parts = [part.replace("{}", str(work / "known")) for part in command]
    if not all((work / "masked" / file.name).exists() for file in chosen):
        subprocess.run([*parts, *batch], check=True, capture_output=True)
    return [read(work / "masked" / file.name) for file in chosen]


def change(before: str, after: str) -> float:
    old, new = (Counter(re.findall(WORD, text.lower())) for text in (before, after))
    return (max(old.total(), new.total()) - (old & new).total()) / old.total()


def main(corpus: Path, work: Path, command: list[str]) -> None:
    authors = sorted(folder for folder in corpus.iterdir() if folder.is_dir())
    known = [(author.name, read(file)) for author in authors for file in split(author)[1]]
    truth = np.array([author.name for author in authors for _ in split(author)[0]])
    plain = [read(file) for author in authors for file in split(author)[0]]
    masked = [text for author in authors for text in mask(author, work / author.name, command)]
    names, texts = map(list, zip(*known, strict=True))
    rows = []
    for name, attacker in attackers(texts).items():
        attacker.fit(texts, names)
        rows.append([np.mean(attacker.predict(some) == truth) for some in (plain, masked)])
        print(f"{name:22}{rows[-1][0]:6.0%}{rows[-1][1]:6.0%}")
    before, after = np.mean(rows, axis=0)
    changed = np.mean([change(*pair) for pair in zip(plain, masked, strict=True)])
    print(
        f"{'mean':22}{before:6.1%}{after:6.1%}\n{len(plain)} texts, {changed:.1%} of words changed"
    )


if __name__ == "__main__":
    main(Path(sys.argv[1]), Path(sys.argv[2]), sys.argv[3:])
