"""Writes the answers that the Java tests compare with, using Python's libraries as the oracle.

pip install torch transformers sentence-transformers onnx
python engine/neural/src/test/python/make_fixtures.py [tiny] [real] [tokens] [t5]
"""

import json
import shutil
import string
import sys
from pathlib import Path
from typing import Any

import torch
import transformers as hf
from safetensors.torch import save_file
from sentence_transformers import SentenceTransformer
from tokenizers import BertWordPieceTokenizer, ByteLevelBPETokenizer, Tokenizer, processors
from tokenizers import models as subwords
from tokenizers import pre_tokenizers as splitters

OUT = Path(__file__).parents[1] / "resources" / "oracle"

SHORT = ["Hi.", "The cat sat on the mat, and the dog didn't.", "£5 fee; ok 🙂"]
LONG = " ".join(f"On day {n} the river rose, and we moved the boats." for n in range(12))
AWKWARD = [
    *SHORT,
    "",
    " ",
    "£5 fee",
    "ok 🙂",
    "The plan 東 [UNK] <mask> [MASK] <s></s> [CLS][SEP] <pad>",
    "καλή μέρα φίλε ΟΔΟΣ",
    "İstanbul'da ıslak ǅ ß ẞ ﬁn",
    "Café cafe\u0301 A\u030a\u0323 Å \u0301alone",
    "She’s read it. He'd left; THEY'RE 'here', y'all'll've",
    "O'Neil paid 5\u00a0kg \u2009thin\u3000wide\u2028line\u0085next",
    "a\u200bb\u202ac\u00add\ufeffe\x00f\x1fg\x7fh\ufffdi\ue000j",
    "👩‍👩‍👧‍👦 🇬🇧 👍🏽 ❤️ 🫠 🩷",
    "한국어 ひらがな ガギ カタカナ 漢字𠀀 ไทย हिन्दी العربية עִברִית",
    "  two  spaces \t tab\r\nCRLF\n\n\nend   ",
    "a\u2e43b \u1c89\ua7c0 a\u0870 1\U00010d40 a\u08e2b a\u07fdb \U00011938 a\u166db",
    "x² ½ Ⅷ ٣٤ 1,000.50 v2.4.1 a_b-c $5 `q` ^~|",
    "𝐁𝐨𝐥𝐝 ｆｕｌｌ Ⓐ pаypаl",
    "a" * 101 + " " + "ab" * 50 + " " + "!" * 70,
    "https://example.org/a?b=c&d=%20#e",
]


def write(name: str, value: object) -> None:
    (OUT / name).write_text(json.dumps(value, separators=(",", ":")) + "\n")


def rounded(tensor: torch.Tensor) -> list[float]:
    return [round(x, 6) for x in tensor.flatten().tolist()]


def utf16(text: str, offset: int) -> int:
    return len(text[:offset].encode("utf-16-le")) // 2


def tokens() -> None:
    answers = {}
    for name in [
        "sentence-transformers/all-MiniLM-L6-v2",
        "FacebookAI/roberta-base",
        "sentence-transformers/all-mpnet-base-v2",
        "dslim/bert-base-NER",
    ]:
        tokenizer = hf.AutoTokenizer.from_pretrained(name, split_special_tokens=True)
        cases = []
        for text in AWKWARD:
            one = tokenizer(text, add_special_tokens=False, return_offsets_mapping=True)
            spans = [utf16(text, offset) for span in one["offset_mapping"] for offset in span]
            cases.append({"text": text, "ids": one["input_ids"], "spans": spans})
        pair = tokenizer(SHORT[0], SHORT[1])
        answers[name] = {"cases": cases, "pair": pair["input_ids"]}
    write("tokens.json", answers)


def real() -> None:
    answers: dict[str, Any] = {"texts": [*SHORT, LONG]}
    for name in [
        "sentence-transformers/all-MiniLM-L6-v2",
        "sentence-transformers/all-mpnet-base-v2",
        "FacebookAI/roberta-base",
    ]:
        vectors = SentenceTransformer(name).encode(answers["texts"], convert_to_tensor=True)
        answers[name] = [rounded(vector) for vector in vectors]
    write("real.json", answers)


