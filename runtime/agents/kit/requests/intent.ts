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
  const determined = phrasing.at(start - 1, 'object') ? start - 1 : start;
  if ([1, 2].some((back) => phrasing.at(determined - back, 'negation'))) return false;
  if (phrasing.at(determined - 2, 'requesting')) return true;
  if (phrasing.at(determined - 1, 'purpose')) return false;
  return Boolean(phrasing.at(determined, 'indefinite')) || !phrasing.at(determined - 1, 'preposition');
}

/** In "I am writing a report: how much did we sell?" the report is only why it is asked. */
function leadsToQuestion(phrasing: Phrasing, { end }: Span): boolean {
  const followsPause = ({ start }: Span) => start > end && phrasing.tokens[start - 1]?.kind === 'sign';
  return phrasing.text.trimEnd().endsWith('?') && phrasing.all('question').some(followsPause);
}

/** Whether only words of asking stand before it in its sentence. */
function opensSentence(phrasing: Phrasing, { start }: Span): boolean {
  const stop = phrasing.tokens.findLastIndex(({ kind }, i) => i < start && kind === 'sign');
  return phrasing.after(stop + 1, 'opening', 'reference', 'asking', 'general', 'about', 'research') >= start;
}

/** "Report the total" and "report a fault" are orders to tell something, not to write a document. */
function isVerb(phrasing: Phrasing, span: Span): boolean {
  const { start, end } = span;
  const isBare = !phrasing.at(start - 1, 'object') && !phrasing.at(start - 2, 'indefinite');
  if (phrasing.tokens[start]?.word !== 'report' || !isBare || phrasing.at(end, 'about')) return false;
  return (
    phrasing.at(end, 'object') !== undefined || (opensSentence(phrasing, span) && phrasing.tokens[end]?.kind === 'word')
  );
}

function documentIn(phrasing: Phrasing): Span | undefined {
  const document = phrasing.all('document').find((span) => !isVerb(phrasing, span) && !leadsToQuestion(phrasing, span));
  const paper = phrasing.all('paper').find((span) => opensSentence(phrasing, span));
  // "A summary of sales by product" is one table.
  return document ?? paper ?? (phrasing.first('grouping') ? undefined : phrasing.first('summary'));
}

function researchIn(phrasing: Phrasing): Span | undefined {
  const named = phrasing.all('research').find((span) => opensSentence(phrasing, span));
  return named ?? (phrasing.first('change') && phrasing.first('why', 'explain'));
}

function translationIn(phrasing: Phrasing): Span | undefined {
  const language = phrasing.wantedLanguage();
  const asksMeaning = QUOTED.test(phrasing.text) && phrasing.first('meaning') && !phrasing.first('data');
  // "She has no Spanish: can you redo that report?" is about one that is already written.
  const isOfEarlier =
    phrasing.first('tongue') && phrasing.all('document').some(({ start }) => phrasing.at(start - 1, 'reference'));
  if (asksMeaning || isOfEarlier) return phrasing.first('translation') ?? { start: 0, end: 0 };
  if (!language) return phrasing.first('translation');
  // "Now in English", "what is «this» in Spanish" and "I need the report in English" name no more than the language.
  const order = new Phrasing(phrasing.text.split(':')[0]?.replace(QUOTED, '') ?? '');
  const isOfTheReport =
    phrasing.after(language.end, 'opening') >= phrasing.tokens.length &&
    phrasing
      .all('document', 'summary')
      .some(
        ({ start, end }) =>
          end === language.start && phrasing.at(start - 1, 'object') && !phrasing.at(start - 1, 'indefinite'),
      );
  const isNew = order.all('document', 'summary').some(({ start }) => order.at(start - 1, 'indefinite'));
  const isAllItSays =
    order.wantedLanguage() &&
    !isNew &&
    order.hasOnly('opening', 'reference', 'english', 'spanish', 'document', 'summary', 'about', 'readers', 'asking');
  return phrasing.first('translation') ?? (isAllItSays || isOfTheReport ? { start: 0, end: 0 } : undefined);
}

/** Where several are named the first counts, as in "translate the report". */
export function intentOf(phrasing: Phrasing): Intent | undefined {
  const found: [Intent['skill'], Span | undefined][] = [
    [TRANSLATE, translationIn(phrasing)],
    [WRITE_REPORT, documentIn(phrasing)],
    [RESEARCH, researchIn(phrasing)],
  ];
  const [first, second] = found
    .flatMap(([skill, span]) => (span && isWhatIsAsked(phrasing, span) ? [{ skill, ...span }] : []))
    .sort((a, b) => a.start - b.start);
  // A report includes its research, as in "put those findings in a document".
  return first?.skill === RESEARCH && second?.skill === WRITE_REPORT ? second : first;
}

