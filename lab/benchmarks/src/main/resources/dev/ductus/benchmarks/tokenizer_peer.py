"""Tokenizes texts on request, with markers in the text taken as text.

Needs: pip install transformers
"""

import json
import sys
import time

from transformers import AutoTokenizer

for line in sys.stdin:
    request = json.loads(line)
    tokenizer = AutoTokenizer.from_pretrained(request["model"]).backend_tokenizer
    tokenizer.no_padding()
    tokenizer.no_truncation()
    tokenizer.encode_special_tokens = True
    times = []
    for _ in range(3):
        start = time.perf_counter()
        encodings = tokenizer.encode_batch(request["texts"], add_special_tokens=False)
        times.append(time.perf_counter() - start)
    answer = {
        "seconds": min(times),
        "ids": [encoding.ids for encoding in encodings],
        "offsets": [[at for span in encoding.offsets for at in span] for encoding in encodings],
    }
    print(json.dumps(answer), flush=True)