def tiny_tokenizer(kind: str, folder: Path) -> Tokenizer:
    """Saves a tokenizer in each of the three layouts that models come with."""
    if kind in ("roberta", "deberta"):
        roberta = kind == "roberta"
        first, last = ("<s>", "</s>") if roberta else ("[CLS]", "[SEP]")
        pairs = ByteLevelBPETokenizer()
        markers = [first, "<pad>", last, "<mask>"]
        pairs.train_from_iterator([*SHORT, LONG], 300, special_tokens=markers, show_progress=False)
        processor = processors.RobertaProcessing if roberta else processors.BertProcessing
        pairs.post_processor = processor((last, 2), (first, 0))
        if roberta:
            pairs.save(str(folder / "tokenizer.json"), pretty=False)
        else:
            pairs.save_model(str(folder))
        return Tokenizer.from_str(pairs.to_str())
    letters = string.ascii_lowercase + string.digits
    pieces = ["[UNK]", "[PAD]", "[CLS]", "[SEP]", "[MASK]", *",.';", *letters]
    pieces += ["##" + c for c in letters] + [
        "the",
        "and",
        "day",
        "river",
        "rose",
        "moved",
        "boats",
        "on",
        "we",
    ]
    (folder / "vocab.txt").write_text("\n".join(pieces) + "\n")
    return Tokenizer.from_str(BertWordPieceTokenizer(str(folder / "vocab.txt")).to_str())


def tiny_config(kind: str, vocabulary: int) -> hf.PretrainedConfig:
    sizes: dict[str, Any] = {"num_hidden_layers": 2, "num_attention_heads": 2, "hidden_size": 8}
    sizes["hidden_dim" if kind == "distilbert" else "intermediate_size"] = 16
    if kind == "deberta":
        sizes |= {"relative_attention": True, "pos_att_type": ["c2p", "p2c"]}
        sizes |= {"position_biased_input": False, "max_relative_positions": 20}
    if kind == "deberta-v2":
        sizes |= {"relative_attention": True, "pos_att_type": ["c2p", "p2c"]}
        sizes |= {"position_biased_input": False, "position_buckets": 16, "share_att_key": True}
        sizes |= {"norm_rel_ebd": "layer_norm"}
    if kind == "ernie":
        sizes |= {"hidden_act": "relu", "type_vocab_size": 4}
    return hf.AutoConfig.for_model(
        kind, vocab_size=vocabulary, max_position_embeddings=258, num_labels=3, **sizes
    )


def tiny_model(kind: str) -> dict[str, Any]:
    """Saves one random checkpoint that holds all three heads, and returns their outputs."""
    folder = OUT / kind
    shutil.rmtree(folder, ignore_errors=True)
    folder.mkdir(parents=True)
    tokenizer = tiny_tokenizer(kind, folder)
    config = tiny_config(kind, tokenizer.get_vocab_size())
    config.save_pretrained(folder)
    torch.manual_seed(0)
    heads = {
        "classify": hf.AutoModelForSequenceClassification.from_config(config).eval(),
        "tag": hf.AutoModelForTokenClassification.from_config(config).eval(),
        "words": hf.AutoModelForMaskedLM.from_config(config).eval(),
    }
    weights: dict[str, torch.Tensor] = {}
    for model in heads.values():
        for name, tensor in model.named_parameters():
            tensor.copy_(weights.setdefault(name, 0.5 * torch.randn_like(tensor)))
    save_file(weights, folder / "model.safetensors")

    cases = []
    for texts in [*[[text] for text in SHORT], [LONG], SHORT[:2]]:
        encoded = tokenizer.encode(*texts)
        inputs = {"input_ids": torch.tensor([encoded.ids])}
        if kind in ("bert", "ernie"):
            inputs["token_type_ids"] = torch.tensor([encoded.type_ids])
        states = heads["classify"](**inputs, output_hidden_states=True).hidden_states
        cases.append(
            {
                "texts": texts,
                "ids": encoded.ids,
                "means": rounded(torch.cat([state[0].mean(0) for state in states])),
                "classify": rounded(heads["classify"](**inputs).logits),
                "tag": rounded(heads["tag"](**inputs).logits[0, 1]),
                "words": rounded(heads["words"](**inputs).logits[0, 1].log_softmax(0)[:12]),
            }
        )
    if kind == "bert":
        export(heads["classify"], "onnx-classifier", "logits")
        export(heads["classify"].bert, "onnx-encoder", "last_hidden_state")
    return {"cases": cases}


class OneOutput(torch.nn.Module):
    def __init__(self, model: torch.nn.Module) -> None:
        super().__init__()
        self.model = model

    def forward(self, ids: torch.Tensor, mask: torch.Tensor, types: torch.Tensor) -> torch.Tensor:
        return self.model(input_ids=ids, attention_mask=mask, token_type_ids=types)[0]


def copy_bert(name: str, *skip: str) -> Path:
    shutil.rmtree(OUT / name, ignore_errors=True)
    return shutil.copytree(OUT / "bert", OUT / name, ignore=shutil.ignore_patterns(*skip))


