// Questions that a table lends itself to, one of each kind before a second of any.
import { dateFieldOf, figuresOf, groupingsOf } from '../edit/offers.ts';
import { coverageOf } from '../explain/coverage.ts';
import { article, the } from '../explain/words/grammar.ts';
import { rowsOf } from '../explain/words/names.ts';
import { briefTerm, countedBy, superlative, termOf, thingsOf } from '../explain/words/terms.ts';
import { capitalised, type Voice } from '../explain/words/voice.ts';
import { columnOf, tableOf } from '../inspect.ts';
import type { Aggregate, Expression } from '../plan.ts';
import { daysBetween, yearOf } from '../time/calendar.ts';
import { precisionOf, timeShape } from '../time/columns.ts';

/** A question, with what a right reading of it must measure and group by. */
export interface Candidate {
  question: string;
  figure: Aggregate;
  key?: Expression;
}

const FEW_GROUPS = 12;

function groupCount({ catalog }: Voice, key: Expression): number {
  if (key.kind === 'entity') return tableOf(catalog, key.table).rows;
  return key.kind === 'column' ? columnOf(catalog, key).profile.distinct : 0;
}

function total(voice: Voice, figure: Aggregate): Candidate {
  const { say } = voice;
  const many = countedBy(voice, figure)?.many;
  const what = the(voice, termOf(voice, figure));
  const question = many
    ? say(`¿${many.feminine ? 'Cuántas' : 'Cuántos'} ${many.text} hay?`, `How many ${many.text} are there?`)
    : say(`¿Cuál es ${what}?`, `What is ${what}?`);
  return { question, figure };
}

function breakdown(voice: Voice, figure: Aggregate, key: Expression, when = ''): Candidate {
  const question = `${briefTerm(voice, figure).text} ${voice.say('por', 'by')} ${thingsOf(voice, key).one.text}${when}`;
  return { question: capitalised(question), figure, key };
}

/** All of a few groups, or the first of many. */
function grouped(voice: Voice, figure: Aggregate, key: Expression): Candidate {
  if (groupCount(voice, key) <= FEW_GROUPS) return breakdown(voice, figure, key);
  const { many } = thingsOf(voice, key);
  const those = `${article(voice, many)} 5 ${many.text} ${superlative(voice, figure, true)}`;
  return { question: capitalised(those), figure, key };
}

function best(voice: Voice, figure: Aggregate, key: Expression): Candidate {
  const who = `${the(voice, thingsOf(voice, key).one)} ${superlative(voice, figure, true)}`;
  return { question: voice.say(`¿Cuál es ${who}?`, `Which is ${who}?`), figure, key };
}

function overTime(voice: Voice, table: string, figure: Aggregate): Candidate[] {
  const { catalog, say } = voice;
  const of = dateFieldOf(catalog, table);
  const data = of && coverageOf(voice, of);
  const shape = of && timeShape(tableOf(catalog, of.table), columnOf(catalog, of));
  if (!of || !data || !shape) return [];
  const by = (unit: 'year' | 'month' | 'day', when?: string) =>
    breakdown(voice, figure, { kind: 'time', of, unit }, when);
  const days = daysBetween(data.from, data.to);
  const precision = precisionOf(shape);
  if (precision === 'year' || precision === 'quarter' || days / 20 > tableOf(catalog, table).rows) return [by('year')];
  if (days < 500) return [by(days < 62 && precision === 'day' ? 'day' : 'month')];
  // The latest year that is nearly whole.
  const year = yearOf(data.to) - (data.to.slice(5) < '12' ? 1 : 0);
  const compared = `${briefTerm(voice, figure).text} ${say('en', 'in')} ${year} ${say('frente a', 'vs')} ${year - 1}`;
  const hasBoth = data.from < `${year - 1}-02`;
  return [
    by('month', ` ${say('en', 'in')} ${year}`),
    hasBoth ? { question: capitalised(compared), figure } : by('year'),
  ];
}

export function candidatesFor(voice: Voice, table: string): Candidate[] {
  const figures = figuresOf(voice.catalog, table);
  // "How many records?" does not say of which table.
  const isNameless = rowsOf(voice, { table }).one.text === voice.say('registro', 'record');
  const [main, ...others] = isNameless && voice.catalog.tables.length > 1 ? figures.slice(0, -1) : figures;
  if (!main) return [];
  const [first, ...keys] = groupingsOf(voice.catalog, table).slice(0, 8);
  const [series, comparison] = overTime(voice, table, main);
  const second = others[0] ?? main;
  return [
    first && grouped(voice, main, first),
    series,
    keys[0] && grouped(voice, second, keys[0]),
    total(voice, main),
    comparison,
    first && best(voice, second, first),
    ...others
      .slice(0, 8)
      .reverse()
      .map((figure) => total(voice, figure)),
    ...keys.map((key) => grouped(voice, main, key)),
    ...others.slice(0, 8).map((figure) => first && grouped(voice, figure, first)),
  ].filter((candidate) => candidate !== undefined);
}
