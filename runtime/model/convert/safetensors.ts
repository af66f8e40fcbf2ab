// Reads bfloat16 tensors from a safetensors file: a length, a JSON header, then the data.
import type { FileHandle } from 'node:fs/promises';

export interface StoredTensor {
  name: string;
  /** Rows, then columns. */
  shape: number[];
  read(): Promise<Float32Array>;
}

type Header = Record<string, { dtype: string; shape: number[]; data_offsets: [number, number] }>;

export async function tensorsOf(file: FileHandle): Promise<StoredTensor[]> {
  const bytesAt = async (position: number, length: number) =>
    (await file.read(Buffer.alloc(length), 0, length, position)).buffer;
  const headerLength = Number((await bytesAt(0, 8)).readBigUInt64LE());
  const { __metadata__, ...header }: Header = JSON.parse((await bytesAt(8, headerLength)).toString());

  return Object.entries(header).map(([name, { dtype, shape, data_offsets }]) => {
    if (dtype !== 'BF16') throw new Error(`${name} is stored as ${dtype}, and only BF16 can be converted.`);
    const [start, end] = data_offsets;
    return { name, shape, read: async () => widen(await bytesAt(8 + headerLength + start, end - start)) };
  });
}

/** A bfloat16 is the upper half of a float32. */
function widen(bytes: Buffer): Float32Array {
  const bits = new Uint32Array(new Uint16Array(bytes.buffer, bytes.byteOffset, bytes.length / 2));
  for (let i = 0; i < bits.length; i++) bits[i] = (bits[i] as number) << 16;
  return new Float32Array(bits.buffer);
}