/** A word of one, wherever it stands. It may as well be a name in the data, so it is not enough by itself. */
export function hintOf(phrasing: Phrasing): Intent | undefined {
  const isOfLanguage =
    phrasing.wantedLanguage() ??
    (phrasing.first('negation') && phrasing.first('tongue') && phrasing.first('reference'));
  if (isOfLanguage && !phrasing.first('data', 'question')) return { skill: TRANSLATE, start: 0, end: 0 };
  const sharing = phrasing.first('sharing');
  if (sharing && !phrasing.first('counting')) return { skill: WRITE_REPORT, ...sharing };
  // "¿Por qué importe?" asks for an amount, not for a cause.
  const why = phrasing.all('why').find(({ end }) => !phrasing.at(end, 'amount'));
  const cause = (phrasing.first('change') && phrasing.first('cause')) ?? (phrasing.first('data') && why);
  const research = phrasing.first('research', 'what_happened') ?? cause;
  return research && !phrasing.first('counting') ? { skill: RESEARCH, ...research } : undefined;
}

/** The words of "why did sales fall" or "analyse the fall in sales" that only say that there was a change. */
function changeIn(phrasing: Phrasing, cue: Span): Span[] {
  const start = phrasing.after(cue.end, 'about', 'opening');
  const change = phrasing.all('change').find((span) => span.start >= start);
  // "The products that fell" and "up to March" are conditions.
  if (
    !change ||
    (change.start > start && phrasing.at(change.start - 1, 'relative')) ||
    phrasing.tokens[change.end]?.word === 'to'
  )
    return [];
  const asksForCause = phrasing.first('why', 'explain', 'cause') ?? phrasing.at(cue.start, 'question');
  if (!asksForCause && change.start !== start) return [];
  return [
    { start: cue.end, end: phrasing.after(start, 'helping') },
    { ...change, end: phrasing.after(change.end, 'helping') },
  ];
}

/**
 * What a report or an analysis is about: the request less the words that only ask for it. Whatever else it says is
 * kept, so that the planner either uses it or names it. Empty if it is about what came before, or about everything.
 */
export function subjectOf(request: string): string {
  const phrasing = new Phrasing(request);
  const intent = intentOf(phrasing) ?? hintOf(phrasing);
  if (!intent) return request;
  const asking = ['opening', 'document', 'paper', 'summary', 'research', 'why', 'explain', 'cause', 'readers'] as const;
  const lead = { start: 0, end: phrasing.after(0, ...asking, 'asking') };
  const cue = { start: intent.start, end: phrasing.after(intent.end, ...asking) };
  // "…and tell me what stands out" asks once more for the same.
  const askedAgain = phrasing
    .all('research', 'what_happened')
    .filter(({ end }) => phrasing.after(end) >= phrasing.tokens.length);
  const framing = changeIn(phrasing, cue);
  const rest = new Phrasing(phrasing.without([lead, cue, ...framing, ...phrasing.all('readers'), ...askedAgain]));

  if (rest.hasOnly('about', 'opening', 'reference')) return '';
  const end = rest.tokens.findIndex((_, i) => rest.after(i, 'opening', 'about') >= rest.tokens.length);
  const edges = [{ start: 0, end: rest.after(0, 'about') }, ...(end > 0 ? [{ start: end, end: Infinity }] : [])];
  // A name may end in a little word, as "Plan A" does.
  return rest.without(edges.filter(({ start }) => start === 0 || !/^\p{Lu}/u.test(rest.tokens[start]?.text ?? '')));
}

/** The text that a request gives to be translated. Undefined if it means an earlier answer. */
export function textToTranslate(request: string): string | undefined {
  const [order = '', ...rest] = request.split(/:(?!\d)/);
  const isOrder = rest.length > 0 && !QUOTED.test(order) && intentOf(new Phrasing(`${order}:`));
  const given = isOrder ? rest.join(':').trim() : QUOTED.exec(request)?.slice(1).find(Boolean);
  if (given) return given;

  const phrasing = new Phrasing(request);
  const intent = intentOf(phrasing);
  const language = phrasing.wantedLanguage();
  if (intent?.skill !== TRANSLATE) return language ? undefined : request;
  const text = new Phrasing(phrasing.without([{ start: 0, end: intent.end }, ...(language ? [language] : [])]));
  const namesAnAnswer = text.first('document', 'summary', 'research') !== undefined;
  return namesAnAnswer || text.hasOnly('opening', 'reference', 'about') ? undefined : text.text;
}
