// The probability of each option, when the model may write nothing but one of them.
import type { Token } from 'node-llama-cpp';
import { normalized } from '../engine.ts';

type NextTokens = (written: Token[]) => Promise<Map<Token, number>>;

/**
 * Follows the options token by token, and asks the model only where they part. A long option is thus no less likely
 * for being long. Where one option is the beginning of another, it gets all that does not continue that other.
 */
export async function probabilitiesOf(options: Token[][], nextTokens: NextTokens): Promise<number[]> {
  const probabilities = options.map(() => 0);

  async function share(rivals: number[], written: Token[], probability: number): Promise<void> {
    const branches = [...Map.groupBy(rivals, (rival) => options[rival]?.[written.length])];
    const next = branches.length > 1 ? await nextTokens(written) : undefined;
    const weights = branches.map(([token]) => (token === undefined ? undefined : (next?.get(token) ?? 0)));
    const left = weights.reduce((rest: number, weight) => rest - (weight ?? 0), 1);
    const shares = normalized(weights.map((weight) => weight ?? Math.max(0, left)));
    for (const [i, [token, group]] of branches.entries()) {
      const part = probability * (shares[i] ?? 0);
      if (token !== undefined && group.length > 1) await share(group, [...written, token], part);
      else for (const rival of group) probabilities[rival] = part / group.length;
    }
  }

  await share([...options.keys()], [], 1);
  return probabilities;
}
