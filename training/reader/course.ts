// The samples of one data set, as train.py reads them.

import type { Linked } from '../../runtime/planner/link/index.ts';
import { linksOf } from '../../runtime/planner/read.ts';
import { type Dataset, foldOf, SOURCES, TODAY } from '../ranker/datasets.ts';
import { type Gathered, meritsOf } from '../ranker/gather.ts';
import { carriedOver } from './paraphrases.ts';
import { type KeyedNames, lessonOf, type Sample, sampleOf } from './samples.ts';

/** A reader is trained without each of these shares of the schemas, for the judge to learn how far to trust one. */
export const READER_FOLDS = 2;
/** One question in this many keeps its values as they are written. */
const SHOWN_WHOLE = 3;

export class Course {
  readonly #dataset: Dataset;
  readonly #names: KeyedNames = {};
  readonly #samples: Sample[] = [];

  constructor(dataset: Dataset) {
    this.#dataset = dataset;
  }

  add(gathered: Gathered, linked: Linked): void {
    const { catalog, values, source } = this.#dataset;
    const { asked, readings } = gathered;
    const lesson = lessonOf(asked, linked, readings, meritsOf(gathered, SOURCES[source].spareCost));
    const hidesValues = this.#samples.length % SHOWN_WHOLE !== 0;
    this.#samples.push(sampleOf(asked.id, lesson, linked, hidesValues, this.#names));

    const question = asked.paraphrase;
    if (!question || question === asked.question) return;
    const other = linksOf({ question, catalog, values: values[question] ?? [], today: TODAY });
    const carried = carriedOver(lesson, linked.sentence, other.sentence);
    this.#samples.push(sampleOf(asked.id, carried, other, hidesValues, this.#names));
  }

  toJSON() {
    const { source } = this.#dataset;
    return { source, fold: foldOf(this.#dataset, READER_FOLDS), names: this.#names, samples: this.#samples };
  }
}
