// The best, the worst, the Nth and the first few, with their ties.
import { isSame } from '../../inspect.ts';
import type { Limit, Order } from '../../plan.ts';
import type { Sheet, Slot } from '../sheet.ts';
import { agreeing, article, type Thing, the, toBe } from '../words/grammar.ts';
import { rowsOf } from '../words/names.ts';
import { keyNames, superlative, termOf, thingsOf } from '../words/terms.ts';
import { firstOf, listed, phrase } from '../words/voice.ts';
import { counted, entry, filters, namingSlots, sentence } from './frame.ts';

const MOST_NAMED = 5;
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
export function details(sheet: Sheet, slots: Slot[]): string {
  const [row = []] = sheet.rows;
  const said = slots
    .slice(0, MOST_NAMED)
    .map((slot) => `${termOf(sheet.voice, slot.of).text}: ${sheet.text(row, slot)}`);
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
  return sentence(sheet, `${heading}: ${said.join('; ')}${rest}`);
}

export function rankingSentence(sheet: Sheet, { by, descending }: Order, limit: Limit): string {
  const { voice, rows, plan, past } = sheet;
  const { say } = voice;
  const { count, skip = 0, per = [] } = limit;
  const isApart = ({ of }: Slot) => per.some((key) => isSame(key, of));
  const figure = sheet.slotFor(by) ?? sheet.figures[0];
  const candidates = plan.groupBy.length > 0 ? namingSlots(sheet) : sheet.labels.filter((slot) => slot !== figure);
  const labels = candidates.filter((slot) => !isApart(slot)).slice(0, Math.max(1, plan.groupBy.length));
  const key = plan.groupBy.find((one) => !per.some((apart) => isSame(apart, one)));
  const things = key ? thingsOf(voice, key) : rowsOf(voice, { table: plan.from });
  const best = phrase(superlative(voice, by, descending), filters(sheet));
  if (per.length > 0) return bestOfEach(sheet, things, best, limit, labels, figure);

  const [row = []] = rows;
  const names = (shown?: Slot) =>
    firstOf(
      voice,
      rows.slice(0, MOST_NAMED + 1).map((one) => entry(sheet, one, labels, shown)),
      MOST_NAMED,
      rows.length,
    );
  if (count > 1 && rows.length > 1) {
    const those = phrase(
      article(voice, things.many),
      skip > 0 && say('siguientes', 'next'),
      counted(voice, rows.length, things),
      best,
    );
    return sentence(sheet, phrase(those, toBe(voice, things.many, past), names(figure)));
  }
  const who = placed(sheet, things, skip + 1, best);
  const isNamed =
    key ||
    (labels[0] && (labels[0].of.kind === 'entity' || thingsOf(voice, labels[0].of).one.text === things.one.text));
  if (!isNamed && rows.length === 1) {
    return sentence(sheet, `${who} ${past ? say('tuvo', 'had') : say('tiene', 'has')} ${details(sheet, sheet.slots)}`);
  }
  const amount = figure && !labels.includes(figure) ? sheet.text(row, figure) : undefined;
  if (rows.length > 1) {
    const tie = say(`hay un empate por ser ${who}`, `there is a tie for ${who}`);
    const each = amount && `, ${say('con', 'at')} ${amount}`;
    return sentence(sheet, `${tie}: ${labels.length > 0 ? names() : counted(voice, rows.length, things)}${each ?? ''}`);
  }
  const others = sheet.slots.filter((slot) => slot !== figure && !labels.includes(slot));
  const winner = labels.length > 0 ? phrase(toBe(voice, things.one, past), names()) : '';
  const tail = listed(voice, [amount ? `${say('con', 'at')} ${amount}` : ''].filter(Boolean));
  return sentence(
    sheet,
    phrase([phrase(who, winner), tail].filter(Boolean).join(', '), others.length > 0 && `(${details(sheet, others)})`),
  );
}
