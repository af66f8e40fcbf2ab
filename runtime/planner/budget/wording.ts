// The words of a question that ask for a comparison with a budget, and the ordinary question that is left without them.
import type { Language } from '../../contracts/language.ts';
import { Cursor, Phrases } from '../cursor.ts';
import type { Against } from '../plan.ts';
import { type Span, type Token, tokenize } from '../tokens.ts';
import words from './words.json' with { type: 'json' };

export type BudgetKind = keyof typeof words.budgets;

const BUDGETS = Phrases.byKey(words.budgets);
const WEAK_BUDGET = Phrases.of(words.weakBudget);
const SIDES = Phrases.byKey(words.sides);
const AGAINST = Phrases.of(words.against);
const JOINING = Phrases.of(words.joining);
const ADDING = Phrases.of(words.adding);
const YEARLY = Phrases.of(words.yearly);
const LITTLE = Phrases.of(words.little);
const OWNED = Phrases.of(words.owned);
const VARIANCE = Phrases.of(words.variance);
const STATISTICAL = Phrases.of(words.statistical);
const GAP = Phrases.of(words.gap);
/** In Spanish, "actual" is "current". */
const ACTUAL = { es: Phrases.of(words.actual), en: Phrases.of(words.actual, words.actualInEnglish) };
const COMPARING = Phrases.of(words.comparing);
const BEING = Phrases.of(words.being);
const CARRYING_ON = Phrases.of(words.carryingOn);
const OPENING = /^\P{L}*(en qu[eé]|qu[eé]|cu[aá]les|in which|which|what)\s/iu;
const COUNTING = Phrases.of(words.counting);

export interface Request extends Pick<Against, 'keep'> {
  /** Absent when the question speaks only of a variance. */
  kind?: BudgetKind;
  /** The budget set against something, named beside it ("sales and budget"), or asked for by itself. */
  how: 'against' | 'beside' | 'alone';
  saysVariance: boolean;
  saysHowMany: boolean;
  /** It says nothing but "and against the budget?". */
  isFollowUp: boolean;
  /** The rest of the question, with this figure where the comparison stood. */
  rest(figure?: string): string;
  /** The rest, without the "which" that opens it. */
  subject(): string;
}

const isIn = (spans: Span[], at: number) => spans.some(({ start, end }) => start <= at && at < end);

function says(tokens: Token[], phrases: Phrases<unknown>): boolean {
  return tokens.some((_, at) => phrases.at(tokens, at));
}

export function carriesOn(question: string): boolean {
  const words = tokenize(question).filter(({ kind }) => kind !== 'sign');
  return CARRYING_ON.at(words, 0) !== undefined;
}

/** What a name or a question calls a budget, if anything. */
export function budgetKindIn(text: string): BudgetKind | undefined {
  const tokens = tokenize(text.replace(/(\p{Ll})(\p{Lu}|\d)/gu, '$1 $2'));
  return tokens.map((_, at) => BUDGETS.at(tokens, at)?.meaning).find(Boolean);
}

interface Mention {
  kind: BudgetKind;
  keep?: Against['keep'];
  isCompared: boolean;
  isAdded: boolean;
}

/** "Frente al presupuesto", "are below their target", "budget vs", "el presupuesto de". */
function readBudget(cursor: Cursor): Mention | undefined {
  const isFirst = cursor.at === 0;
  const isBeing = cursor.take(BEING);
  const keep = cursor.take(SIDES);
  const isAfter = !keep && cursor.take(AGAINST);
  if (isBeing && !keep && !isAfter) return undefined;
  const isAdded = !isFirst && cursor.sees(ADDING);
  if (!keep && !isAfter) cursor.take(JOINING);
  cursor.take(LITTLE);
  // In "missed the annual target" the period is the question's own, and asks for no grouping.
  if (keep) cursor.take(YEARLY);
  const kind = cursor.take(BUDGETS) ?? ((keep || isAfter) && cursor.take(WEAK_BUDGET) ? 'budget' : undefined);
  if (!kind) return undefined;
  if (keep) cursor.take(YEARLY);
  const isBefore = !isAfter && cursor.take(AGAINST);
  if (isFirst && !isAfter && !isBefore) cursor.take(JOINING);
  return {
    kind,
    keep,
    isAdded: isAdded || (isFirst && cursor.sees(ADDING, -1)),
    isCompared: Boolean(keep || isAfter || isBefore),
  };
}

export function requestIn(question: string, lang: Language): Request | undefined {
  const tokens = tokenize(question);
  const cursor = new Cursor(tokens);
  const taken: (Span & { isFigure: boolean })[] = [];
  const budgets: Mention[] = [];
  let saysVariance = false;
  let compares = false;
  while (cursor.at < tokens.length) {
    const start = cursor.at;
    const budget = cursor.attempt(() => readBudget(cursor));
    const isVariance = !budget && (cursor.take(VARIANCE) ?? cursor.take(GAP));
    const isActual = !budget && !isVariance && cursor.take(ACTUAL[lang]);
    const isOther = !budget && !isVariance && !isActual && cursor.take(COMPARING);
    if (budget) budgets.push(budget);
    saysVariance ||= Boolean(isVariance);
    compares ||= Boolean(budget?.isCompared || isVariance || isActual || isOther);
    if (cursor.at > start) taken.push({ start, end: cursor.at, isFigure: !isOther });
    else cursor.at++;
  }
  const [budget] = budgets;
  const isBare = says(tokens, VARIANCE) && !says(tokens, STATISTICAL);
  if (!budget && !isBare) return undefined;
  return {
    kind: budget?.kind,
    how: compares ? 'against' : budget?.isAdded ? 'beside' : 'alone',
    keep: budgets.find(({ keep }) => keep)?.keep,
    saysVariance,
    isFollowUp:
      taken.length === 1 &&
      tokens.every((token, at) => isIn(taken, at) || token.kind === 'sign' || JOINING.at(tokens, at)),
    saysHowMany: says(tokens, COUNTING),
    subject: () => without(question, tokens, taken).replace(OPENING, ''),
    rest: (figure) => without(question, tokens, taken, figure),
  };
}

function without(question: string, tokens: Token[], taken: (Span & { isFigure: boolean })[], figure?: string): string {
  const place = figure === undefined ? undefined : taken.find(({ isFigure }) => isFigure);
  let rest = question;
  for (const span of taken.toReversed()) {
    // "La desviación de las ventas" leaves "las ventas", whereas "ventas frente a presupuesto de marzo" needs its "de".
    const isOwner = figure === undefined && (VARIANCE.at(tokens, span.start) ?? GAP.at(tokens, span.start));
    const start = isOwner && LITTLE.at(tokens, span.start - 1) ? span.start - 1 : span.start;
    const isTaken = taken.some((other) => other.start === span.end);
    const end = (isOwner && !isTaken && OWNED.at(tokens, span.end)?.end) || span.end;
    rest = `${rest.slice(0, tokens[start]?.from)} ${span === place ? figure : ''} ${rest.slice(tokens[end - 1]?.to)}`;
  }
  return rest.replace(/\s+/g, ' ').trim();
}
