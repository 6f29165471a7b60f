"""Writes a Llama-shaped model's greedy replies on request, with transformers or llama.cpp.

Needs: pip install torch transformers gguf onnx onnxruntime, and llama.cpp's llama-server
"""

import json
import socket
import subprocess
import sys
import tempfile
import time
import urllib.error
import urllib.request
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any

import gguf
import numpy as np
import onnx
import onnxruntime
import torch
import transformers as hf

SETUP = json.loads(sys.stdin.readline())
FOLDER = Path(SETUP["folder"])
PROMPTS: list[list[int]] = SETUP["prompts"]
THREADS: int = SETUP["threads"]
LIMIT: int = SETUP["maxTokens"]
CONFIG = hf.AutoConfig.from_pretrained(FOLDER)
LOCAL = urllib.request.build_opener(urllib.request.ProxyHandler({}))


def transformers(model: hf.PreTrainedModel, size: int) -> list[list[int]]:
    """Batches by length, which is the best that a careful user would do."""
    order = sorted(range(len(PROMPTS)), key=lambda i: len(PROMPTS[i]))
    end = CONFIG.eos_token_id
    written: list[list[int]] = [[] for _ in PROMPTS]
    for first in range(0, len(order), size):
        batch = order[first : first + size]
        width = len(PROMPTS[batch[-1]])
        gaps = [width - len(PROMPTS[i]) for i in batch]
        rows = model.generate(
            torch.tensor([[end] * gap + PROMPTS[i] for i, gap in zip(batch, gaps, strict=True)]),
            attention_mask=torch.tensor([[0] * gap + [1] * (width - gap) for gap in gaps]),
            do_sample=False,
            max_new_tokens=LIMIT,
        )
        for i, row in zip(batch, rows[:, width:].tolist(), strict=True):
            written[i] = row[: [*row, end].index(end)]
    return written


def write_gguf(model: hf.PreTrainedModel, file: Path) -> None:
    """Saves the weights as Q8_0. Prompts go as ids, so the tokenizer's kind does not matter."""
    out = gguf.GGUFWriter(file, "llama")
    out.add_block_count(CONFIG.num_hidden_layers)
    out.add_context_length(CONFIG.max_position_embeddings)
    out.add_embedding_length(CONFIG.hidden_size)
    out.add_feed_forward_length(CONFIG.intermediate_size)
    out.add_head_count(CONFIG.num_attention_heads)
    out.add_head_count_kv(CONFIG.num_key_value_heads)
    out.add_layer_norm_rms_eps(CONFIG.rms_norm_eps)
    out.add_rope_freq_base(CONFIG.rope_parameters["rope_theta"])
    pieces = json.loads((FOLDER / "tokenizer.json").read_text())["model"]
    out.add_tokenizer_model("gpt2")
    out.add_tokenizer_pre("smollm")
    out.add_token_list(sorted(pieces["vocab"], key=pieces["vocab"].get))
    out.add_token_merges([m if isinstance(m, str) else " ".join(m) for m in pieces["merges"]])
    out.add_eos_token_id(CONFIG.eos_token_id)
    names = gguf.get_tensor_name_map(gguf.MODEL_ARCH.LLAMA, CONFIG.num_hidden_layers)
    for name, parameter in model.named_parameters():
        values = parameter.numpy()
        if "q_proj" in name or "k_proj" in name:
            # llama.cpp turns neighbouring columns, where transformers pairs a head's halves.
            halves = values.reshape(-1, 2, CONFIG.head_dim // 2, values.shape[1])
            values = halves.swapaxes(1, 2).reshape(values.shape)
        kind = gguf.GGMLQuantizationType.Q8_0 if values.ndim == 2 else gguf.GGMLQuantizationType.F32
        stored = gguf.quantize(values, kind)
        out.add_tensor(names.get_name(name, try_suffixes=[".weight"]), stored, raw_dtype=kind)
    out.write_header_to_file()
    out.write_kv_data_to_file()
    out.write_tensors_to_file()
    out.close()


def complete(port: int, prompt: list[int], limit: int) -> list[int]:
    body = {"prompt": prompt, "n_predict": limit, "return_tokens": True}
    body |= {"samplers": ["top_k"], "top_k": 1}
    with LOCAL.open(f"http://127.0.0.1:{port}/completion", json.dumps(body).encode()) as answer:
        return [token for token in json.load(answer)["tokens"] if token != CONFIG.eos_token_id]


def llama_cpp(file: Path, slots: int) -> tuple[float, list[list[int]]]:
    """Starts a server for each round, so that it has no earlier prompts in its cache."""
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    context = slots * (max(map(len, PROMPTS)) + LIMIT)
    options = f"--host 127.0.0.1 --port {port} -t {THREADS} -np {slots} -c {context} --cache-ram 0"
    command = [SETUP["server"], "-m", str(file), "--log-disable", *options.split()]
    with subprocess.Popen(command, stdout=subprocess.DEVNULL) as server:
        try:
            while server.poll() is None:
                try:
                    complete(port, PROMPTS[0][:1], 1)
                    break
                except urllib.error.URLError:
                    time.sleep(0.2)
            start = time.perf_counter()
            with ThreadPoolExecutor(slots) as pool:
                written = list(pool.map(lambda prompt: complete(port, prompt, LIMIT), PROMPTS))
            return time.perf_counter() - start, written
        finally:
            server.terminate()


def matrix_rate() -> float:
    """Returns the operations a second of one large product in 8 bits, whose weights are cached."""
    size = 1024
    weights = onnx.numpy_helper.from_array(np.ones((size, size), np.int8), "w")
    x = onnx.helper.make_tensor_value_info("x", onnx.TensorProto.UINT8, [4 * size, size])
    y = onnx.helper.make_tensor_value_info("y", onnx.TensorProto.INT32, None)
    node = onnx.helper.make_node("MatMulInteger", ["x", "w"], ["y"])
    graph = onnx.helper.make_graph([node], "product", [x], [y], [weights])
    model = onnx.helper.make_model(
        graph, ir_version=9, opset_imports=[onnx.helper.make_opsetid("", 17)]
    )
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = THREADS
    session = onnxruntime.InferenceSession(model.SerializeToString(), options)
    feed = {"x": np.ones((4 * size, size), np.uint8)}
    best = float("inf")
    for _ in range(30):
        start = time.perf_counter()
        session.run(None, feed)
        best = min(best, time.perf_counter() - start)
    return 8 * size**3 / best


def main(file: Path) -> None:
    torch.set_num_threads(THREADS)
    torch.set_grad_enabled(False)
    model = hf.AutoModelForCausalLM.from_pretrained(FOLDER, dtype=torch.float32)
    write_gguf(model, file)
    dense = sum(p.numel() for name, p in model.named_parameters() if "_proj" in name)
    head = CONFIG.vocab_size * CONFIG.hidden_size
    print(json.dumps({"matrixRate": matrix_rate(), "dense": dense, "head": head}), flush=True)
    for line in sys.stdin:
        request: dict[str, Any] = json.loads(line)
        if request["peer"] == "llama.cpp":
            seconds, written = llama_cpp(file, request["rows"])
        else:
            start = time.perf_counter()
            written = transformers(model, request["rows"])
            seconds = time.perf_counter() - start
        print(json.dumps({"seconds": seconds, "ids": written}), flush=True)


with tempfile.TemporaryDirectory() as scratch:
    main(Path(scratch) / "model.gguf")
