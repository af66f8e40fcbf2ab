// The words of one family: a verb, what is done by it, and who does it. They are made up from endings, so most do not
// exist; only those that the dictionary or the catalog holds ever count.
import type { Language } from '../../contracts/language.ts';
import { conceptsByStem, conceptsOf, conceptsSpelt, isCommon, topicOf } from './concepts.ts';
import { singulars } from './forms.ts';
import { verbsOf } from './inflections.ts';
import { isLight, phrasesAt } from './phrases.ts';

const SHORTEST_ROOT = 4;
const LONG_ENDING = 4;
/** Nearly every question about trade has these verbs, and few mean the seller or the buyer by them. */
const TRADING = ['sale', 'purchase', 'payment', 'consumption'];
const isInfinitive = (word: string) => /[aei]r$/.test(word);
const split = (endings: string) => endings.split(' ');

const ENDINGS = {
  en: {
    verb: ['', ...split('e ed ing y ied ate ated')],
    participle: split('ed ing ied'),
    deed: split('ation ication ion ment ement ance ence al ure age'),
    doer: split('er or ier ator ant ent ist'),
  },
  es: {
    verb: split('ar er ir ear ado ido'),
    participle: split('ado ada ido ida ando iendo ar er ir'),
    deed: split('acion icion amiento imiento aje ancia encia adura'),
    doer: split('ador edor idor adora edora idora or ora ante ente iente ista'),
  },
};

/** What is left of a word without one of these endings. English doubles a last consonant: "shipper", "planned". */
function rootsOf(word: string, endings: string[], lang: Language): string[] {
  // A long ending is seldom there by chance, so it may leave a shorter root: "tasador".
  const fits = (form: string, ending: string) =>
    form.endsWith(ending) && form.length - ending.length >= SHORTEST_ROOT - Number(ending.length >= LONG_ENDING);
  const roots = singulars(word).flatMap((form) =>
    endings.filter((ending) => fits(form, ending)).map((ending) => form.slice(0, form.length - ending.length)),
  );
  return lang === 'en' ? roots.flatMap((root) => [root, root.replace(/(.)\1$/, '$1')]) : roots;
}

function formsOf(roots: string[], endings: string[]): string[] {
  return [...new Set(roots)].flatMap((root) => endings.map((ending) => root + ending));
}

/** A word that is listed as it stands is taken for a verb only if it ends as none but verbs do: "compras" is a noun. */
function verbRoots(word: string, lang: Language, isListed: boolean): string[] {
  const roots = rootsOf(word, ENDINGS[lang].participle, lang);
  if (isListed || roots.length > 0) return roots;
  const verbs = [...verbsOf(word, lang), ...(lang === 'en' ? [word] : [])];
  return verbs.flatMap((verb) => rootsOf(verb, lang === 'en' ? ['', 'e', 'y', 'ate'] : ['ar', 'er', 'ir'], lang));
}

/** The verb of a deed and the deed of a verb: "incineró" and "incineración", "enrolment" and "enrolled". */
export function deedsOf(word: string, lang: Language, isListed: boolean): string[] {
  const { verb, deed } = ENDINGS[lang];
  const roots = [...verbRoots(word, lang, isListed), ...(isListed ? [] : rootsOf(word, deed, lang))];
  return formsOf(roots, [...verb, ...deed]).filter((form) => form !== word);
}

/** Those who do what a verb says: "supervises" is said of a supervisor, and "tasó" of a "tasador". */
function doersOf(word: string, lang: Language, isListed: boolean): string[] {
  return formsOf(verbRoots(word, lang, isListed), ENDINGS[lang].doer);
}

/** What an agent noun does: "rescuer" gives "rescue", and "adiestradora" gives "adiestrar". */
export function doneBy(word: string, lang: Language): string[] {
  const { verb, doer } = ENDINGS[lang];
  return formsOf(rootsOf(word, doer, lang), verb);
}

/** An everyday noun that only ends like a participle: "mercado", "condado". */
function isPlainNoun(word: string, lang: Language, listed: string[]): boolean {
  const isNoun = listed.some((concept) => isCommon(concept) && topicOf(concept) !== 'states');
  return (
    lang === 'es' && isNoun && conceptsSpelt([word, ...verbsOf(word, lang)].filter(isInfinitive), lang).length === 0
  );
}

/** The words that a word of a question may stand for, being of its family. */
export function relativesOf(word: string, lang: Language): string[] {
  const listed = conceptsOf([word], lang);
  const isOperation = phrasesAt([word], 0, lang).some(({ kind }) => kind === 'cue' || kind === 'mark');
  if (isOperation || isLight(word, lang) || isPlainNoun(word, lang, listed)) return [];
  const isListed = listed.length > 0;
  const isTrading = [...listed, ...conceptsByStem(word, lang)].some((concept) => TRADING.includes(concept));
  return [...deedsOf(word, lang, isListed), ...(isTrading ? [] : doersOf(word, lang, isListed))];
}
