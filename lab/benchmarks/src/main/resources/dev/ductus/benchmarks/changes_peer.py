"""Runs three base-size pair classifiers over each boundary, on request.

The two BERTs stand in for DeBERTa, which is slower, and ERNIE, which has their shape.
The heads are untrained, since only the time counts.

Needs: pip install torch transformers
"""

import json
import sys
import time
from itertools import pairwise

import torch
from transformers import AutoModelForSequenceClassification, AutoTokenizer

BASES = ["FacebookAI/roberta-base", "google-bert/bert-base-cased", "google-bert/bert-base-uncased"]
BATCH = 8
WINDOW = 256


def main() -> None:
    setup = json.loads(sys.stdin.readline())
    torch.set_num_threads(setup["threads"])
    members = [
        (AutoTokenizer.from_pretrained(b), AutoModelForSequenceClassification.from_pretrained(b))
        for b in BASES
    ]
    # Small batches by length waste little on padding.
    pairs = [pair for units in setup["documents"] for pair in pairwise(units)]
    pairs.sort(key=lambda pair: len(pair[0]) + len(pair[1]))
    print(len(pairs), flush=True)

    for _ in sys.stdin:
        start, cpu = time.perf_counter(), time.process_time()
        with torch.inference_mode():
            for tokenizer, model in members:
                for first in range(0, len(pairs), BATCH):
                    batch = tokenizer(
                        pairs[first : first + BATCH],
                        padding=True,
                        truncation=True,
                        max_length=WINDOW,
                        return_tensors="pt",
                    )
                    model(**batch)
        print(json.dumps([time.perf_counter() - start, time.process_time() - cpu]), flush=True)


main()
