"""Samples two paraphrases of each sentence with SmolLM2-1.7B, and answers with the seconds.

Needs: pip install torch transformers
"""

import json
import sys
import time

import torch
from transformers import AutoModelForCausalLM, AutoTokenizer

NAME = "HuggingFaceTB/SmolLM2-1.7B-Instruct"
ORDER = {"role": "system", "content": "Paraphrase the sentence. Keep every detail."}
BATCH = 16
tokenizer = AutoTokenizer.from_pretrained(NAME, padding_side="left")
model = AutoModelForCausalLM.from_pretrained(NAME, dtype=torch.float32).eval()


def draft(sentences: list[str]) -> None:
    """Stops a batch at about the length of its longest sentence, so that no draft runs on."""
    chats = [[ORDER, {"role": "user", "content": sentence}] for sentence in sentences]
    inputs = tokenizer.apply_chat_template(
        chats, add_generation_prompt=True, padding=True, return_dict=True, return_tensors="pt"
    )
    limit = 12 + max(map(len, sentences)) // 4
    with torch.inference_mode():
        model.generate(
            **inputs, do_sample=True, temperature=0.7, num_return_sequences=2, max_new_tokens=limit
        )


draft(["Hello."])
for line in sys.stdin:
    by_length = sorted(json.loads(line)["sentences"], key=len)
    start = time.process_time()
    for first in range(0, len(by_length), BATCH):
        draft(by_length[first : first + BATCH])
    print(time.process_time() - start, flush=True)
