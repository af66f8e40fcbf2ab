// A figure for each of several groups: all of them when they are few, else what stands out.
import type { Row, Sheet, Slot } from '../sheet.ts';
import { agreeing, article, the, toBe } from '../words/grammar.ts';
import { briefTerm, keyNames, superlative, thingsOf } from '../words/terms.ts';
import { firstOf, listed, phrase } from '../words/voice.ts';
import { counted, entry, FEW, filters, headed, namingSlots, sentence } from './frame.ts';

/** A period needs its article after a preposition, but not in a list. */
const LEADING_ARTICLE = /^(el|la|the) (?=\d|semana|week|\S+ (trimestre|semestre|half))/;

/** The figure that was asked for is the one worked out from the others. */
export function mainFigure({ figures }: Sheet): Slot | undefined {
  return figures.find(({ of }) => ['share', 'change', 'growth', 'running'].includes(of.kind)) ?? figures[0];
}

function largestFirst(sheet: Sheet, figure: Slot): Row[] {
  const value = (row: Row) => sheet.number(row, figure);
  return sheet.rows.filter((row) => value(row) !== undefined).sort((a, b) => Number(value(b)) - Number(value(a)));
}

function entries(sheet: Sheet, rows: Row[], figure: Slot): string {
  return listed(
    sheet.voice,
    rows.map((row) => entry(sheet, row, namingSlots(sheet), figure).replace(LEADING_ARTICLE, '')),
  );
}

/** All that share a row's figure, so that no tie is told as a win. */
function level(sheet: Sheet, row: Row, figure: Slot): string {
  const tied = sheet.rows.filter((one) => one[figure.at] === row[figure.at]);
  const names = tied.slice(0, 3).map((one) => entry(sheet, one, namingSlots(sheet), undefined));
  return `${firstOf(sheet.voice, names, 2, tied.length)} (${sheet.text(row, figure)})`;
}

/** "En marzo", "el 5 de marzo", "on Monday", "a las 9:00", "for Router". */
export function prepositionFor(sheet: Sheet): string {
  const { say } = sheet.voice;
  const [first, second] = namingSlots(sheet);
  const unit = first?.of.kind === 'time' ? first.of.unit : undefined;
  if (second || (!unit && first?.formats[0]?.style !== 'period')) return say('en', 'for');
  if (unit === 'hour') return say('a', 'at');
  if (unit === 'weekday' || unit === 'dayOfMonth') return say('el', 'on');
  return /^\d{4}-\d\d-\d\d/.test(String(sheet.rows[0]?.[first?.at ?? 0])) && unit !== 'week'
    ? say('', 'on')
    : say('en', 'in');
}

/** "El importe por mes fue más alto en marzo de 2024 (900) y más bajo en agosto de 2024 (100)". */
function extremesSentence(sheet: Sheet, figure: Slot, by: string, top: Row, bottom: Row): string {
  const { voice } = sheet;
  const { say } = voice;
  const noun = briefTerm(voice, figure.of);
  const isPast =
    sheet.past || sheet.plan.groupBy.some((key) => key.kind === 'time' && !key.unit.match(/Of|weekday|hour/));
  const subject = phrase(the(voice, noun), filters(sheet, by), toBe(voice, noun, isPast));
  if (top[figure.at] === bottom[figure.at]) {
    return sentence(sheet, phrase(subject, say('siempre de', 'always'), sheet.text(top, figure)));
  }
  const at = (row: Row) => phrase(prepositionFor(sheet), level(sheet, row, figure));
  const [highest, lowest] = [
    say(`más ${agreeing('alto', noun)}`, 'highest'),
    say(`más ${agreeing('bajo', noun)}`, 'lowest'),
  ];
  return sentence(sheet, phrase(subject, highest, at(top), say('y', 'and'), lowest, at(bottom)));
}

/** "De los 20 productos, el de mayor importe es Router (900), por delante de…". Only where no tie blurs the order. */
function leadersSentence(sheet: Sheet, figure: Slot, ranked: Row[]): string | undefined {
  const { voice, plan, rows, past } = sheet;
  const { say } = voice;
  const [key, second] = plan.groupBy;
  const isTimed = key?.kind === 'time' || namingSlots(sheet)[0]?.formats[0]?.style === 'period';
  const hasTie = [1, 2, 3].some((i) => ranked[i]?.[figure.at] === ranked[i - 1]?.[figure.at]);
  if (!key || second || isTimed || hasTie || !sheet.slotFor(key)) return undefined;
  const things = thingsOf(voice, key);
  const blank = rows.filter((row) => namingSlots(sheet).every((slot) => sheet.isBlank(row, slot)));
  const among = phrase(
    say('de', 'of'),
    article(voice, things.many),
    counted(voice, rows.length - blank.length, things),
    filters(sheet),
  );
  const best = phrase(
    article(voice, things.one),
    say('', 'one'),
    superlative(voice, figure.of, true).replace(/^con/, 'de'),
  );
  const [first, ...next] = ranked.filter((row) => !blank.includes(row)).slice(0, 3);
  const leader = phrase(best, toBe(voice, things.one, past), entries(sheet, first ? [first] : [], figure));
  return sentence(sheet, `${among}, ${leader}, ${say('por delante de', 'ahead of')} ${entries(sheet, next, figure)}`);
}

export function breakdownSentence(sheet: Sheet, figure: Slot): string {
  const { voice, rows, plan, truncated } = sheet;
  const { say } = voice;
  const keys = plan.groupBy.filter(({ kind }) => kind !== 'sides');
  const by = keys.length > 0 ? `${say('por', 'by')} ${keyNames(voice, keys)}` : '';
  const heading = phrase(briefTerm(voice, figure.of).text, filters(sheet, by));
  const filled = rows.filter((row) => !sheet.isBlank(row, figure));
  const last = filled.at(-1);
  if (!last)
    return headed(sheet, heading, say('no hay datos con los que calcularlo', 'there is no data to work it out from'));
  if (!truncated && filled.length <= FEW) return headed(sheet, heading, entries(sheet, filled, figure));

  const ranked = largestFirst(sheet, figure);
  const [top, bottom] = [ranked[0], ranked.at(-1)];
  // The extremes of some of the rows are not those of the data.
  if (truncated || !top || !bottom) {
    return headed(
      sheet,
      heading,
      `${say('la lista empieza por', 'the list begins with')} ${entries(sheet, filled.slice(0, 3), figure)}`,
    );
  }
  if (figure.of.kind === 'running' && keys.length === 1 && plan.order.every(({ descending }) => !descending)) {
    const when = phrase(prepositionFor(sheet), entry(sheet, last, namingSlots(sheet), undefined));
    const subject = phrase(the(voice, briefTerm(voice, figure.of)), filters(sheet));
    return sentence(sheet, phrase(subject, say('llegó a', 'reached'), sheet.text(last, figure), when));
  }
  return leadersSentence(sheet, figure, ranked) ?? extremesSentence(sheet, figure, by, top, bottom);
}
