// A reader whose opinions of one data set are kept on disk, because every round asks it the same.
import { existsSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import type { Opinion, TrainedReader } from '../../runtime/contracts/reader.ts';
import { openReader } from '../../runtime/model/reader/index.ts';
import { type Dataset, digestOf, writeWhole } from '../ranker/datasets.ts';

const opened = new Map<string, TrainedReader>();

export class Opinions {
  readonly #folder: string;
  readonly #file: string;
  readonly #known: Record<string, Opinion>;
  #hasNews = false;

  constructor(folder: string, { home }: Dataset) {
    this.#folder = folder;
    this.#file = `${home}.opinions-${digestOf(String(statSync(join(folder, 'reader.safetensors')).mtimeMs))}.json`;
    this.#known = existsSync(this.#file) ? JSON.parse(readFileSync(this.#file, 'utf8')) : {};
  }

  readonly reader: TrainedReader = (input) => {
    const key = digestOf(JSON.stringify(input));
    this.#known[key] ??= this.#ask(input);
    return this.#known[key];
  };

  close(): void {
    if (this.#hasNews) writeWhole(this.#file, JSON.stringify(this.#known));
  }

  #ask(...[input]: Parameters<TrainedReader>): Opinion {
    const reader = opened.get(this.#folder) ?? openReader(this.#folder);
    opened.set(this.#folder, reader);
    this.#hasNews = true;
    return reader(input);
  }
}
