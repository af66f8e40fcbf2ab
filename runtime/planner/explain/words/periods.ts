// Periods in words.
import type { Cycle, Grain, Period } from '../../plan.ts';
import {
  dayOf,
  fiscalCodeOf,
  fromCode,
  MONTH_NAMES,
  monthOf,
  ordinalIn,
  stretch,
  WEEKDAY_NAMES,
  yearOf,
} from '../../time/calendar.ts';
import { type Thing, thingOf } from './grammar.ts';
import { after, listed, phrase, type Voice } from './voice.ts';

const UNITS: Record<Grain | Cycle | 'minute', [es: string, en: string]> = {
  year: ['año', 'year'],
  half: ['semestre', 'half-year'],
  quarter: ['trimestre', 'quarter'],
  month: ['mes', 'month'],
  week: ['semana', 'week'],
  day: ['día', 'day'],
  weekday: ['día de la semana', 'weekday'],
  monthOfYear: ['mes del año', 'calendar month'],
  dayOfMonth: ['día del mes', 'calendar day'],
  hour: ['hora', 'hour'],
  minute: ['minuto', 'minute'],
};

export function unitThing(voice: Voice, unit: keyof typeof UNITS): Thing {
  return thingOf(voice.say(...UNITS[unit]), voice.lang);
}

const monthName = ({ lang }: Voice, date: string) => String(MONTH_NAMES[lang][monthOf(date) - 1]);
const joined = (voice: Voice, ...parts: (string | number)[]) => parts.join(voice.say(' de ', ' '));

/** "El 5 de marzo de 2024", "5 March 2024". */
export function dateName(voice: Voice, date: string): string {
  return voice.say('el ', '') + joined(voice, dayOf(date), monthName(voice, date), yearOf(date));
}

/** With its article, where it takes one: "2024", "el primer trimestre de 2024". */
export function grainName(voice: Voice, grain: Grain, from: string, year = String(yearOf(from))): string {
  const { say } = voice;
  if (grain === 'year') return year;
  if (grain === 'month') return joined(voice, monthName(voice, from), year);
  if (grain === 'day') return dateName(voice, from);
  if (grain === 'week') return after(say('la semana de', 'the week of'), dateName(voice, from));
  const nth = ordinalIn(grain, from);
  const spanish = `el ${['primer', 'segundo', 'tercer', 'cuarto'][nth - 1]} ${UNITS[grain][0]} de ${year}`;
  return say(
    spanish,
    grain === 'quarter' ? `Q${nth} ${year}` : `the ${nth === 1 ? 'first' : 'second'} half of ${year}`,
  );
}

/** From its code: "el ejercicio 2024/25", "Q1 2024/25". */
export function fiscalName(voice: Voice, code: string): string {
  const year = code.slice(0, 7);
  const { grain = 'year', from = '' } = fromCode(code.replace(/\/\d\d/, '')) ?? {};
  return grain === 'year'
    ? voice.say(`el ejercicio ${year}`, `fiscal year ${year}`)
    : grainName(voice, grain, from, year);
}

/** What both ends share is said once: "del 1 al 31 de marzo de 2024". */
export function fromTo(voice: Voice, from: string, to: string): string {
  const shared = yearOf(from) !== yearOf(to) ? 0 : monthOf(from) !== monthOf(to) ? 1 : 2;
  const start = joined(voice, ...[dayOf(from), monthName(voice, from), yearOf(from)].slice(0, 3 - shared));
  return phrase(voice.say('del', 'from'), start, after(voice.say('a', 'to'), dateName(voice, to)));
}

function closedPhrase(voice: Voice, from: string, to: string): string {
  const { say } = voice;
  const { grain } = stretch(from, to);
  if (grain === 'day') return phrase(say('', 'on'), dateName(voice, from));
  if (voice.spelled) return fromTo(voice, from, to);
  const fiscal = voice.catalog.fiscalYearStart && fiscalCodeOf(voice.catalog.fiscalYearStart, { from, to });
  if (fiscal) return `${say('en', 'in')} ${fiscalName(voice, fiscal)}`;
  if (grain) return `${say('en', 'in')} ${grainName(voice, grain, from)}`;
  const isYears = from.endsWith('-01-01') && to.endsWith('-12-31');
  if (isYears) return say(`de ${yearOf(from)} a ${yearOf(to)}`, `from ${yearOf(from)} to ${yearOf(to)}`);
  if (dayOf(from) !== 1 || stretch(`${to.slice(0, 8)}01`, to).grain !== 'month') return fromTo(voice, from, to);
  const first = yearOf(from) === yearOf(to) ? monthName(voice, from) : grainName(voice, 'month', from);
  return phrase(say('de', 'from'), first, say('a', 'to'), grainName(voice, 'month', to));
}

function datesPhrase(voice: Voice, { from, to }: Period): string | undefined {
  if (from && to) return closedPhrase(voice, from, to);
  if (from) return `${voice.say('desde', 'since')} ${dateName(voice, from)}`;
  return to && `${voice.say('hasta', 'up to')} ${dateName(voice, to)}`;
}

function weekdaysPhrase(voice: Voice, weekdays: number[]): string {
  const { say, lang } = voice;
  const days = weekdays.toSorted().join('');
  if (days === '67') return say('en fin de semana', 'at weekends');
  if (days === '12345') return say('de lunes a viernes', 'from Monday to Friday');
  const names = weekdays.map((day) => String(WEEKDAY_NAMES[lang][day - 1]).replace(/s?$/, 's'));
  return `${say('los', 'on')} ${listed(voice, names)}`;
}

/** As it follows a noun or opens a sentence: "en marzo de 2024", "on Mondays from 9:00 to 14:00". */
export function periodPhrase(voice: Voice, period: Period): string {
  const { say, lang } = voice;
  const { months, weekdays, hours } = period;
  const monthNames = months?.map((month) => String(MONTH_NAMES[lang][month - 1]));
  return phrase(
    monthNames && `${say('en los meses de', 'in the months of')} ${listed(voice, monthNames)}`,
    weekdays && weekdaysPhrase(voice, weekdays),
    hours && say(`de ${hours[0]}:00 a ${hours[1]}:00`, `from ${hours[0]}:00 to ${hours[1]}:00`),
    datesPhrase(voice, period),
  );
}

/** As it stands alone, on a chip: "marzo de 2024". */
export function periodName(voice: Voice, period: Period): string {
  return periodPhrase({ ...voice, spelled: false }, period).replace(/^(en|in|on|at) (el |la |the )?|^el /, '');
}
