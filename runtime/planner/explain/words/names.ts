// What tables, columns and measures are called in a sentence. Everyday nouns are put in the answer's language.
import type { Catalog, Measure } from '../../../contracts/catalog.ts';
import type { Language } from '../../../contracts/language.ts';
import { ownName } from '../../../contracts/sources.ts';
import { columnOf, measureOf, tableOf } from '../../inspect.ts';
import type { Field, NamedMeasure, Place } from '../../plan.ts';
import { hopsFrom } from '../../routes.ts';
import { documentCode } from '../../rules/documents.ts';
import { fold } from '../../tokens.ts';
import { type Noun, nounOf, plural, singular, type Thing, thingOf } from './grammar.ts';
import nouns from './nouns.json' with { type: 'json' };
import type { Voice } from './voice.ts';

interface Name {
  text: string;
  lang: Language;
}

/** A noun in both languages, and the one that it was found in. */
type Known = Record<Language, string> & { lang: Language };

/** By its folded form in either language and number. */
const KNOWN = new Map<string, Known>();
for (const [es, en] of Object.entries(nouns.pairs)) {
  for (const forms of [
    { es, en },
    { es: plural(es, 'es'), en: plural(en, 'en') },
  ]) {
    for (const lang of ['en', 'es'] as const) {
      if (!KNOWN.has(fold(forms[lang]))) KNOWN.set(fold(forms[lang]), { ...forms, lang });
    }
  }
}

/** "UnitPrice" and "unit_price (€)" are "unit price". A short word in capitals, such as IVA, stays so. */
export function spaced(name: string): string {
  const bare = name.replace(/(?<=\S)\s*[([][^()[\]]*[)\]]\s*$/, '').replace(/(\p{Ll})(\p{Lu})/gu, '$1 $2');
  const words = bare.split(/[\s_]+/).filter(Boolean);
  const isShouted = words.length > 1 && bare === bare.toUpperCase();
  const isAcronym = (word: string) => !isShouted && /^\p{Lu}{2,3}$/u.test(word);
  return words.map((word) => (isAcronym(word) && !KNOWN.has(fold(word)) ? word : word.toLowerCase())).join(' ') || name;
}

const languages = new WeakMap<Catalog, Language>();

function languageOfData(catalog: Catalog): Language {
  let lang = languages.get(catalog);
  if (!lang) {
    const names = catalog.tables
      .slice(0, 20)
      .flatMap((table) => [ownName(table.name), ...table.columns.map(({ name }) => name)]);
    const known = names.flatMap((name) => spaced(name).split(' ')).map((word) => KNOWN.get(fold(word)));
    const votes = (side: Language) => known.filter((one) => one?.lang === side && one.es !== one.en).length;
    lang = votes('es') > votes('en') ? 'es' : 'en';
    languages.set(catalog, lang);
  }
  return lang;
}

const ALIASES = new Map(Object.entries(nouns.aliases));

/** "Invoice date" and "fecha factura" are each made of two known nouns. */
function compound(text: string): Known | undefined {
  const [first, second, third] = text.split(/ (?:del? )?/).map((word) => KNOWN.get(fold(word)) ?? null);
  if (!first || !second || third !== undefined || first.lang !== second.lang || second.es === 'total') return undefined;
  const [head, owner] = first.lang === 'es' ? [first, second] : [second, first];
  return { es: `${head.es} de ${owner.es}`, en: `${owner.en} ${head.en}`, lang: first.lang };
}

function nameFor(voice: Voice, name: string): Name {
  const text = spaced(name);
  const known = KNOWN.get(fold(ALIASES.get(text) ?? text)) ?? compound(text);
  if (!known) return { text, lang: KNOWN.get(fold(String(text.split(' ')[0])))?.lang ?? languageOfData(voice.catalog) };
  const lang = voice.exact ? known.lang : voice.lang;
  return { text: known[lang], lang };
}

const withoutId = (name: string) => spaced(name).replace(/^(id|cod|num|nº) (de )?| (id|no)$/gi, '');

/** What a place is to the table that points to it, when that is not just its own name: "origen", "padrino". */
function roleOf({ catalog }: Voice, { table, path }: Place): string | undefined {
  const hop = path?.at(-1);
  if (!hop || hop.many) return undefined;
  const alike = catalog.relations.filter(({ from, to }) => from.table === hop.from.table && to.table === table);
  return alike.length > 1 || hop.from.table === table ? withoutId(String(hop.from.columns[0])) : undefined;
}

/** A table whose name is no noun, such as "export_2024", just has records. */
export function rowsOf(voice: Voice, place: Place): Thing {
  if (documentCode(tableOf(voice.catalog, place.table))) return thingOf(voice.say('línea', 'line'), voice.lang);
  const name = roleOf(voice, place) ?? ownName(place.table).replace(/^(dim|fact|tbl?)_/i, '');
  const { text, lang } = nameFor(voice, name);
  const isPlain = /^\p{L}{3,}( \p{L}+){0,2}$/u.test(text);
  const { label, key } = tableOf(voice.catalog, place.table);
  const isRelated = hopsFrom(voice.catalog, place.table).length > 0;
  const isNamed =
    singular(text, lang) !== text || label.length > 0 || (isRelated && (key.length > 0 || !text.includes(' ')));
  if (KNOWN.has(fold(text)) || (isPlain && isNamed)) return thingOf(text, lang);
  const { one, many } = thingOf(voice.say('registro', 'record'), voice.lang);
  if (!voice.exact || voice.catalog.tables.length === 1) return { one, many };
  const of = ` ${voice.say('de', 'of')} ${place.table}`;
  return { one: { ...one, text: one.text + of }, many: { ...many, text: many.text + of } };
}

export function columnNoun(voice: Voice, field: Field): Noun {
  const { text, lang } = nameFor(voice, field.column);
  const isShared = (table: string) =>
    table !== field.table && tableOf(voice.catalog, table).columns.some(({ name }) => name === field.column);
  const needsOwner = roleOf(voice, field) || field.path?.some(({ from }) => isShared(from.table));
  if (!needsOwner) return nounOf(text, lang);
  const owner = rowsOf(voice, field).one.text;
  return { ...nounOf(text, lang), text: voice.say(`${text} de ${owner}`, `${owner} ${text}`) };
}

/** What a column's values stand for: those of an artist's name are artists, and those of `cliente_id` are customers. */
export function valuesOf(voice: Voice, field: Field): Thing {
  const { label } = tableOf(voice.catalog, field.table);
  if (label.length === 1 && label[0] === field.column) return rowsOf(voice, field);
  const isCode = ['key', 'reference', 'code'].includes(columnOf(voice.catalog, field).role);
  if (isCode && /^id$/i.test(field.column)) return rowsOf(voice, field);
  const { text, lang } = nameFor(voice, isCode ? withoutId(field.column) : field.column);
  const thing = thingOf(text, lang);
  const own = columnNoun(voice, field);
  return isCode || own.text === nameFor(voice, field.column).text ? thing : { ...thing, one: own };
}

export const formulaText = ({ definition }: Measure): string => definition.replaceAll(' * ', ' × ');

export function measureNoun(voice: Voice, named: NamedMeasure): Noun {
  const measure = measureOf(voice.catalog, named);
  const { name, origin, synonyms } = measure;
  if (voice.spelled && origin === 'derived') return { text: formulaText(measure) };
  const { text, lang } = nameFor({ ...voice, exact: origin === 'user' }, name);
  if (origin === 'user' || lang === voice.lang) return nounOf(text, lang);
  // A derived measure's first synonym is its name in the other language.
  return nounOf(synonyms[0] ?? text, voice.lang);
}
