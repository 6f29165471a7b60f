"""Writes characters.txt by asking Python's tokenizers how it treats each code point.

pip install tokenizers
python engine/neural/src/test/python/make_characters.py
"""

import itertools
import textwrap
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path

import tokenizers
from tokenizers import normalizers, pre_tokenizers

OUT = Path(__file__).parents[2] / "main/resources/dev/ductus/neural/tokenizer/characters.txt"
CLEAN = normalizers.BertNormalizer(True, False, False, False)
STRIP = normalizers.BertNormalizer(False, False, True, False)
LOWER = normalizers.Lowercase()
NFD = normalizers.NFD()
BERT = pre_tokenizers.BertPreTokenizer()
BYTES = pre_tokenizers.ByteLevel(add_prefix_space=False)


def classes(c: str) -> Iterator[str]:
    if not CLEAN.normalize_str(c):
        yield "control"
    if not STRIP.normalize_str(c):
        yield "accent"
    if NFD.normalize_str(c) != c:
        yield "composite"
    if len(BERT.pre_tokenize_str(f"a{c}a")) == 3:
        yield "punctuation"
    if len(BYTES.pre_tokenize_str(f"a{c}")) == 1:
        yield "letter"
    if len(BYTES.pre_tokenize_str(f"1{c}")) == 1:
        yield "number"
    if shift := ord(LOWER.normalize_str(c)[0]) - ord(c):
        yield f"lower{shift:+}"


def ranges(points: list[int]) -> Iterator[str]:
    for _, group in itertools.groupby(enumerate(points), lambda pair: pair[1] - pair[0]):
        run = [point for _, point in group]
        yield f"{run[0]:X}" if len(run) == 1 else f"{run[0]:X}-{run[-1]:X}"


if __name__ == "__main__":
    members: dict[str, list[int]] = defaultdict(list)
    for point in itertools.chain(range(0xD800), range(0xE000, 0x110000)):
        for name in classes(chr(point)):
            members[name].append(point)
    lines = [f"# Unicode's classes in tokenizers {tokenizers.__version__}, by make_characters.py."]
    for name, points in sorted(members.items()):
        wrapped = textwrap.wrap(" ".join(ranges(points)), 86, break_on_hyphens=False)
        lines += [f"{name} {line}" for line in wrapped]
    OUT.parent.mkdir(parents=True, exist_ok=True)
    OUT.write_text("\n".join(lines) + "\n")
