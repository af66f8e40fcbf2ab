// Writes a GGUF file, one tensor at a time: matrices as Q8_0, vectors as they are.
import { open } from 'node:fs/promises';
import { buildGgufHeader, GGMLQuantizationType, type GGUFTypedMetadata, GGUFValueType } from '@huggingface/gguf';
import { cancelled } from '../../contracts/errors.ts';
import { quantize, quantizedBytes } from './quantize.ts';
import type { StoredTensor } from './safetensors.ts';

export type Metadata = Record<string, { value: unknown; type: GGUFValueType; subType?: GGUFValueType }>;

const ALIGNMENT = 32;
const aligned = (bytes: number) => Math.ceil(bytes / ALIGNMENT) * ALIGNMENT;
const isMatrix = ({ shape }: StoredTensor) => shape.length > 1;

export async function writeGguf(path: string, metadata: Metadata, tensors: StoredTensor[], signal?: AbortSignal) {
  const file = await open(path, 'w');
  try {
    await file.writeFile(await headerOf(metadata, tensors));
    for (const tensor of tensors) {
      if (signal?.aborted) throw cancelled();
      const values = await tensor.read();
      const bytes = isMatrix(tensor) ? quantize(values) : new Uint8Array(values.buffer);
      await file.writeFile(bytes);
      await file.writeFile(new Uint8Array(aligned(bytes.length) - bytes.length));
    }
    await file.sync();
  } finally {
    await file.close();
  }
}

async function headerOf(metadata: Metadata, tensors: StoredTensor[]): Promise<Uint8Array> {
  const counts = {
    version: { value: 3, type: GGUFValueType.UINT32 },
    tensor_count: { value: BigInt(tensors.length), type: GGUFValueType.UINT64 },
  };
  const index = new Blob([indexOf(tensors)]);
  const header = await buildGgufHeader(index, { ...counts, ...metadata } as GGUFTypedMetadata, {
    littleEndian: true,
    tensorInfoByteRange: [0, index.size],
    alignment: ALIGNMENT,
  });
  return new Uint8Array(await header.arrayBuffer());
}

/** Each tensor's name, dimensions (columns first), type and place. */
function indexOf(tensors: StoredTensor[]): Buffer<ArrayBuffer> {
  const uint32 = (value: number) => Buffer.from(Uint32Array.of(value).buffer);
  const uint64 = (value: number) => Buffer.from(BigUint64Array.of(BigInt(value)).buffer);
  const fields: Buffer[] = [];
  let offset = 0;
  for (const tensor of tensors) {
    const { name, shape } = tensor;
    const type = isMatrix(tensor) ? GGMLQuantizationType.Q8_0 : GGMLQuantizationType.F32;
    fields.push(uint64(Buffer.byteLength(name)), Buffer.from(name));
    fields.push(uint32(shape.length), ...shape.toReversed().map(uint64), uint32(type), uint64(offset));
    const values = shape.reduce((product, size) => product * size);
    offset += aligned(isMatrix(tensor) ? quantizedBytes(values) : values * Float32Array.BYTES_PER_ELEMENT);
  }
  return Buffer.concat(fields);
}
