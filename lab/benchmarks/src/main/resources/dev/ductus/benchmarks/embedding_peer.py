"""Embeds texts on request, with sentence-transformers and with onnxruntime.

Needs: pip install sentence-transformers onnxruntime
"""

import json
import sys
import time
from collections.abc import Callable

import numpy as np
import onnxruntime
import torch
from huggingface_hub import hf_hub_download
from sentence_transformers import SentenceTransformer
from tokenizers import Tokenizer

BATCH = 32
Encoder = Callable[[list[str]], np.ndarray]


def exported(model: str, file: str, threads: int) -> Encoder:
    """Batches by length in tokens, which is the best that a careful user would do."""
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = threads
    session = onnxruntime.InferenceSession(hf_hub_download(model, file), options)
    tokenizer = Tokenizer.from_file(hf_hub_download(model, "tokenizer.json"))
    tokenizer.no_padding()
    tokenizer.no_truncation()
    wanted = [each.name for each in session.get_inputs()]

    def encode(texts: list[str]) -> np.ndarray:
        ids = [encoding.ids for encoding in tokenizer.encode_batch(texts)]
        order = np.argsort([-len(row) for row in ids])
        means = []
        for start in range(0, len(order), BATCH):
            rows = [ids[i] for i in order[start : start + BATCH]]
            grid = np.zeros((len(rows), len(rows[0])), np.int64)
            mask = np.zeros_like(grid)
            for i, row in enumerate(rows):
                grid[i, : len(row)] = row
                mask[i, : len(row)] = 1
            feed = {"input_ids": grid, "attention_mask": mask, "token_type_ids": 0 * grid}
            states = session.run(None, {name: feed[name] for name in wanted})[0]
            shares = (mask / mask.sum(1, keepdims=True)).astype(np.float32)
            means.append((shares[:, None] @ states)[:, 0])
        return np.concatenate(means)[np.argsort(order)]

    return encode


def main() -> None:
    setup = json.loads(sys.stdin.readline())
    onnxruntime.disable_telemetry_events()
    torch.set_num_threads(setup["threads"])
    model = SentenceTransformer(setup["model"], device="cpu")
    encoders: dict[str, Encoder] = {
        "sentence-transformers": lambda texts: model.encode(texts, batch_size=BATCH)
    }
    if setup["export"]:
        for name, file in [("full", "model.onnx"), ("int8", "model_quantized.onnx")]:
            encoder = exported(setup["export"], f"onnx/{file}", setup["threads"])
            encoders[f"onnxruntime {name}"] = encoder
    print(json.dumps(list(encoders)), flush=True)

    for line in sys.stdin:
        start, cpu = time.perf_counter(), time.process_time()
        vectors = encoders[json.loads(line)["run"]](setup["texts"])
        times = {"seconds": time.perf_counter() - start, "cpuSeconds": time.process_time() - cpu}
        print(json.dumps(times | {"vectors": vectors.tolist()}), flush=True)


main()
