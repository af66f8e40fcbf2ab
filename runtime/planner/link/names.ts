// Mentions of tables, columns and measures by their names.
import type { Catalog } from '../../contracts/catalog.ts';
import { hopsFrom, isAmbiguous } from '../routes.ts';
import type { NameMatch } from './matches.ts';
import type { Found, Term, ThingMention } from './mention.ts';
import { LIKENESS } from './senses.ts';
import type { Sentence } from './sentence.ts';
import { columnTerm, entityTerm, measureTerm } from './terms.ts';
import { type Target, vocabularyOf } from './vocabulary.ts';

const LEAST_COVERAGE = 0.12;
const CODE_WORDS = new Set(['id', 'code', 'cod', 'codigo', 'no', 'num', 'number']);

export function tenths(share: number): string {
  return (Math.round(share * 4) / 4).toFixed(2);
}

/** A column that points to another table also names that table's rows, as reached by it: "the manager", "the origin". */
function termsOf(target: Target, catalog: Catalog): Term[] {
  if (target.kind === 'table') return [entityTerm(target.table)];
  if (target.kind === 'measure') return [measureTerm(target.measure)];
  const pointed = hopsFrom(catalog, target.table.name)
    .filter(({ many, from }) => !many && from.columns.length === 1 && from.columns[0] === target.column.name)
    .flatMap((hop) => {
      const table = vocabularyOf(catalog).table(hop.to.table);
      return table && (table.label.length > 0 || isAmbiguous(catalog, hop))
        ? [{ ...entityTerm(table, isAmbiguous(catalog, hop) ? hop : undefined), role: 'pointed' }]
        : [];
    });
  return [columnTerm(target.table, target.column), ...pointed];
}

export function nameLinks(match: NameMatch, sentence: Sentence, catalog: Catalog): Found<ThingMention>[] {
  const { start, end, name, mask, how, coverage, coverageInAll } = match;
  const isSmallWord = end - start === 1 && sentence.marks[start] !== undefined;
  if (coverage < LEAST_COVERAGE || (isSmallWord && (how !== 'same' || coverageInAll < 1))) return [];
  const onlyEcho = (mask & ~name.echo) === 0;
  const isUsers = name.target.kind === 'measure' && name.target.measure.origin === 'user';
  const said = 0.4 + 0.25 * coverage + 0.35 * coverageInAll;
  const strength = LIKENESS[how] * said * (onlyEcho ? 0.7 : 1) + (isUsers ? 0.3 : 0);
  const traits = [
    how,
    `covers ${tenths(coverage)}`,
    `covers in all ${tenths(coverageInAll)}`,
    ...(onlyEcho ? ['echo'] : []),
  ];
  const saysCode = name.words.some((word, i) => mask & (1 << i) && CODE_WORDS.has(word));
  const terms = termsOf(name.target, catalog).filter(({ role }) => role !== 'pointed' || !saysCode);
  return terms.map((term) => ({
    mention: { kind: 'thing', start, end, term },
    source: term.role === 'pointed' ? 'pointed' : name.target.kind,
    strength: term.role === 'pointed' ? strength * 0.97 : strength,
    traits,
  }));
}
