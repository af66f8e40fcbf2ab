// The forms under which two spellings count as one word: singular, stem, and the shape that cognates share.
import snowball from 'snowball-stemmers';
import type { Language } from '../../contracts/language.ts';

const STEMMERS = { en: snowball.newStemmer('english'), es: snowball.newStemmer('spanish') };
const MOST_STEMS_KEPT = 100_000;
const stems = { en: new Map<string, string>(), es: new Map<string, string>() };

/** The word, and whatever it may be the plural of in either language. */
export function singulars(word: string): string[] {
  if (word.length < 3 || !word.endsWith('s') || word.endsWith('ss')) return [word];
  const forms = [word, word.slice(0, -1)];
  if (word.length > 4 && /(?:[lrndjxszui]|ch|sh|o)es$/.test(word)) forms.push(word.slice(0, -2));
  if (word.endsWith('ies')) forms.push(`${word.slice(0, -3)}y`);
  if (word.endsWith('ces')) forms.push(`${word.slice(0, -3)}z`);
  if (/(?:l|ea|oa|ar)ves$/.test(word)) forms.push(`${word.slice(0, -3)}f`);
  return forms;
}

/** What a Spanish word would be in the masculine singular: "voluntarias", "tasadora", "andaluza". */
export function masculines(word: string): string[] {
  const root = /^(.{3,})as?$/.exec(word)?.[1];
  if (!root) return [];
  return /(?:or|es|uz|on|an|in|ol)$/.test(root) ? [`${root}o`, root] : [`${root}o`];
}

const BRITISH_AND_AMERICAN: [RegExp, string][] = [
  [/(?<=...)our(?=$|s$|ed$|ing$|ite|hood|er|al)/, 'or'],
  [/(?<=...)or(?=$|s$|ed$|ing$|ite|hood)/, 'our'],
  [/(?<=...[iy])s(?=e[sdr]?$|ers$|ing$|ation)/, 'z'],
  [/(?<=...[iy])z(?=e[sdr]?$|ers$|ing$|ation)/, 's'],
  [/(?<=..[tb])re(?=s?$)/, 'er'],
  [/(?<=..[tb])er(?=s?$)/, 're'],
  [/(?<=...e)ll(?=ed$|ing$|[eo]rs?$)/, 'l'],
  [/(?<=...e)l(?=ed$|ing$|[eo]rs?$)/, 'll'],
  [/(?<=..)ence(?=s?$)/, 'ense'],
  [/(?<=..)ense(?=s?$)/, 'ence'],
  [/(?<=..)ogue(?=s?$)/, 'og'],
  [/[ao]e(?=[mdsct]...)/, 'e'],
  [/sulph/, 'sulf'],
  [/sulf/, 'sulph'],
];

/** How an English word may be spelt across the Atlantic: "harbor", "tranquilizer", "anemia". */
export function otherSpellings(word: string): string[] {
  return BRITISH_AND_AMERICAN.flatMap(([ours, theirs]) => (ours.test(word) ? [word.replace(ours, theirs)] : []));
}

export function stem(word: string, lang: Language): string {
  let found = stems[lang].get(word);
  if (found === undefined) {
    // Words arrive without accents, but the Spanish stemmer knows these endings only with theirs.
    found = STEMMERS[lang].stem(lang === 'es' ? word.replace(/([au])cion$/, '$1ción').replace(/io$/, 'ió') : word);
    if (stems[lang].size > MOST_STEMS_KEPT) stems[lang].clear();
    stems[lang].set(word, found);
  }
  return found;
}

const SOUND_ALIKE: [RegExp, string][] = [
  [/(?:cion|tion)(?:es|s)?$/, 'cion'],
  [/(?:dad|dades|ty|ties)$/, 'dad'],
  [/(?:ncia|nce|ncy)s?$/, 'ncia'],
  [/(?:miento|mento|ment)s?$/, 'ment'],
  [/ous$/, 'oso'],
  [/(?<=..)aje(?=s?$)/, 'age'],
  [/(?<=..[cgp])ul[oa]s?$/, 'l'],
  [/(?<=log)ists?$|(?<=graph)ers?$/, ''],
  [/(?<=..[tb])er(?=s?$)/, 'r'],
  [/(?<=...)our(?=s?$)/, 'or'],
  [/(?<=..)ti(?=[aeo].)/, 'ci'],
  [/(?<=...)[dt]or(?:as?|es|s)?$/, 'tor'],
  [/(?<=...)(?:ated|ed|[ai]d[oa]s?)$/, ''],
  [/(?<=[lnr])es$/, ''],
  [/^in(?=m)/, 'im'],
  [/z/g, 's'],
  [/^es(?=[ptc])/, 's'],
  [/ph/g, 'f'],
  [/m(?=f)/g, 'n'],
  [/(?<=[tcr])h/g, ''],
  [/[ao]e(?=..)/g, 'e'],
  [/ou/g, 'u'],
  [/(?<=..)[cp](?=t)/g, ''],
  [/^trans/, 'tras'],
  [/y/g, 'i'],
  [/qu(?=[ao])/g, 'cu'],
  [/k|qu/g, 'c'],
  [/(.)\1/g, '$1'],
  [/(?:ical|[aeio]*s?)$/, ''],
];

/** Equal for "fotografía" and "photography". Short words are too often false friends to have one. */
export function cognateShape(word: string, shortest = 5): string | undefined {
  if (word.length < shortest) return undefined;
  const shape = SOUND_ALIKE.reduce((text, [sound, spelling]) => text.replace(sound, spelling), word);
  return shape.length < shortest ? undefined : shape;
}

const LETTERS = [...'abcdefghijklmnopqrstuvwxyz'];

/** What may have been meant by one slip of the fingers, the likeliest kinds of slip first. */
export function* respellings(word: string): Generator<string> {
  const cuts = Array.from({ length: word.length }, (_, i) => [word.slice(0, i + 1), word.slice(i + 1)] as const);
  for (const [head, tail] of cuts) if (tail.length > 1) yield head + tail[1] + tail[0] + tail.slice(2);
  for (const [head, tail] of cuts) if (tail) yield* LETTERS.map((letter) => head + letter + tail);
  for (const [head, tail] of cuts) if (tail.length > 1 && word.length > 5) yield head + tail.slice(1);
  if (word.length < 7) return;
  for (const [head, tail] of cuts) if (tail.length > 1) yield* LETTERS.map((letter) => head + letter + tail.slice(1));
}
