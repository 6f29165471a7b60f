"""Writes tiny tokenizers in the forms that chat models and DeBERTa-v3 have, and Python's answers.

pip install transformers jinja2
python engine/neural/src/test/python/make_tokenizers.py
"""

import json
import string
from pathlib import Path
from typing import Any

import transformers as hf
from tokenizers import AddedToken, Regex, Tokenizer, decoders, models, normalizers, trainers
from tokenizers import pre_tokenizers as splitters
from transformers.models.qwen2.tokenization_qwen2 import PRETOKENIZE_REGEX

OUT = Path(__file__).parents[1] / "resources" / "oracle" / "tokenizers"
SMOL = "HuggingFaceTB/SmolLM2-135M-Instruct"
TEXTS = [
    "",
    " ",
    "The cat sat on the mat, and the dog didn't.",
    "  two  spaces \t tab\r\nCRLF\n\n\nend   ",
    "\n\nTHEY'RE 'here', y'all'Ll've it'ſ (so)...\n\n \n  - next",
    "In  2024, 1234567 x² ½ ٣٤ and\n\n1.\tone\u00a0kg\u001c",
    "£5 東京 🙂 👩‍👧 καλή café",
    "Rivers in C++ and covid19, or XCOVID19.",
    "{{ 1 + 1 }} {% endfor %} {# \U000f0000 #}",
]


def save(name: str, file: str, value: object) -> None:
    (OUT / name).mkdir(exist_ok=True)
    (OUT / name / file).write_text(json.dumps(value, separators=(",", ":")) + "\n")


def byte_pairs(name: str, regex: str, markers: list[str], words: list[str]) -> None:
    llama = name == "llama"
    tokenizer = Tokenizer(models.BPE(ignore_merges=llama))
    if not llama:
        tokenizer.normalizer = normalizers.NFC()
    tokenizer.pre_tokenizer = splitters.Sequence(
        [splitters.Split(Regex(regex), "isolated"), splitters.ByteLevel(False, use_regex=False)]
    )
    tokenizer.decoder = decoders.ByteLevel()
    alphabet = splitters.ByteLevel.alphabet()
    tokenizer.train_from_iterator(TEXTS, trainers.BpeTrainer(initial_alphabet=alphabet))
    tokenizer.add_special_tokens(markers)
    tokenizer.add_tokens([AddedToken(word, normalized=False) for word in words])
    described = json.loads(tokenizer.to_str())
    # Llama's whole words must be found without the merges that would make them.
    del described["model"]["merges"][40 if llama else 100 :]
    save(name, "tokenizer.json", described)
    save(name, "tokenizer_config.json", {"bos_token": markers[0], "eos_token": markers[1]})


def unigram() -> None:
    pieces = ["[UNK]", "▁", "▁the", "at", *string.ascii_letters, *",.'"]
    tokenizer = Tokenizer(models.Unigram([(piece, -1.0) for piece in pieces], 0))
    tokenizer.add_special_tokens(pieces[:1])
    tokenizer.normalizer = normalizers.Sequence(
        [normalizers.Strip(), normalizers.Replace(Regex(" {2,}"), " ")]
    )
    tokenizer.pre_tokenizer = splitters.Sequence([splitters.Metaspace()])
    tokenizer.decoder = decoders.Metaspace()
    save("deberta-v3", "tokenizer.json", json.loads(tokenizer.to_str()))


def word_pieces(name: str, in_config: bool) -> hf.PreTrainedTokenizerBase:
    pieces = ["[PAD]", "[UNK]", "[CLS]", "[SEP]", "[MASK]", *string.ascii_lowercase]
    pieces += [f"##{letter}" for letter in string.ascii_lowercase]
    added = {"c++": len(pieces), "covid19": len(pieces) + 1}
    config: dict[str, Any] = {"tokenizer_class": "BertTokenizer"}
    if in_config:
        config["added_tokens_decoder"] = {
            index: {"content": word, "normalized": True, "single_word": word == "covid19"}
            for word, index in added.items()
        }
    else:
        save(name, "added_tokens.json", added)
    save(name, "tokenizer_config.json", config)
    (OUT / name / "vocab.txt").write_text("\n".join(pieces) + "\n")
    return hf.AutoTokenizer.from_pretrained(OUT / name)


def answers(tokenizer: hf.PreTrainedTokenizerBase) -> dict[str, Any]:
    cases = []
    chats = []
    for text in TEXTS:
        one = tokenizer.backend_tokenizer.encode(text, add_special_tokens=False)
        spans = [len(text[:at].encode("utf-16-le")) // 2 for span in one.offsets for at in span]
        words = [one.word_ids.index(word) for word in sorted(set(one.word_ids))]
        cases.append({"text": text, "ids": one.ids, "spans": spans, "words": words})
    for index, text in enumerate(TEXTS if tokenizer.chat_template else []):
        roles = ["system", "user", "assistant", "user"][[3, 0, 1][index % 3] :]
        messages = [{"role": role, "content": text} for role in roles]
        prompt = tokenizer.apply_chat_template(
            messages, add_generation_prompt=True, enable_thinking=False
        )
        chats.append({"roles": roles, "text": text, "ids": prompt["input_ids"]})
    return {"cases": cases, "chats": chats}


if __name__ == "__main__":
    thoughts = ["<think>", "</think>", "<tool_call>"]
    byte_pairs("qwen", PRETOKENIZE_REGEX, ["<|im_start|>", "<|im_end|>"], thoughts)
    threes = PRETOKENIZE_REGEX.replace(r"|\p{N}|", r"|\p{N}{1,3}|")
    byte_pairs("llama", threes, ["<|begin|>", "<|eot|>", "<|head|>", "<|body|>"], [])
    unigram()
    # AutoTokenizer would drop the step of SmolLM2's file that sets digits apart.
    loaded = {SMOL: hf.PreTrainedTokenizerFast.from_pretrained(SMOL)}
    for form in ("qwen", "llama", "deberta-v3"):
        loaded[form] = hf.PreTrainedTokenizerFast.from_pretrained(OUT / form)
    loaded["added-in-file"] = word_pieces("added-in-file", False)
    loaded["added-in-config"] = word_pieces("added-in-config", True)
    save(".", "answers.json", {name: answers(one) for name, one in loaded.items()})
