// A table called "invoices" often holds their lines. An invoice is then a value of its code, and not a row.
import type { Catalog, Column, Table } from '../../contracts/catalog.ts';
import { ownName } from '../../contracts/sources.ts';
import type { Asked } from '../api.ts';
import { rewritten } from '../edit/pieces.ts';
import { columnOf, everyPartOf, fieldAt, isSame, type Part, tableOf } from '../inspect.ts';
import { headerWords, wordsOf } from '../link/names/headers.ts';
import { storedSenses } from '../link/names/senses.ts';
import type { Aggregate, Field, Place, Plan } from '../plan.ts';
import { fold } from '../tokens.ts';
import { ROWS } from './subsets.ts';

/** Words of a header or a file's name that do not say what it is of. */
const UNTELLING = /^(\d+|n|no|nº|nro|nr|num|numero|number|id|cod|codigo|code|ref|de|del|of|listado|list|export)$/;

const tellingWords = (name: string) => headerWords(name, new Set()).filter((word) => !UNTELLING.test(word));

function meanTheSame(one: string, other: string): boolean {
  const keysOf = (word: string) =>
    storedSenses([word], true).flatMap(({ key, how }) => (how === 'same' || how === 'concept' ? [key] : []));
  const keys = keysOf(one);
  return keysOf(other).some((key) => keys.includes(key));
}

/** The code that repeats in a table which is named after what the code identifies. */
export function documentCode({ name, columns, rows }: Table): Column | undefined {
  // With a code missing, counting codes would lose a row.
  const repeating = columns.filter(
    ({ role, profile }) => role === 'code' && profile.nulls === 0 && profile.distinct < rows,
  );
  const [thing, ...more] = repeating.length > 0 ? tellingWords(ownName(name)) : [];
  if (!thing || more.length > 0) return undefined;
  return repeating.find((column) => {
    const [word, ...others] = tellingWords(column.name);
    return word !== undefined && others.length === 0 && meanTheSame(word, thing);
  });
}

function codeAt(catalog: Catalog, place: Place): Field | undefined {
  const code = documentCode(tableOf(catalog, place.table));
  return code && fieldAt(place, code.name);
}

function isNamed(code: Field, question: string): boolean {
  const [thing = ''] = tellingWords(code.column);
  return wordsOf(question).some((word) => meanTheSame(word, thing));
}

/** The place of what is averaged, when its lines add up: an invoice has a total, but no price. */
function addedUp(catalog: Catalog, { fn, of }: Aggregate): Place | undefined {
  if (fn !== 'avg' && fn !== 'median') return undefined;
  return of.kind === 'measure' || (of.kind === 'column' && columnOf(catalog, of).aggregate === 'sum') ? of : undefined;
}

/** Counts documents by their codes and averages over their totals, unless the question speaks of lines or rows. */
export function byDocument(plan: Plan, { catalog, question, memory }: Asked): Plan {
  if (ROWS.test(fold(question))) return plan;
  const earlier = memory?.plan ? everyPartOf(memory.plan) : [];
  return rewritten(plan, (part): Part | undefined => {
    if (part.kind !== 'aggregate') return undefined;
    const isCount = part.of.kind === 'entity';
    const place = isCount ? (part.of as Place) : addedUp(catalog, part);
    const code = place && codeAt(catalog, place);
    if (!code) return undefined;
    // "And in May?" goes on counting lines, if the last question did.
    const isMeant = isNamed(code, question) || (isCount && !earlier.some((one) => isSame(one, part)));
    if (!isMeant) return undefined;
    if (isCount) return { ...part, fn: 'count_distinct', of: code };
    return { kind: 'across', fn: part.fn as 'avg' | 'median', of: { ...part, fn: 'sum' }, per: [code] };
  });
}
