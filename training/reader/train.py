"""Fine-tunes the reader. training/train.ts calls this, once it has written the courses.

A reader is trained without each fold of the schemas. The one that is released starts from their mean and goes on with all.
"""

import argparse
import copy
import json
import multiprocessing
import random
import time
from pathlib import Path

import torch

import export
import pretrained
import vocabulary
from course import Labels, Splitter, run_frozen_layers, schema_of
from losses import loss_of
from network import Base, Top

SEED = 14
EPOCHS = {"fold": 4, "final": 3}
# For the published layers, and for the new heads.
RATES = {"layers": 2.5e-4, "heads": 1.5e-3}
WARM_UP = 0.05
# A step takes this many cases of each of this many schemas, whose names are encoded once.
CASES_AT_ONCE, SCHEMAS_AT_ONCE = 13, 2
# The share of a source's cases that an epoch takes.
SHARE_TAKEN = {"corpus": 1.0, "spider": 0.6}


def steps_of_epoch(schemas):
    parts = []
    for schema in schemas:
        cases = random.sample(schema.cases, max(1, round(SHARE_TAKEN[schema.source] * len(schema.cases))))
        count = max(1, round(len(cases) / CASES_AT_ONCE))
        parts += [(schema, [random.choice(wordings) for wordings in cases[at::count]]) for at in range(count)]
    random.shuffle(parts)
    return [parts[at : at + SCHEMAS_AT_ONCE] for at in range(0, len(parts), SCHEMAS_AT_ONCE)]


def optimiser_of(top, steps):
    heads = [*top.hints.parameters(), *top.hidden.parameters(), *top.labels.parameters()]
    layers = [weights for weights in top.parameters() if all(weights is not head for head in heads)]
    groups = [{"params": layers, "lr": RATES["layers"]}, {"params": heads, "lr": RATES["heads"]}]
    optimiser = torch.optim.AdamW(groups, betas=(0.9, 0.98), weight_decay=0.01, fused=True)
    rise_and_fall = lambda step: min((step + 1) / (WARM_UP * steps), 1 - step / steps)
    return optimiser, torch.optim.lr_scheduler.LambdaLR(optimiser, rise_and_fall)


@torch.no_grad()
def held_out_loss(top, schemas, labels):
    top.eval()
    some = [(schema, [wordings[0] for wordings in schema.cases[::5]]) for schema in schemas if schema.source == "corpus"]
    return sum(loss_of(top, *part, labels) for part in some) / sum(len(samples) for _, samples in some)


def fit(top, schemas, labels, epochs, held_out=()):
    plan = [steps_of_epoch(schemas) for _ in range(epochs)]
    optimiser, schedule = optimiser_of(top, sum(len(steps) for steps in plan))
    for epoch, steps in enumerate(plan, 1):
        started, total = time.time(), 0
        top.train()
        for parts in steps:
            loss = sum(loss_of(top, *part, labels) for part in parts) / (CASES_AT_ONCE * SCHEMAS_AT_ONCE)
            loss.backward()
            torch.nn.utils.clip_grad_norm_(top.parameters(), 10, foreach=True)
            optimiser.step()
            schedule.step()
            optimiser.zero_grad()
            total += loss.item()
        tested = f", held out {held_out_loss(top, held_out, labels):.2f}" if held_out else ""
        print(f"Epoch {epoch}: loss {total / len(steps):.2f}{tested}, {time.time() - started:.0f} s", flush=True)
    return top.eval()


def mean_of(tops):
    mean = copy.deepcopy(tops[0])
    states = [top.state_dict() for top in tops]
    mean.load_state_dict({name: sum(state[name] for state in states) / len(tops) for name in states[0]})
    return mean


def seed(number):
    random.seed(number)
    torch.manual_seed(number)


def side_by_side(work, every_arguments):
    processes = [multiprocessing.get_context("fork").Process(target=work, args=one) for one in every_arguments]
    for process in processes:
        process.start()
    for process in processes:
        process.join()
        if process.exitcode != 0:
            raise SystemExit(f"A training process ended with code {process.exitcode}.")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--out", type=Path, required=True, help="the folder of the reader that is released")
    parser.add_argument("--folds", type=Path, nargs="+", required=True, help="that of the reader without each fold")
    parser.add_argument("--courses", type=Path, nargs="+", required=True)
    given = parser.parse_args()
    seed(SEED)

    courses = [json.loads(path.read_text()) for path in given.courses]
    labels = Labels(courses)
    tokenizer, kept_pieces = vocabulary.pruned()
    weights = pretrained.weights()
    base, untrained = Base(weights, kept_pieces), Top(weights, len(labels.hints), labels.size)
    split = Splitter(tokenizer, labels.hints)
    schemas = [schema_of(course, labels, split) for course in courses]
    run_frozen_layers(base, split.texts.values())

    def train_without(fold, top):
        torch.set_num_threads(1)
        seed(SEED + 1 + fold)
        seen, unseen = ([schema for schema in schemas if (schema.fold == fold) == is_held] for is_held in (False, True))
        export.write(given.folds[fold], base, fit(top, seen, labels, EPOCHS["fold"], unseen), labels, tokenizer)

    tops = [copy.deepcopy(untrained).share_memory() for _ in given.folds]
    side_by_side(train_without, list(enumerate(tops)))
    export.write(given.out, base, fit(mean_of(tops), schemas, labels, EPOCHS["final"]), labels, tokenizer)


if __name__ == "__main__":
    main()
