"""What the trainer's own network, unrounded, makes of a few questions. A test holds the runtime to it."""

import torch

from course import NO_NAMES, Splitter, run_frozen_layers
from losses import name_vectors, pointing_scores, read

LEAST_BELIEF = 0.01
TABLES = {
    "loans": {"due date": "column time", "fine": "column measure", "branch": "column category"},
    "socios": {"nombre": "column label", "edad": "column measure", "año de alta": "column time"},
}
QUESTIONS = [
    "¿ cuánto cobramos en multas en 2020 por sucursal ?",
    "which 7 members are the oldest , leaving out x ?",
    "average penalty per month",
    "socios sin ningún préstamo",
    "¿ y solo los de x ?",
    "what colour is an unpronounceablesesquipedalian ☃ ?",
]
PLACEHOLDERS = {"x": "some value", "2020": "some period", "7": "some number"}


def names_asked(labels):
    names = []
    for table, columns in TABLES.items():
        owner = {"owner": len(names)}
        for name, hint in {table: "table", **columns}.items():
            hints = [hint if hint in labels.hints else ""] * len(name.split())
            names.append({"words": name.split(), "hints": hints, **(owner if name != table else {})})
    return names


def belief_of(labels, scores):
    shares = scores.softmax(0).tolist()
    return {label: round(share, 3) for label, share in zip(labels, shares) if share >= LEAST_BELIEF}


def beliefs_of(aspects, scores):
    return {name: belief_of(one["labels"], scores[one["first"] :][: len(one["labels"])]) for name, one in aspects.items()}


def opinions(base, top, labels, tokenizer):
    split = Splitter(tokenizer, labels.hints)
    names = names_asked(labels)
    passages = [{"words": words, "hints": [PLACEHOLDERS.get(word, "") for word in words]} for words in map(str.split, QUESTIONS)]
    name_texts, texts = [split(name) for name in names], [split(passage) for passage in passages]
    run_frozen_layers(base, split.texts.values())
    owners = torch.tensor([name.get("owner", -1) for name in names])
    vectors = name_vectors(top, name_texts, owners, torch.zeros(len(names), dtype=torch.bool))
    pointable = NO_NAMES + [str(at) for at in range(len(names))]

    examples = []
    for passage, (whole, words, pointers) in zip(passages, read(top, texts, labels)):
        pointing = pointing_scores(words, pointers, vectors, labels)
        each = [beliefs_of(labels.words, own) | {"points": belief_of(pointable, points)} for own, points in zip(words, pointing)]
        opinion = {"whole": beliefs_of(labels.whole, whole), "words": each}
        examples.append({"input": {"question": passage, "names": names}, "opinion": opinion})
    return examples
