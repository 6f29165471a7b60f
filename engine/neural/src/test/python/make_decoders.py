"""Writes tiny random chat models, and PyTorch's replies and scores for them and for SmolLM2.

pip install torch transformers jinja2
python engine/neural/src/test/python/make_decoders.py
"""

import json
import shutil
from pathlib import Path
from typing import Any

import torch
import transformers as hf

OUT = Path(__file__).parents[1] / "resources" / "oracle"
SMOL = "HuggingFaceTB/SmolLM2-135M-Instruct"
MESSAGES = [
    "Hi.",
    "What is the capital of France?",
    "Say in other words: The cat sat on the mat, and the dog didn't.",
    "Name three rivers. " * 12,
]
REPLY = "The dog didn't, £5."
TOKENS = 12


def tiny(kind: str) -> Path:
    """Each kind is also saved in another way: in shards of bf16, tied, or with wide heads."""
    folder = OUT / kind
    shutil.rmtree(folder, ignore_errors=True)
    shutil.copytree(OUT / "tokenizers" / ("llama" if kind == "llama" else "qwen"), folder)
    tokenizer = hf.PreTrainedTokenizerFast.from_pretrained(folder)
    config = hf.AutoConfig.for_model(
        kind,
        vocab_size=len(tokenizer),
        hidden_size=16 if kind == "qwen3" else 32,
        intermediate_size=24,
        num_hidden_layers=2,
        num_attention_heads=4,
        num_key_value_heads=2,
        max_position_embeddings=600,
        rope_theta=500.0,
        tie_word_embeddings=kind != "llama",
        bos_token_id=tokenizer.bos_token_id,
        eos_token_id=tokenizer.eos_token_id,
        **({"head_dim": 16} if kind == "qwen3" else {}),
    )
    torch.manual_seed(0)
    model = hf.AutoModelForCausalLM.from_config(config)
    for name, tensor in model.named_parameters():
        tensor.copy_(0.3 * torch.randn_like(tensor) + ("norm" in name))
    model.to(torch.bfloat16 if kind == "llama" else torch.float16).save_pretrained(
        folder, max_shard_size="40KB" if kind == "llama" else "1GB"
    )
    return folder


def answers(name: str | Path) -> list[dict[str, Any]]:
    # AutoTokenizer would drop the step of SmolLM2's file that sets digits apart.
    tokenizer = hf.PreTrainedTokenizerFast.from_pretrained(name)
    model = hf.AutoModelForCausalLM.from_pretrained(name, dtype=torch.float32)
    cases = []
    for message in MESSAGES:
        prompt = tokenizer.apply_chat_template(
            [{"role": "user", "content": message}],
            add_generation_prompt=True,
            enable_thinking=False,
        )["input_ids"]
        written = model.generate(
            torch.tensor([prompt]),
            max_new_tokens=TOKENS,
            do_sample=False,
            return_dict_in_generate=True,
            output_logits=True,
        )
        best = torch.cat(written.logits).topk(2).values
        assert (best[:, 0] - best[:, 1]).min() > 1e-3, "No test may rest on a near tie"
        reply = [*tokenizer.encode(REPLY, add_special_tokens=False), tokenizer.eos_token_id]
        logs = model(torch.tensor([prompt + reply])).logits[0, len(prompt) - 1 : -1].log_softmax(1)
        cases.append(
            {
                "message": message,
                "greedy": tokenizer.decode(
                    written.sequences[0, len(prompt) :], skip_special_tokens=True
                ),
                "scores": [round(logs[i, token].item(), 5) for i, token in enumerate(reply)],
            }
        )
    return cases


if __name__ == "__main__":
    torch.set_grad_enabled(False)
    models = {kind: answers(tiny(kind)) for kind in ("llama", "qwen2", "qwen3")}
    everything = {"reply": REPLY, "tokens": TOKENS, SMOL: answers(SMOL)} | models
    (OUT / "decoders.json").write_text(json.dumps(everything, separators=(",", ":")) + "\n")
