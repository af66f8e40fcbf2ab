// What a request is about, as a plan. The planner reads it; this makes sure that no word of it was passed over.
import type { Catalog } from '../../contracts/catalog.ts';
import type { Incoming } from '../../contracts/hub.ts';
import type { Language } from '../../contracts/language.ts';
import type { Memory } from '../../planner/api.ts';
import { isSame } from '../../planner/inspect.ts';
import { declining } from '../../planner/judge/decline.ts';
import { isLight, phrasesAt } from '../../planner/lexicon/phrases.ts';
import type { Plan } from '../../planner/plan.ts';
import type { Span } from '../../planner/tokens.ts';
import { delegate } from '../kit/agent.ts';
import type { Assignment } from '../kit/assignment.ts';
import { type Translation, WRITE_SQL } from '../kit/exchanges.ts';
import type { AgentIds } from '../kit/ids.ts';
import { Phrasing } from '../kit/requests/phrasing.ts';
import { spelledOut, wordMatcher } from '../kit/requests/terms.ts';
import { companionsOf, groupingsOf, mainFigureOf, mainTableOf } from './figures.ts';
import { type Subject, subjectIn } from './subject.ts';

export interface Brief {
  /** The words that say what it is about; empty for what came before, or for everything. */
  subject: string;
  lang: Language;
  request: Assignment;
  catalog: Catalog;
  ids: AgentIds;
  incoming: Incoming;
}

/** A plan, or the llm agent's word on why there is none. */
export type Reading = { plan: Plan } | { instead: Translation };

function translate(question: string, { lang, request, ids, incoming }: Brief): Promise<Translation> {
  const asked = { question, lang, today: request.today, memory: request.memory, engine: 'planner' };
  return delegate<Translation>(incoming.hub, { agent: ids.llm, skill: WRITE_SQL }, asked);
}

/** "Sales performance" is sales, unless the data has a performance of its own. */
function withoutGeneralWords({ subject, catalog }: Brief): string {
  const names = catalog.tables.flatMap((table) => [table, ...table.columns].map(({ name }) => spelledOut(name)));
  const phrasing = new Phrasing(subject);
  const isName = ({ start }: Span) => names.includes(phrasing.tokens[start]?.word ?? '');
  const general = phrasing.all('general').filter((span) => !isName(span));
  const rest = new Phrasing(phrasing.without(general));
  if (general.length === 0) return subject;
  return rest.without([{ start: 0, end: rest.after(0, 'about', 'opening', 'object') }]);
}

/** Readings that differ only in their shape, or in what the report shows anyway, make the same report. */
function oneOf(offered: Plan[], catalog: Catalog): Plan | undefined {
  const subjects = offered.map((plan) => subjectIn(plan, catalog));
  const lead = subjects.findIndex(
    (subject) => subject && isSame(subject.figures[0], mainFigureOf(catalog, subject.place)),
  );
  const main = subjects[Math.max(0, lead)];
  if (!main) return undefined;
  const { figures, place, where, groupings } = main;
  const shown = [
    ...figures,
    ...companionsOf(catalog, figures[0], place),
    ...groupingsOf(catalog, place, where, groupings),
  ];
  const frameOf = (subject: Subject) => ({ ...subject, figures: [], groupings: [] });
  const isCovered = (other: Subject) =>
    [...other.figures, ...other.groupings].every((part) => shown.some((one) => isSame(one, part)));
  const isAlike = subjects.every((other) => other && isSame(frameOf(other), frameOf(main)) && isCovered(other));
  return isAlike ? offered[Math.max(0, lead)] : undefined;
}

function planIn({ plan, status, memory }: Translation, catalog: Catalog): Plan | undefined {
  return status === 'clarify' ? oneOf((memory as Memory).offered ?? [], catalog) : (plan as Plan | undefined);
}

/** A word that is neither the language's nor in the plan, and without which the plan is the same, was passed over. */
async function passedOver(question: string, plan: Plan, brief: Brief): Promise<string[]> {
  const phrasing = new Phrasing(question);
  const words = phrasing.tokens.map(({ word }) => word);
  const listed = words.flatMap((_, i) => [...phrasesAt(words, i, 'es'), ...phrasesAt(words, i, 'en')]);
  const isInPlan = wordMatcher(JSON.stringify(plan));
  const doubtful = [...phrasing.tokens.entries()].filter(
    ([i, { kind, word }]) =>
      kind === 'word' &&
      !listed.some(({ start, end }) => start <= i && i < end) &&
      !isLight(word, brief.lang) &&
      !isInPlan(word),
  );
  // In "March 2025 versus March 2023" either "March" can be spared, but not both.
  const placesOf = (word: string) => words.flatMap((one, i) => (one === word ? [{ start: i, end: i + 1 }] : []));
  const without = await Promise.all(doubtful.map(([, { word }]) => translate(phrasing.without(placesOf(word)), brief)));
  return doubtful.filter((_, n) => isSame(without[n]?.plan ?? {}, plan)).map(([, { text }]) => text);
}

async function checked(question: string, read: Translation, brief: Brief): Promise<Reading> {
  const plan = planIn(read, brief.catalog);
  if (!plan) return { instead: read };
  const { lang, request } = brief;
  const isChoice = (request.memory as Memory | undefined)?.offered !== undefined;
  const words = isChoice ? [] : await passedOver(question, plan, brief);
  if (words.length === 0) return { plan };
  const fields = {
    ...declining('unknown_words', words, lang),
    reading: null,
    sql: null,
    warnings: [],
    engine: 'planner',
  };
  return { instead: { status: 'declined', ...fields, lang, memory: request.memory } };
}

export async function readSubject(brief: Brief): Promise<Reading> {
  const { request, catalog } = brief;
  const subject = withoutGeneralWords(brief);
  const table = mainTableOf(catalog);
  const figure = table && mainFigureOf(catalog, { table: table.name });
  if (subject === '' && request.findings?.plan) return { plan: request.findings.plan as Plan };
  if (subject === '' && table && figure) {
    return { plan: { from: table.name, select: [figure], where: [], groupBy: [], having: [], order: [] } };
  }

  const read = await translate(subject || request.question, brief);
  if (read.status !== 'declined' || !table || !figure) return checked(subject, read, brief);
  // "Last quarter" names no figure, and so means the data's main one.
  const { of } = figure;
  const named = `${of.kind === 'measure' ? of.name : of.kind === 'column' ? of.column : table.name} ${subject}`;
  const again = await checked(named, await translate(named, brief), brief);
  return 'plan' in again ? again : { instead: read };
}
