"""Writes T5's targets on request, with transformers.

Needs: pip install torch transformers
"""

import json
import sys
import time

import torch
from transformers import AutoTokenizer, T5ForConditionalGeneration

BATCH = 32


def main() -> None:
    setup = json.loads(sys.stdin.readline())
    torch.set_num_threads(setup["threads"])
    tokenizer = AutoTokenizer.from_pretrained(setup["model"])
    model = T5ForConditionalGeneration.from_pretrained(setup["model"])
    texts = setup["texts"]
    # Batches by length, which is the best that a careful user would do.
    order = sorted(range(len(texts)), key=lambda i: len(tokenizer.encode(texts[i])))
    print("{}", flush=True)
    for line in sys.stdin:
        request = json.loads(line)
        size = 1 if request["alone"] else BATCH
        written = [""] * len(texts)
        start, cpu = time.perf_counter(), time.process_time()
        for first in range(0, len(order), size):
            batch = order[first : first + size]
            inputs = tokenizer([texts[i] for i in batch], padding=True, return_tensors="pt")
            ids = model.generate(
                **inputs,
                num_beams=request["beams"],
                length_penalty=0.0,
                max_new_tokens=2 * inputs["input_ids"].shape[1] + 16,
            )
            for i, row in zip(batch, ids.tolist(), strict=True):
                pieces = tokenizer.convert_ids_to_tokens(row[1 : [*row, 1].index(1)])
                written[i] = "".join(pieces).replace("▁", " ").strip()
        times = {"seconds": time.perf_counter() - start, "cpuSeconds": time.process_time() - cpu}
        print(json.dumps(times | {"texts": written}), flush=True)


main()
