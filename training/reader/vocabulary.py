"""Cuts the tokenizer's 250,000 pieces down to those that Spanish and English, in lower case, have a use for."""

import json
import unicodedata

from tokenizers import Tokenizer
from wordfreq import top_n_list

import pretrained

COMMON_WORDS = 80_000
SPECIAL_PIECES = ["<s>", "<pad>", "</s>", "<unk>"]
START, END, UNKNOWN = 0, 2, 3
LETTERS = "abcdefghijklmnopqrstuvwxyzáéíóúüñç0123456789.,;:¿?¡!'\"%&()*+-/<=>#$€£@_"
WORD_START = "▁"


def without_accents(word):
    return "".join(letter for letter in unicodedata.normalize("NFKD", word) if not unicodedata.combining(letter))


def pruned():
    """The smaller tokenizer's definition, and the old number of each of its pieces."""
    file = pretrained.tokenizer_file()
    whole = Tokenizer.from_file(str(file))
    whole.no_padding()
    words = top_n_list("es", COMMON_WORDS) + top_n_list("en", COMMON_WORDS)
    words += [without_accents(word) for word in words]
    words = [word for word in set(words) if set(word) <= set(LETTERS)]
    used = {piece for encoding in whole.encode_batch(words, add_special_tokens=False) for piece in encoding.tokens}
    used |= {*SPECIAL_PIECES, WORD_START, *LETTERS, *(WORD_START + letter for letter in LETTERS)}

    pieces = json.loads(file.read_text())["model"]["vocab"]
    kept = [number for number, (piece, _) in enumerate(pieces) if piece in used]
    definition = {
        "version": "1.0",
        "added_tokens": [],
        "normalizer": None,
        "pre_tokenizer": {"type": "Metaspace", "replacement": WORD_START, "prepend_scheme": "always", "split": True},
        "post_processor": None,
        "decoder": None,
        "model": {
            "type": "Unigram",
            "unk_id": UNKNOWN,
            "vocab": [[pieces[number][0], round(pieces[number][1], 3)] for number in kept],
        },
    }
    return definition, kept
