"""How far the reader is from what some samples teach."""

import torch
from torch.nn import functional

from course import NO_NAMES
from network import NEUTRAL, SHARPNESS, WIDTH, Layout

# A question is sometimes shown without what the lexicon found, for the reader to manage where that finds nothing.
HINT_DROPOUT = 0.35
# The share of the names that no word of a step points to which it learns from all the same.
OTHERS_TAUGHT = 0.1
SHUT = -1e4
NOTHING, MISSING = (NO_NAMES.index(label) for label in ("nothing", "missing"))
WEIGHTS = {"words": 1.0, "whole": 0.6, "points": 1.5, "missing": 0.2, "needed": 0.7}


def states_of(top, texts, hints):
    lengths = [len(text.pieces) for text in texts]
    return top(torch.cat([text.states for text in texts]), torch.cat(hints), Layout(lengths)), lengths


def means(rows, groups, count):
    """The mean of the rows of each group. Rows of group -1 count for none."""
    members = (groups[None] == torch.arange(count)[:, None]).float()
    return members @ rows / members.sum(1, keepdim=True)


def pooled_states(top, names):
    states, lengths = states_of(top, names, [name.hints for name in names])
    return means(states, torch.arange(len(names)).repeat_interleave(torch.tensor(lengths)), len(names))


def name_vectors(top, names, owners, is_taught):
    """The layers learn only from the names that are taught, as a name costs a third as much otherwise."""
    pooled = torch.zeros(len(names), WIDTH)
    for learns in (False, True):
        places = (is_taught == learns).nonzero()[:, 0]
        if len(places) > 0:
            with torch.set_grad_enabled(learns and torch.is_grad_enabled()):
                some = pooled_states(top, [names[at] for at in places])
            pooled = pooled.index_put((places,), some)
    return functional.normalize(top.name(pooled) + top.owner(pooled)[owners] * (owners >= 0)[:, None])


def pointing_scores(scores, pointers, vectors, labels):
    first = labels.words["points"]["first"]
    likeness = functional.normalize(pointers) @ vectors.T
    return torch.cat([scores[:, first : first + len(NO_NAMES)], SHARPNESS * (likeness - NEUTRAL)], 1)


def labelling_loss(scores, targets, aspects):
    spans = [slice(aspect["first"], aspect["first"] + len(aspect["labels"])) for aspect in aspects.values()]
    return -sum((targets[:, span] * scores[:, span].log_softmax(1)).sum() for span in spans)


def pointing_loss(scores, sample):
    scores = scores.masked_fill(~sample.offered, SHUT)
    beliefs = scores.log_softmax(1)
    loss = -WEIGHTS["points"] * (sample.points * beliefs).sum()

    # Had the data lacked the name that a word points to, that word would have been missing.
    is_meant = sample.points > 0
    is_meant[:, : len(NO_NAMES)] = False
    without = scores.masked_fill(is_meant, SHUT).log_softmax(1)
    loss -= WEIGHTS["missing"] * ((sample.points * is_meant).sum(1) * without[:, MISSING]).sum()

    loss -= WEIGHTS["points"] * (sample.free * beliefs[:, sample.allowed].logsumexp(1)).sum()
    for names in sample.needed:
        loss -= WEIGHTS["needed"] * beliefs[:, names].logsumexp(1).max()
    return loss


def hints_shown(text, labels, is_training):
    if not is_training or torch.rand(()) > HINT_DROPOUT:
        return text.hints
    is_placeholder = torch.tensor([hint.startswith("some ") for hint in labels.hints])
    return text.hints * is_placeholder[text.hints]


def read(top, texts, labels):
    """For each text: the scores of the whole, and the scores and the pointer of each word."""
    states, lengths = states_of(top, texts, [hints_shown(text, labels, top.training) for text in texts])
    for text, scores, pointers in zip(texts, top.scores(states).split(lengths), top.pointer(states).split(lengths)):
        count = int(text.words.max()) + 1
        yield scores.mean(0), means(scores, text.words, count), means(pointers, text.words, count)


def loss_of(top, schema, samples, labels):
    """Summed over samples of one schema."""
    is_meant = torch.cat([sample.points for sample in samples]).sum(0)[len(NO_NAMES) :] > 0.3
    vectors = name_vectors(top, schema.names, schema.owners, is_meant | (torch.rand(len(is_meant)) < OTHERS_TAUGHT))
    wholes, words, pointers = zip(*read(top, [sample.text for sample in samples], labels))
    loss = WEIGHTS["whole"] * labelling_loss(torch.stack(wholes), torch.stack([one.whole for one in samples]), labels.whole)
    loss += WEIGHTS["words"] * labelling_loss(torch.cat(words), torch.cat([one.words for one in samples]), labels.words)
    pointing = pointing_scores(torch.cat(words), torch.cat(pointers), vectors, labels).split([len(some) for some in words])
    return loss + sum(pointing_loss(scores, sample) for scores, sample in zip(pointing, samples))
