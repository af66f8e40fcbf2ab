"""The samples that training/reader/course.ts wrote, as pieces and tensors."""

import json
from collections import Counter, defaultdict
from dataclasses import dataclass, field

import torch
from tokenizers import Tokenizer

from network import MOST_PIECES, Layout
from vocabulary import END, START

MOST_PIECES_OF_A_WORD = 6
TEXTS_AT_ONCE = 128
# What a word may point to, besides the names.
NO_NAMES = ["nothing", "missing"]
ANY_ALLOWED = "*"
# A label with less than this much support in all is not learnt.
LEAST_SUPPORT = 8


class Labels:
    """Every hint, and every label of each aspect with its place among the network's scores."""

    def __init__(self, courses):
        samples = [sample for course in courses for sample in course["samples"]]
        passages = [sample["question"] for sample in samples]
        passages += [name for course in courses for name in course["names"].values()]
        self.hints = sorted({"", *(hint for passage in passages for hint in passage["hints"])})
        self.size = 0
        self.words = self._placed([targets for sample in samples for targets in sample["words"]])
        self.whole = self._placed([sample["whole"] for sample in samples])

    def _placed(self, every_targets):
        support = defaultdict(Counter)
        for targets in every_targets:
            for aspect, shares in targets.items():
                support[aspect].update(shares)
        aspects = {}
        for aspect, counts in sorted(support.items()):
            common = sorted(label for label, count in counts.items() if count >= LEAST_SUPPORT)
            labels = NO_NAMES if aspect == "points" else common
            aspects[aspect] = {"first": self.size, "labels": labels}
            self.size += len(labels)
        return aspects

    def row(self, aspects, targets):
        """Each label's share, at the place of its score."""
        row = [0.0] * self.size
        for aspect, shares in targets.items():
            first, labels = aspects[aspect]["first"], aspects[aspect]["labels"]
            for label, share in shares.items():
                if label in labels and aspect != "points":
                    row[first + labels.index(label)] = share
        return row


@dataclass
class Text:
    pieces: list
    hints: torch.Tensor
    # For each piece, the place of its word; -1 for the marks at either end.
    words: torch.Tensor
    # What the frozen layers make of it.
    states: torch.Tensor = None


@dataclass
class Sample:
    text: Text
    whole: torch.Tensor
    words: torch.Tensor
    # These have a column for each of NO_NAMES, then for each name of the schema.
    points: torch.Tensor
    offered: torch.Tensor
    allowed: torch.Tensor
    needed: list
    # For each word, the share of belief that may go to any allowed name.
    free: torch.Tensor


@dataclass
class Schema:
    source: str
    fold: int
    names: list
    # For each name, the place of its table, or -1.
    owners: torch.Tensor
    # The wordings of each case.
    cases: list = field(default_factory=list)


class Splitter:
    """As runtime/model/reader/pieces.ts does it."""

    def __init__(self, definition, hints):
        self.tokenizer = Tokenizer.from_str(json.dumps(definition))
        self.hints = hints
        self.texts = {}

    def __call__(self, passage):
        key = (*passage["words"], *passage["hints"])
        if key not in self.texts:
            most = min(MOST_PIECES_OF_A_WORD, (MOST_PIECES - 2) // len(passage["words"]))
            pieces = [self.tokenizer.encode(word).ids[:most] for word in passage["words"]]
            words = [at for at, some in enumerate(pieces) for _ in some]
            hints = [0, *(self.hints.index(passage["hints"][at]) for at in words), 0]
            every = [START, *(piece for some in pieces for piece in some), END]
            self.texts[key] = Text(every, torch.tensor(hints), torch.tensor([-1, *words, -1]))
        return self.texts[key]


def sample_of(written, columns, labels, split):
    def marked(keys):
        return torch.tensor([column in keys for column in columns])

    points = [[targets.get("points", {}).get(column, 0.0) for column in columns] for targets in written["words"]]
    offered = marked({*NO_NAMES, *written["names"]})
    return Sample(
        text=split(written["question"]),
        whole=torch.tensor(labels.row(labels.whole, written["whole"])),
        words=torch.tensor([labels.row(labels.words, targets) for targets in written["words"]]),
        points=torch.tensor(points) * offered,
        offered=offered,
        allowed=marked({"nothing", *written["allowed"]}),
        needed=[marked(keys) for keys in written["needed"]],
        free=torch.tensor([targets.get("points", {}).get(ANY_ALLOWED, 0.0) for targets in written["words"]]),
    )


def schema_of(course, labels, split):
    keys, names = list(course["names"]), course["names"].values()
    owners = torch.tensor([keys.index(name["owner"]) if "owner" in name else -1 for name in names])
    wordings = defaultdict(list)
    for written in course["samples"]:
        wordings[written["id"]].append(sample_of(written, NO_NAMES + keys, labels, split))
    return Schema(course["source"], course["fold"], [split(name) for name in names], owners, list(wordings.values()))


@torch.no_grad()
def run_frozen_layers(base, texts):
    """Once for all epochs."""
    texts = sorted(texts, key=lambda text: len(text.pieces))
    for first in range(0, len(texts), TEXTS_AT_ONCE):
        some = texts[first : first + TEXTS_AT_ONCE]
        lengths = [len(text.pieces) for text in some]
        states = base(torch.tensor([piece for text in some for piece in text.pieces]), Layout(lengths))
        for text, own in zip(some, states.split(lengths)):
            text.states = own
