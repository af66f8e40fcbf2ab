// What the network makes of the names of tables and columns. They seldom change, so each is worked out once.
import type { DataName, Passage } from '../../contracts/reader.ts';
import { byText, type Network, type Pieces } from './network.ts';
import { addTo, meanOf } from './rows.ts';
import { MOST_ROWS } from './weights.ts';

interface Encoded {
  name: Float32Array;
  /** What a table adds to the names of its columns. */
  owner: Float32Array;
}

const MOST_KEPT = 4000;

const keyOf = ({ words, hints }: Passage) => `${hints[0]}: ${words.join(' ')}`;

export class Names {
  readonly #network: Network;
  readonly #split: (passage: Passage) => Pieces;
  readonly #known = new Map<string, Encoded>();

  constructor(network: Network, split: (passage: Passage) => Pieces) {
    this.#network = network;
    this.#split = split;
  }

  vectorsOf(names: DataName[]): Float32Array[] {
    if (this.#known.size > MOST_KEPT) this.#known.clear();
    this.#learn(names);
    const encoded = names.map((name) => this.#known.get(keyOf(name)) as Encoded);
    return encoded.map(({ name }, at) => {
      const table = encoded[names[at]?.owner ?? -1];
      return table ? addTo(name.slice(), table.owner) : name;
    });
  }

  #learn(names: DataName[]): void {
    const unknown = new Map(names.flatMap((name) => (this.#known.has(keyOf(name)) ? [] : [[keyOf(name), name]])));
    let [batch, rows] = [new Map<string, Pieces>(), 0];
    for (const [key, name] of unknown) {
      const text = this.#split(name);
      if (rows + text.ids.length > MOST_ROWS) {
        this.#encode(batch);
        [batch, rows] = [new Map(), 0];
      }
      batch.set(key, text);
      rows += text.ids.length;
    }
    if (rows > 0) this.#encode(batch);
  }

  #encode(batch: Map<string, Pieces>): void {
    const texts = [...batch.values()];
    const means = byText(this.#network.statesOf(texts), texts).map(meanOf);
    const [names, owners] = [this.#network.project('name', means), this.#network.project('owner', means)];
    for (const [at, key] of [...batch.keys()].entries())
      this.#known.set(key, { name: (names[at] as Float32Array).slice(), owner: (owners[at] as Float32Array).slice() });
  }
}
