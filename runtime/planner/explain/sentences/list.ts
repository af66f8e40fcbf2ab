// Rows that are listed rather than measured.
import type { Sheet } from '../sheet.ts';
import { the, toBe } from '../words/grammar.ts';
import { rowsOf } from '../words/names.ts';
import { termOf, thingsOf } from '../words/terms.ts';
import { firstOf, listed, phrase } from '../words/voice.ts';
import { counted, FEW, filters, sentence, thereAre } from './frame.ts';

const MOST_COLUMNS = 3;

/** "El precio de Router es 12,50". */
function lookUpSentence(sheet: Sheet): string {
  const { voice, rows, slots } = sheet;
  const clauses = slots.map((slot, i) => {
    const noun = termOf(voice, slot.of);
    const subject = phrase(the(voice, noun), i === 0 && filters(sheet));
    if (sheet.isBlank(rows[0] ?? [], slot)) return phrase(subject, voice.say('no consta', 'is not recorded'));
    return phrase(subject, toBe(voice, noun, sheet.past), sheet.text(rows[0] ?? [], slot));
  });
  return sentence(sheet, listed(voice, clauses));
}

export function listSentence(sheet: Sheet): string {
  const { voice, rows, plan, slots, truncated } = sheet;
  const { say } = voice;
  const [first] = slots;
  const isOfValues = plan.distinct || plan.groupBy.length > 0;
  const isLookUp = rows.length === 1 && !truncated && !plan.limit && plan.groupBy.length === 0;
  if (isLookUp && slots.length <= MOST_COLUMNS && first?.of.kind !== 'entity') return lookUpSentence(sheet);

  const own = rowsOf(voice, { table: plan.from });
  const named = first && thingsOf(voice, first.of);
  const isKey = first?.of.kind === 'entity' && (isOfValues || !first.of.path?.length);
  const isJoinedToMany = slots.some(({ of }) => 'path' in of && of.path?.some((hop) => hop.many));
  const isOneEach = isOfValues ? slots.length === 1 || plan.groupBy.length === 1 : !isJoinedToMany;
  const results = { one: { text: say('resultado', 'result') }, many: { text: say('resultados', 'results') } };
  const things = !isOneEach ? results : named && (isOfValues || isKey) ? named : own;

  const size = phrase(counted(voice, rows.length, things), filters(sheet));
  if (truncated) return sentence(sheet, phrase(thereAre(sheet, 2), say('más de', 'more than'), size));
  const isCut = plan.limit && rows.length >= plan.limit.count;
  const opening = phrase(
    isCut ? say('aquí hay', rows.length === 1 ? 'here is' : 'here are') : thereAre(sheet, rows.length),
    size,
  );
  const namesRows = first && isOneEach && (slots.length === 1 || named?.one.text === things.one.text);
  if (!namesRows) return sentence(sheet, opening);
  const names = rows.slice(0, FEW + 1).map((row) => sheet.text(row, first));
  return sentence(sheet, `${opening}: ${firstOf(voice, names, FEW, rows.length)}`);
}
