// Answers that are one row of figures, and the answer that there is nothing.
import type { Expression } from '../../plan.ts';
import type { Row, Sheet, Slot } from '../sheet.ts';
import { the, toBe } from '../words/grammar.ts';
import { rowsOf } from '../words/names.ts';
import { briefTerm, countedBy, distinctThings, termOf, thingsOf } from '../words/terms.ts';
import { listed, phrase } from '../words/voice.ts';
import { counted, filters, sentence, thereAre } from './frame.ts';

function noneOf(sheet: Sheet, things: string): string {
  const { say } = sheet.voice;
  return say(`no ${thereAre(sheet, 0)} ${things}`, `${thereAre(sheet, 0)} no ${things}`);
}

export function nothingFound(sheet: Sheet): string {
  const { voice, plan } = sheet;
  const [first] = plan.having.length > 0 ? plan.groupBy : plan.select.filter(({ kind }) => kind === 'entity');
  const { many } = first ? thingsOf(voice, first) : rowsOf(voice, { table: plan.from });
  if (plan.limit?.skip) {
    const place = plan.limit.skip + 1;
    return sentence(
      sheet,
      phrase(voice.say(`no hay un puesto ${place}`, `there is no place ${place}`), filters(sheet)),
    );
  }
  return sentence(sheet, phrase(noneOf(sheet, many.text), filters(sheet)));
}

function ownConditions(figure: Expression) {
  return (figure.kind === 'aggregate' ? figure.where : figure.kind === 'across' ? figure.having : []) ?? [];
}

/** "Hay 20 productos distintos", "el precio medio de Router fue de 12,50". */
function clause(sheet: Sheet, row: Row, slot: Slot, scope: string): string {
  const { voice, past } = sheet;
  const { say } = voice;
  const { of } = slot;
  const value = sheet.number(row, slot);
  const things = countedBy(voice, of);
  if (things && value !== undefined) {
    const rest = phrase(voice.qualify(ownConditions(of)), scope);
    if (value === 0) return phrase(noneOf(sheet, things.many.text), rest);
    const what = of.kind === 'aggregate' && of.fn === 'count_distinct' ? distinctThings(voice, of.of) : things;
    return phrase(thereAre(sheet, value), counted(voice, value, what), rest);
  }
  if (of.kind === 'share' && of.part && value !== undefined) {
    const whole = countedBy(voice, of.of)?.many ?? briefTerm(voice, of.of);
    const part = phrase(the(voice, whole), voice.qualify(of.part), toBe(voice, whole, past));
    return phrase(part, say('el', ''), sheet.text(row, slot), say('del total', 'of the total'), scope);
  }
  const term = termOf(voice, of);
  const noun = / [+−×÷] /.test(term.text) ? { text: say(`resultado de ${term.text}`, `result of ${term.text}`) } : term;
  const subject = phrase(the(voice, noun), scope);
  if (sheet.isBlank(row, slot)) return phrase(subject, say('no se puede calcular', 'cannot be worked out'));
  const isAmount = value !== undefined && slot.formats[0]?.style !== 'period' && slot.formats[0]?.style !== 'plain';
  const link = isAmount && say(slot.formats[0]?.style === 'percent' ? 'del' : 'de', '');
  return phrase(subject, toBe(voice, noun, past), link, sheet.text(row, slot));
}

export function totalsSentence(sheet: Sheet, row: Row): string {
  const isEmpty = (slot: Slot) => sheet.isBlank(row, slot) || (row[slot.at] === 0 && countedBy(sheet.voice, slot.of));
  const isPlain = ({ of }: Slot) => of.kind === 'aggregate' && !of.where?.length && of.fn !== 'count_distinct';
  const mayBeMissing = ({ of }: Slot) => of.kind === 'aggregate' && of.of.kind === 'entity';
  if (sheet.figures.every((slot) => isEmpty(slot) && isPlain(slot)) && !sheet.figures.every(mayBeMissing)) {
    const term = sheet.figures[0]?.of;
    const of = term?.kind === 'aggregate' ? termOf(sheet.voice, term.of).text : '';
    return sentence(
      sheet,
      phrase(noneOf(sheet, sheet.voice.say(`datos de ${of}`, `figures on ${of}`)), filters(sheet)),
    );
  }
  const clauses = sheet.figures.map((slot, i) => clause(sheet, row, slot, i === 0 ? filters(sheet) : ''));
  return sentence(sheet, listed(sheet.voice, clauses));
}
