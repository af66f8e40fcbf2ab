// The reader's weights, held in WebAssembly memory, and the one operation that is worth doing there.
import { closeSync, openSync, readFileSync, readSync, statSync } from 'node:fs';
import type { Rows } from './rows.ts';

type Header = Record<string, { shape: number[]; data_offsets: [number, number] }>;
type Multiply = (rows: number, count: number, weights: number, inputs: number, outputs: number, sums: number) => void;

const PAGE_BYTES = 65_536;
const ROWS_AT_ONCE = 4;
/** No product of this by 127, summed over the widest layer's 1,536 inputs, overflows 32 bits. */
const LARGEST_INPUT = 8191;
const WIDEST_LAYER = 1536;
export const MOST_ROWS = 160;

function readInto(bytes: Uint8Array, path: string): void {
  const file = openSync(path, 'r');
  try {
    for (let at = 0, read = 1; read > 0 && at < bytes.length; at += read)
      read = readSync(file, bytes, at, bytes.length - at, at);
  } finally {
    closeSync(file);
  }
}

/** A safetensors file: a length, a JSON header, then the data. */
export class Weights {
  readonly #buffer: ArrayBuffer;
  readonly #header: Header;
  readonly #dataStart: number;
  readonly #multiply: Multiply;
  readonly #inputs: Int16Array;
  readonly #sums: Int32Array;

  constructor(weightsFile: string, kernelFile: string) {
    const { size } = statSync(weightsFile);
    const scratchStart = Math.ceil(size / PAGE_BYTES) * PAGE_BYTES;
    const cells = MOST_ROWS * WIDEST_LAYER;
    const memory = new WebAssembly.Memory({ initial: Math.ceil((scratchStart + 6 * cells) / PAGE_BYTES) });
    this.#buffer = memory.buffer;
    this.#sums = new Int32Array(memory.buffer, scratchStart, cells);
    this.#inputs = new Int16Array(memory.buffer, scratchStart + 4 * cells, cells);

    const bytes = Buffer.from(memory.buffer, 0, size);
    readInto(bytes, weightsFile);
    this.#dataStart = 8 + Number(bytes.readBigUInt64LE());
    this.#header = JSON.parse(bytes.toString('utf8', 8, this.#dataStart));
    const dataEnd = Math.max(...Object.values(this.#header).map(({ data_offsets }) => data_offsets[1]));
    if (this.#dataStart + dataEnd !== size) throw new Error(`${weightsFile} is not whole.`);

    const kernel = new WebAssembly.Instance(new WebAssembly.Module(readFileSync(kernelFile)), { reader: { memory } });
    this.#multiply = kernel.exports.multiply as Multiply;
  }

  floats(name: string): Float32Array {
    const [start, end] = this.#rangeOf(name);
    return new Float32Array(this.#buffer, start, (end - start) / 4);
  }

  bytes(name: string): Int8Array {
    const [start, end] = this.#rangeOf(name);
    return new Int8Array(this.#buffer, start, end - start);
  }

  /** A linear layer. Each row is rounded by a scale of its own, so its result does not depend on the rows beside it. */
  apply(layer: string, rows: Rows): Rows {
    const [scales, bias] = [this.floats(`${layer}.scales`), this.floats(`${layer}.bias`)];
    const [inputs, outputs] = [rows[0]?.length ?? 0, bias.length];
    const rowScales = rows.map((row, at) => this.#place(row, at));
    const weights = this.#rangeOf(`${layer}.weight`)[0];
    this.#multiply(this.#inputs.byteOffset, rows.length, weights, inputs, outputs, this.#sums.byteOffset);

    const sums = this.#sums;
    const all = new Float32Array(rows.length * outputs);
    return rowScales.map((rowScale, at) => {
      const first = at * outputs;
      for (let i = 0; i < outputs; i++)
        all[first + i] = (sums[first + i] as number) * rowScale * (scales[i] as number) + (bias[i] as number);
      return all.subarray(first, first + outputs);
    });
  }

  /** Rounds a row into the order in which the kernel reads it, and gives its scale. */
  #place(row: Float32Array, at: number): number {
    let largest = 1e-8;
    for (let i = 0; i < row.length; i++) {
      const size = Math.abs(row[i] as number);
      if (size > largest) largest = size;
    }
    const [inputs, factor, lane] = [this.#inputs, LARGEST_INPUT / largest, at % ROWS_AT_ONCE];
    for (let i = 0, to = (at - lane) * row.length + 2 * lane; i < row.length; i += 2, to += 2 * ROWS_AT_ONCE) {
      inputs[to] = (row[i] as number) * factor;
      inputs[to + 1] = (row[i + 1] as number) * factor;
    }
    return 1 / factor;
  }

  #rangeOf(name: string): [number, number] {
    const offsets = this.#header[name]?.data_offsets;
    if (!offsets) throw new Error(`The reader's weights lack ${name}.`);
    return [this.#dataStart + offsets[0], this.#dataStart + offsets[1]];
  }
}
