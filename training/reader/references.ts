// What a reference query says of a question's words, where none of the question's readings was right.
import type { Linked } from '../../runtime/planner/link/index.ts';
import type { Term } from '../../runtime/planner/link/mention.ts';
import { nameKey, pointableIn } from '../../runtime/planner/reader/names.ts';
import type { Case } from '../corpus/cases.ts';

const LINKED = 0.6;

const keyOf = ({ expression }: Term) => nameKey(expression) as string;
const wordsOf = (text: string) =>
  ` ${text
    .toLowerCase()
    .replace(/[^\p{L}\p{N}_']+/gu, ' ')
    .trim()} `;

function isIn(sql: string, { table, column, expression }: Term): boolean {
  const has = (name: string) => wordsOf(sql).includes(wordsOf(name));
  return has(table) && (expression.kind === 'measure' || has(column?.name ?? table));
}

/** Keys are there for joins, dates for periods and tested texts for their values: no word need name those. */
function mustBeSaid(sql: string, { column, meaning }: Term): boolean {
  if (!column || ['key', 'reference', 'time'].includes(column.role) || meaning === 'quantity' || meaning === 'price')
    return false;
  return !['', 'in ', 'like ', 'ilike '].some((test) => wordsOf(sql).includes(`${wordsOf(column.name)}${test}'`));
}

/** The names to which words may point, and sets of names to one of which some word must. */
export function namesInReference({ sql = '', also = [] }: Case, { tables, catalog, found }: Linked) {
  const references = [sql, ...also];
  const { terms } = pointableIn(tables, catalog);
  const linked = found.flatMap(({ mention, strength }) =>
    'term' in mention && strength >= LINKED ? [keyOf(mention.term)] : [],
  );
  const needed = terms
    .filter((term) => references.every((one) => isIn(one, term) && mustBeSaid(one, term)))
    .map((term) => (term.column?.role === 'label' ? [keyOf(term), term.table] : [keyOf(term)]));
  return {
    allowed: terms.filter((term) => references.some((one) => isIn(one, term))).map(keyOf),
    needed: needed.filter((keys) => !keys.some((key) => linked.includes(key))),
  };
}
