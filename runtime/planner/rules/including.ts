// "Including credit notes" lets in rows that are usually left out, whereas "with credit notes" would keep only them.
import type { Catalog } from '../../contracts/catalog.ts';
import { Cursor, Phrases } from '../cursor.ts';
import { fieldAt } from '../inspect.ts';
import type { Field } from '../plan.ts';
import { tokenize } from '../tokens.ts';

const BEFORE = Phrases.of('incluyendo|incluidos|incluidas|incluido|incluida|contando|including|counting|inclusive of');
const AFTER = Phrases.of('incluidos|incluidas|incluido|incluida|included');
const NEGATION = Phrases.of('sin|no|not|without');
const WITH = Phrases.of('con|with');
const ARTICLE = Phrases.of('el|la|los|las|the');
const AND = Phrases.of('y|e|and');

function leftOut({ tables }: Catalog): Phrases<Field> {
  const names = tables.flatMap((table) =>
    (table.subsets ?? [])
      .filter(({ use }) => use === 'exclude')
      .map(({ name, synonyms }): [string, Field] => [
        [name, ...synonyms].join('|'),
        fieldAt({ table: table.name }, name),
      ]),
  );
  return new Phrases(names);
}

function readIncluded(cursor: Cursor, subsets: Phrases<Field>): Field[] | undefined {
  if (cursor.sees(NEGATION, -1)) return undefined;
  const isAnnounced = cursor.take(BEFORE);
  if (!isAnnounced) cursor.take(WITH);
  const readOne = () => {
    cursor.take(ARTICLE);
    return cursor.take(subsets);
  };
  const flags: Field[] = [];
  for (let flag = readOne(); flag; flag = cursor.attempt(() => cursor.take(AND) && readOne())) flags.push(flag);
  return flags.length > 0 && (isAnnounced || cursor.take(AFTER)) ? flags : undefined;
}

/** The subsets that a question lets in, and the question without those words. */
export function includedIn(question: string, catalog: Catalog): { including: Field[]; rest: string } | undefined {
  if (!catalog.tables.some(({ subsets }) => subsets?.length)) return undefined;
  const [tokens, subsets] = [tokenize(question), leftOut(catalog)];
  for (const [start, { from }] of tokens.entries()) {
    const cursor = new Cursor(tokens, start);
    const including = readIncluded(cursor, subsets);
    if (including) return { including, rest: question.slice(0, from) + question.slice(tokens[cursor.at - 1]?.to) };
  }
  return undefined;
}