def export(model: torch.nn.Module, name: str, output: str) -> None:
    inputs = ["input_ids", "attention_mask", "token_type_ids"]
    ones = torch.ones(2, 5, dtype=torch.long)
    torch.onnx.export(
        OneOutput(model).eval(),
        (ones, ones.clone(), ones.clone()),
        copy_bert(name, "*.safetensors") / "model.onnx",
        input_names=inputs,
        output_names=[output],
        dynamic_axes={each: {0: "batch", 1: "length"} for each in inputs},
        dynamo=False,
    )


def labse() -> list[list[float]]:
    """LaBSE's shape: the first token, a dense layer with tanh, and normalisation."""
    folder = copy_bert("labse")
    files: dict[str, object] = {
        "modules.json": [
            {"idx": i, "name": str(i), "path": path, "type": f"sentence_transformers.models.{kind}"}
            for i, kind in enumerate(["Transformer", "Pooling", "Dense", "Normalize"])
            for path in [f"{i}_{kind}" if i else ""]
        ],
        "1_Pooling/config.json": {
            "word_embedding_dimension": 8,
            "pooling_mode_cls_token": True,
            "pooling_mode_mean_tokens": False,
        },
        "2_Dense/config.json": {
            "in_features": 8,
            "out_features": 6,
            "bias": True,
            "activation_function": "torch.nn.modules.activation.Tanh",
        },
    }
    for name, value in files.items():
        (folder / name).parent.mkdir(exist_ok=True)
        write(f"labse/{name}", value)
    dense = {"linear.weight": torch.randn(6, 8), "linear.bias": torch.randn(6)}
    save_file(dense, folder / "2_Dense" / "model.safetensors")
    vectors = SentenceTransformer(str(folder)).encode(SHORT, convert_to_tensor=True)
    return [rounded(vector) for vector in vectors]


def tiny() -> None:
    kinds = ["bert", "ernie", "roberta", "distilbert", "mpnet", "deberta", "deberta-v2"]
    answers: dict[str, Any] = {kind: tiny_model(kind) for kind in kinds}
    write("tiny.json", answers | {"labse": {"texts": SHORT, "vectors": labse()}})


def t5_answers(
    model: hf.PreTrainedModel, tokenizer: Tokenizer, sources: list[str]
) -> dict[str, Any]:
    tokenizer.encode_special_tokens = True
    cases = []
    for source in sources:
        ids = torch.tensor([tokenizer.encode(source).ids])
        labels = torch.tensor([tokenizer.encode(SHORT[1]).ids])
        written = model.generate(ids, max_new_tokens=2 * ids.shape[1] + 16)[0].tolist()
        score = -model(ids, labels=labels).loss.item() * labels.shape[1]
        cases.append({"source": source, "greedy": written[1:], "score": round(score, 5)})
    pieces = [{"text": text, "ids": tokenizer.encode(text).ids} for text in AWKWARD]
    return {"target": SHORT[1], "cases": cases, "pieces": pieces}


def t5() -> None:
    """The tiny checkpoint is of the first T5's kind: ReLU, and a head tied to the embeddings."""
    folder = OUT / "t5"
    torch.manual_seed(0)
    pieces = ["<pad>", "</s>", "<unk>", "▁", "▁the", "at", *string.ascii_letters, *",.'"]
    small = Tokenizer(subwords.Unigram([(piece, -1.0 - len(piece)) for piece in pieces], 2))
    small.add_special_tokens(pieces[:3])
    small.pre_tokenizer = splitters.Sequence([splitters.WhitespaceSplit(), splitters.Metaspace()])
    small.post_processor = processors.TemplateProcessing("$A </s>", None, [("</s>", 1)])
    sizes = {"d_model": 16, "d_kv": 4, "d_ff": 24, "num_layers": 2, "num_heads": 3}
    config = hf.T5Config(vocab_size=len(pieces), decoder_start_token_id=0, **sizes)
    model = hf.T5ForConditionalGeneration(config).eval()
    model.save_pretrained(folder)
    (folder / "generation_config.json").unlink()
    small.save(str(folder / "tokenizer.json"), pretty=False)
    name = "google/flan-t5-small"
    sources = [
        "Translate to German: The cat sat on the mat.",
        "What colour is the sky?",
        "Summarize: " + LONG,
        "Fix the grammar: he go to school yesterday and buy two book",
        "Write a sentence about a river and a boat.",
    ]
    flan = hf.T5ForConditionalGeneration.from_pretrained(name)
    answers = {
        "tiny": t5_answers(model, small, [*SHORT, LONG[:300]]),
        name: t5_answers(flan, hf.AutoTokenizer.from_pretrained(name).backend_tokenizer, sources),
    }
    write("t5.json", answers)


if __name__ == "__main__":
    OUT.mkdir(parents=True, exist_ok=True)
    torch.set_grad_enabled(False)
    for part in (tiny, real, tokens, t5):
        if part.__name__ in sys.argv[1:] or not sys.argv[1:]:
            part()
