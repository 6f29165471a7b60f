"""Makes one roberta-base pass for each content word, and answers with the seconds.

Needs: pip install torch transformers
"""

import json
import sys
import time

import torch
from transformers import AutoModelForMaskedLM, AutoTokenizer

NAME = "FacebookAI/roberta-base"
tokenizer = AutoTokenizer.from_pretrained(NAME)
model = AutoModelForMaskedLM.from_pretrained(NAME).eval()


def predict(sentence: str, places: list[list[int]]) -> None:
    """Batches a sentence's passes, and runs the head at the hidden words only."""
    texts = [sentence[:a] + tokenizer.mask_token + sentence[b:] for a, b in places]
    inputs = tokenizer(texts, return_tensors="pt", padding=True, truncation=True)
    with torch.inference_mode():
        states = model.roberta(**inputs).last_hidden_state
        model.lm_head(states[inputs.input_ids == tokenizer.mask_token_id]).topk(30)


predict("A short warm-up.", [[2, 7]])
for line in sys.stdin:
    request = json.loads(line)
    start = time.process_time()
    for text, spans in zip(request["sentences"], request["places"], strict=True):
        if spans:
            predict(text, spans)
    print(time.process_time() - start, flush=True)
