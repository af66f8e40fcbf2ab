// The best, the worst, the Nth and the first few, with their ties.
import { isSame } from '../../inspect.ts';
import type { Expression, Limit, Order } from '../../plan.ts';
import type { Sheet, Slot } from '../sheet.ts';
import { agreeing, article, type Thing, the, toBe } from '../words/grammar.ts';
import { rowsOf } from '../words/names.ts';
import { keyNames, superlative, termOf, thingsOf } from '../words/terms.ts';
import { after, firstOf, phrase } from '../words/voice.ts';
import { counted, entry, FEW, filters, headed, namingSlots, sentence } from './frame.ts';

const ORDINALS = {
  es: 'segundo tercero cuarto quinto sexto séptimo octavo noveno décimo'.split(' '),
  en: 'second third fourth fifth sixth seventh eighth ninth tenth'.split(' '),
};

/** "El segundo producto con mayor importe", "the product with the second highest amount". */
function placed(sheet: Sheet, { one }: Thing, place: number, best: string): string {
  const { voice } = sheet;
  const ordinal = ORDINALS[voice.lang][place - 2];
  if (place === 1) return phrase(the(voice, one), best);
  if (!ordinal) return phrase(the(voice, one), voice.say(`número ${place}`, `in place ${place}`), best);
  if (voice.lang === 'en') return phrase(the(voice, one), best.replace('with the', `with the ${ordinal}`));
  return phrase(article(voice, one), agreeing(ordinal, one).replace('tercero', 'tercer'), one.text, best);
}

/** The rest of a single row: "fecha: el 3 de mayo de 2024; cantidad: 9". */
function details(sheet: Sheet, slots: Slot[]): string {
  const [row = []] = sheet.rows;
  const said = slots.slice(0, FEW).map((slot) => `${termOf(sheet.voice, slot.of).text}: ${sheet.text(row, slot)}`);
  return said.join('; ');
}

function bestOfEach(sheet: Sheet, things: Thing, best: string, limit: Limit, labels: Slot[], figure?: Slot): string {
  const { voice, rows } = sheet;
  const { count, skip = 0, per = [] } = limit;
  const groups = per.flatMap((key) => sheet.slotFor(key) ?? []);
  const who =
    count === 1
      ? placed(sheet, things, skip + 1, best)
      : phrase(article(voice, things.many), counted(voice, count, things), best);
  const heading = phrase(who, voice.say('de cada', 'in each'), keyNames(voice, per));
  const byGroup = [...Map.groupBy(rows, (row) => entry(sheet, row, groups, undefined))];
  const said = byGroup.slice(0, count === 1 ? 4 : 2).map(([group, some]) => {
    const winners = firstOf(
      voice,
      some.slice(0, 4).map((row) => entry(sheet, row, labels, figure)),
      3,
      some.length,
    );
    return group ? `${voice.say('en', 'in')} ${group}, ${winners}` : winners;
  });
  const rest = byGroup.length > said.length ? voice.say('. El resto, en la tabla', '. The rest are in the table') : '';
  return headed(sheet, heading, said.join('; ') + rest);
}

function names(sheet: Sheet, labels: Slot[], figure?: Slot): string {
  const entries = sheet.rows.slice(0, FEW + 1).map((row) => entry(sheet, row, labels, figure));
  return firstOf(sheet.voice, entries, FEW, sheet.rows.length);
}

/** Whoever holds one place: alone or tied, with a name or, as a sale is, known only by its details. */
function holderOf(sheet: Sheet, things: Thing, place: string, labels: Slot[], figure: Slot | undefined): string {
  const { voice, rows, past, plan } = sheet;
  const { say } = voice;
  const amount = figure && sheet.text(rows[0] ?? [], figure);
  const isNamed = labels.some(
    ({ of }) => plan.groupBy.length > 0 || of.kind === 'entity' || thingsOf(voice, of).one.text === things.one.text,
  );
  const isDate = figure?.formats[0]?.style === 'period';
  const at = !amount ? '' : isDate ? ` (${amount})` : `, ${say('con', 'at')} ${amount}`;
  if (rows.length > 1) {
    const tied = isNamed ? names(sheet, labels) : counted(voice, rows.length, things);
    return `${tied} ${past ? say('empataron como', 'tied as') : say('empatan como', 'tie as')} ${place}${at}`;
  }
  const others = sheet.slots.filter((slot) => slot !== figure && !(isNamed && labels.includes(slot)));
  const rest = others.length > 0 && details(sheet, others);
  const is = toBe(voice, things.one, past);
  if (isNamed) return phrase(place, is, names(sheet, labels) + at, rest && `(${rest})`);
  const [asked, another] = others;
  if (asked && !another) {
    const noun = termOf(voice, asked.of);
    return phrase(
      the(voice, noun),
      after(say('de', 'of'), place),
      toBe(voice, noun, past),
      sheet.text(rows[0] ?? [], asked),
      amount && `(${amount})`,
    );
  }
  if (!figure) return `${place} — ${rest}`;
  const link = isDate ? after(say('de', 'from'), String(amount)) : phrase(say('de', ''), amount);
  return phrase(place, is, link, rest && `(${rest})`);
}

export function rankingSentence(sheet: Sheet, { by, descending }: Order, limit: Limit): string {
  const { voice, rows, plan, past } = sheet;
  const { count, skip = 0, per = [] } = limit;
  const isApart = (one: Expression) => per.some((key) => isSame(key, one));
  const key = plan.groupBy.find((one) => !isApart(one));
  const figure = (key && isSame(key, by) ? undefined : sheet.slotFor(by)) ?? sheet.figures[0];
  const candidates = (key ? namingSlots(sheet) : sheet.labels).filter((slot) => slot !== figure && !isApart(slot.of));
  const labels = key ? candidates : candidates.slice(0, 1);
  const things = key ? thingsOf(voice, key) : rowsOf(voice, { table: plan.from });
  const best = phrase(superlative(voice, by, descending), filters(sheet));
  if (per.length > 0) return bestOfEach(sheet, things, best, limit, labels, figure);
  if (count === 1 || rows.length === 1) {
    return sentence(sheet, holderOf(sheet, things, placed(sheet, things, skip + 1, best), labels, figure));
  }
  const those = phrase(
    article(voice, things.many),
    skip > 0 && voice.say('siguientes', 'next'),
    counted(voice, rows.length, things),
  );
  return sentence(sheet, phrase(those, best, toBe(voice, things.many, past), names(sheet, labels, figure)));
}
