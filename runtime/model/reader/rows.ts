// Arithmetic on vectors. These loops run millions of times for a question, so they go by index and work in place.

/** A vector for each piece of some texts. */
export type Rows = Float32Array[];

const EPSILON = 1e-12;

export function addTo(target: Float32Array, added: Float32Array, factor = 1): Float32Array {
  for (let i = 0; i < target.length; i++) (target[i] as number) += factor * (added[i] as number);
  return target;
}

export function dot(a: Float32Array, b: Float32Array): number {
  let sum = 0;
  for (let i = 0; i < a.length; i++) sum += (a[i] as number) * (b[i] as number);
  return sum;
}

export function meanOf(rows: Rows): Float32Array {
  return rows.reduce((mean, row) => addTo(mean, row, 1 / rows.length), new Float32Array(rows[0]?.length ?? 0));
}

export function cosine(a: Float32Array, b: Float32Array): number {
  return dot(a, b) / Math.sqrt(dot(a, a) * dot(b, b));
}

export function softmax(scores: number[]): number[] {
  const best = Math.max(...scores);
  const odds = scores.map((score) => Math.exp(score - best));
  const total = odds.reduce((sum, one) => sum + one, 0);
  return odds.map((one) => one / total);
}

export function normalise(row: Float32Array, gain: Float32Array, bias: Float32Array): Float32Array {
  let mean = 0;
  for (let i = 0; i < row.length; i++) mean += row[i] as number;
  mean /= row.length;
  const spread = Math.sqrt(dot(row, row) / row.length - mean * mean + EPSILON);
  for (let i = 0; i < row.length; i++)
    row[i] = (((row[i] as number) - mean) / spread) * (gain[i] as number) + (bias[i] as number);
  return row;
}

const CURVE = { reach: 6, steps: 256 };

/** The normal distribution's share below each step from −reach, by the midpoint rule. */
const SHARE_BELOW = new Float32Array(2 * CURVE.reach * CURVE.steps + 2);
for (let step = 1, share = 0; step < SHARE_BELOW.length; step++) {
  const middle = (step - 0.5) / CURVE.steps - CURVE.reach;
  share += Math.exp(-(middle ** 2) / 2) / Math.sqrt(2 * Math.PI) / CURVE.steps;
  SHARE_BELOW[step] = share;
}

export function gelu(row: Float32Array): Float32Array {
  const { reach, steps } = CURVE;
  for (let i = 0; i < row.length; i++) {
    const value = row[i] as number;
    const place = (Math.min(reach, Math.max(-reach, value)) + reach) * steps;
    const step = place | 0;
    const below = SHARE_BELOW[step] as number;
    row[i] = value * (below + (place - step) * ((SHARE_BELOW[step + 1] as number) - below));
  }
  return row;
}
