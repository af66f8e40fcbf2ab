// Countries under all their names: those that Intl knows in both languages, and the short names and demonyms of
// places.json.
import { fold } from '../tokens.ts';
import { singulars } from './forms.ts';
import aliases from './places.json' with { type: 'json' };

import states from './states.json' with { type: 'json' };

const LETTERS = [...'ABCDEFGHIJKLMNOPQRSTUVWXYZ'];

function build(): Map<string, string[]> {
  const languages = ['en', 'es'].map((lang) => new Intl.DisplayNames(lang, { type: 'region', fallback: 'none' }));
  const byName = new Map<string, string[]>();
  for (const code of LETTERS.flatMap((first) => LETTERS.map((second) => first + second))) {
    const official = languages.flatMap((names) => names.of(code) ?? []).map(fold);
    const others = (aliases as Record<string, string>)[code]?.split(', ') ?? [];
    const names = [...new Set([...official, ...others])];
    for (const name of names) if (others.length > 0 || !byName.has(name)) byName.set(name, names);
  }
  return byName;
}

let countries: Map<string, string[]> | undefined;

/** All names of the country that a folded phrase names, its English one first; none if it names no country. */
export function countryNames(phrase: string): string[] {
  countries ??= build();
  const forms = singulars(phrase).flatMap((form) => [
    form,
    form.replace(/a$/, 'o'),
    form.replace(/(es|an|ol)a$/, '$1'),
  ]);
  for (const form of forms) {
    const names = countries.get(form);
    if (names) return names;
  }
  return [];
}

export function countryOfCode(code: string): string | undefined {
  if (!/^[A-Z]{2}$/.test(code)) return undefined;
  return new Intl.DisplayNames('en', { type: 'region', fallback: 'none' }).of(code);
}

/** A state of the USA, by its postal code. */
export function stateOfCode(code: string): string | undefined {
  return states
    .flatMap((line) => line.split(', '))
    .find((entry) => entry.startsWith(`${code} `))
    ?.slice(3);
}
