// Q8_0: blocks of 32 signed bytes, each after its scale as a float16.
const BLOCK_VALUES = 32;
const BLOCK_BYTES = 2 + BLOCK_VALUES;

export const quantizedBytes = (values: number) => (values / BLOCK_VALUES) * BLOCK_BYTES;

export function quantize(values: Float32Array): Uint8Array {
  const output = new DataView(new ArrayBuffer(quantizedBytes(values.length)));
  for (let start = 0, at = 0; start < values.length; start += BLOCK_VALUES, at += BLOCK_BYTES) {
    let largest = 0;
    for (let i = 0; i < BLOCK_VALUES; i++) largest = Math.max(largest, Math.abs(values[start + i] as number));
    const steps = largest === 0 ? 0 : 127 / largest;
    output.setUint16(at, float16Bits(largest / 127), true);
    for (let i = 0; i < BLOCK_VALUES; i++)
      output.setInt8(at + 2 + i, Math.round((values[start + i] as number) * steps));
  }
  return new Uint8Array(output.buffer);
}

/** For a value that is not negative. Node 22 has no Float16Array. */
function float16Bits(value: number): number {
  const exponent = Math.max(-14, Math.floor(Math.log2(value)));
  // The mantissa's leading one lands in the exponent's field, which is also right for subnormals and for a carry.
  return ((exponent + 14) << 10) + Math.round(value * 2 ** (10 - exponent));
}
