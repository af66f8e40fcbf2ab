import type { ValueMatch } from '../../contracts/catalog.ts';
import type { Incoming } from '../../contracts/hub.ts';

/** The stored values that any of these phrases may name, in one call. */
export async function valuesMatching(phrases: string[], { hub }: Incoming): Promise<ValueMatch[]> {
  return phrases.length === 0 ? [] : (await hub.tool('match_values', { phrases })).matches;
}
