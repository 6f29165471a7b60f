"""Scores comments on request, with toxic-bert in PyTorch.

Needs: pip install torch transformers
"""

import json
import sys
import time

import torch
from transformers import AutoModelForSequenceClassification, AutoTokenizer

MODEL = "unitary/toxic-bert"
BATCH = 32


def main() -> None:
    torch.set_num_threads(1)
    tokenizer = AutoTokenizer.from_pretrained(MODEL)
    model = AutoModelForSequenceClassification.from_pretrained(MODEL)
    # Batches by length, which is the best that a careful user would do.
    texts = sorted(json.loads(sys.stdin.readline())["texts"], key=len)
    print("{}", flush=True)
    for line in sys.stdin:
        size = 1 if json.loads(line)["alone"] else BATCH
        start, cpu = time.perf_counter(), time.process_time()
        with torch.inference_mode():
            for first in range(0, len(texts), size):
                batch = texts[first : first + size]
                model(**tokenizer(batch, padding=True, truncation=True, return_tensors="pt"))
        times = {"seconds": time.perf_counter() - start, "cpuSeconds": time.process_time() - cpu}
        print(json.dumps(times), flush=True)


main()
