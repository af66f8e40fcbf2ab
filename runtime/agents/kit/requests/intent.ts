// Whether a request asks for a report, an analysis or a translation, and of what.
import type { Span } from '../../../planner/tokens.ts';
import { Phrasing } from './phrasing.ts';

export const RESEARCH = 'research';
export const WRITE_REPORT = 'write_report';
export const TRANSLATE = 'translate';

export interface Intent extends Span {
  skill: typeof RESEARCH | typeof WRITE_REPORT | typeof TRANSLATE;
}

const QUOTED = /"(.+)"|“(.+)”|«(.+)»|‘(.+)’|(?<!\p{L})'(.+)'(?!\p{L})/su;

/** Not so in "who reports to Ann", "how many had an analysis" or "for my report, give me March". */
function isWhatIsAsked(phrasing: Phrasing, { start }: Span): boolean {
  const before = (span: Span) => span.end <= start;
  const asks = phrasing.all('question').filter(before);
  if (asks.some((span) => span.start === phrasing.after(0, 'opening', 'preposition'))) return false;
  if (phrasing.at(start, 'indefinite') || phrasing.at(start - 1, 'indefinite')) return true;
  const determined = phrasing.at(start - 1, 'object') ? start - 1 : start;
  return !phrasing.at(determined - 1, 'preposition');
}

/** "Report the total" and "report a fault" are orders to tell something, not to write a document. */
function isVerb(phrasing: Phrasing, { start, end }: Span): boolean {
  const isBare = !phrasing.at(start - 1, 'object') && !phrasing.at(start - 2, 'indefinite');
  return phrasing.tokens[start]?.word === 'report' && isBare && phrasing.at(end, 'object') !== undefined;
}

function documentIn(phrasing: Phrasing): Span | undefined {
  const document = phrasing.all('document').find((span) => !isVerb(phrasing, span));
  // "A summary of sales by product" is one table.
  return document ?? (phrasing.first('grouping') ? undefined : phrasing.first('summary'));
}

function researchIn(phrasing: Phrasing): Span | undefined {
  return phrasing.first('research') ?? (phrasing.first('change') && phrasing.first('why', 'explain'));
}

function translationIn(phrasing: Phrasing): Span | undefined {
  const language = phrasing.wantedLanguage();
  if (!language) return phrasing.first('translation');
  // "Now in English" and "put this in Spanish: …" name no more than the language.
  const order = new Phrasing(phrasing.text.split(':')[0]?.replace(QUOTED, '') ?? '');
  const isAllItSays = order.wantedLanguage() && order.hasOnly('opening', 'reference', 'english', 'spanish');
  return phrasing.first('translation') ?? (isAllItSays ? { start: 0, end: 0 } : undefined);
}

/** Where several are named the first counts, as in "translate the report". */
export function intentOf(phrasing: Phrasing): Intent | undefined {
  const found: [Intent['skill'], Span | undefined][] = [
    [TRANSLATE, translationIn(phrasing)],
    [WRITE_REPORT, documentIn(phrasing)],
    [RESEARCH, researchIn(phrasing)],
  ];
  return found
    .flatMap(([skill, span]) => (span && isWhatIsAsked(phrasing, span) ? [{ skill, ...span }] : []))
    .sort((a, b) => a.start - b.start)[0];
}

/**
 * What a report or an analysis is about: the request less the words that only ask for it. Whatever else it says is
 * kept, so that the planner either uses it or names it. Empty if it is about what came before, or about everything.
 */
export function subjectOf(request: string): string {
  const phrasing = new Phrasing(request);
  const intent = intentOf(phrasing);
  if (!intent) return request;
  const asking = ['opening', 'document', 'summary', 'research', 'why', 'explain', 'readers'] as const;
  const lead = { start: 0, end: phrasing.after(0, ...asking) };
  const cue = { start: intent.start, end: phrasing.after(intent.end, ...asking) };
  const isOfChange = intent.skill === RESEARCH || phrasing.first('why') !== undefined;
  const framing = isOfChange ? phrasing.all('change', 'helping') : [];
  const rest = new Phrasing(phrasing.without([lead, cue, ...framing, ...phrasing.all('readers')]));

  if (rest.hasOnly('about', 'opening', 'reference')) return '';
  const end = rest.tokens.findIndex((_, i) => rest.after(i, 'opening', 'about') >= rest.tokens.length);
  const edges = [{ start: 0, end: rest.after(0, 'about') }, ...(end > 0 ? [{ start: end, end: Infinity }] : [])];
  // A name may end in a little word, as "Plan A" does.
  return rest.without(edges.filter(({ start }) => start === 0 || !/^\p{Lu}/u.test(rest.tokens[start]?.text ?? '')));
}

/** The text that a request gives to be translated. Undefined if it means an earlier answer. */
export function textToTranslate(request: string): string | undefined {
  const [order = '', ...rest] = request.split(':');
  const isOrder = rest.length > 0 && !QUOTED.test(order) && intentOf(new Phrasing(`${order}:`));
  const given = isOrder ? rest.join(':').trim() : QUOTED.exec(request)?.slice(1).find(Boolean);
  if (given) return given;

  const phrasing = new Phrasing(request);
  const intent = intentOf(phrasing);
  if (intent?.skill !== TRANSLATE) return request;
  const language = phrasing.wantedLanguage();
  const text = new Phrasing(phrasing.without([{ start: 0, end: intent.end }, ...(language ? [language] : [])]));
  const namesAnAnswer = text.first('document', 'summary', 'research') !== undefined;
  return namesAnAnswer || text.hasOnly('opening', 'reference', 'about') ? undefined : text.text;
}
