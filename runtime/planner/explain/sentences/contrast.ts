// Two things or periods compared within each of several groups: in how many one is ahead, and where the gap is widest.
import type { Sheet, Slot } from '../sheet.ts';
import { sideCodes } from '../sides.ts';
import { agreeing, article, the, toBe } from '../words/grammar.ts';
import { briefTerm, thingsOf } from '../words/terms.ts';
import { firstOf, numeral, phrase } from '../words/voice.ts';
import { sidePhrase, startOf } from './comparison.ts';
import { counted, filters, sentence } from './frame.ts';

interface Gap {
  group: string;
  gap: number;
}

/** Nothing, if two groups go by one name or a side that cannot be taken as zero is missing. */
function gapsOf(sheet: Sheet, figure: Slot, key: Slot, side: Slot, codes: string[]): Gap[] | undefined {
  const { of } = figure;
  const isZeroIfAbsent = of.kind === 'aggregate' && (of.fn === 'sum' || of.fn.startsWith('count'));
  const groups = [...Map.groupBy(sheet.rows, (row) => sheet.text(row, key))];
  const gaps = groups.map(([group, rows]) => {
    const [ours = Number.NaN, theirs = Number.NaN] = codes.map((code) => {
      const [row, namesake] = rows.filter((one) => one[side.at] === code);
      return namesake ? undefined : (sheet.number(row, figure) ?? (isZeroIfAbsent ? 0 : undefined));
    });
    return { group, gap: Number((ours - theirs).toFixed(9)) };
  });
  return gaps.some(({ gap }) => Number.isNaN(gap)) ? undefined : gaps;
}

export function contrastSentence(sheet: Sheet, figure: Slot): string | undefined {
  const { voice, plan, truncated } = sheet;
  const { say } = voice;
  const compared = plan.groupBy.find((one) => one.kind === 'sides');
  const [side, key] = [compared, plan.groupBy.find((one) => one !== compared)].map((one) => sheet.slotFor(one));
  const isWhole = !truncated && !plan.limit && plan.having.length === 0 && plan.groupBy.length === 2;
  if (compared?.sides.length !== 2 || !side || !key || !isWhole) return undefined;
  const codes = sideCodes(compared.sides, voice);
  const sides = compared.sides
    .map((where, i) => ({ where, code: String(codes[i]) }))
    .sort((a, b) => startOf(b).localeCompare(startOf(a)));
  const gaps = gapsOf(
    sheet,
    figure,
    key,
    side,
    sides.map(({ code }) => code),
  );
  if (!gaps || gaps.length < 2) return undefined;

  const widest = (sign: number) => {
    const size = gaps.reduce((most, { gap }) => Math.max(most, sign * gap), 0);
    const names = gaps.filter(({ gap }) => size > 0 && sign * gap === size).map(({ group }) => group);
    const amount = `${sign > 0 ? '+' : ''}${sheet.amount(sign * size, figure)}`;
    return names.length > 0 && `${say('en', 'for')} ${firstOf(voice, names, 2)} (${amount})`;
  };
  const [above, below] = [widest(1), widest(-1)];
  const noun = briefTerm(voice, figure.of);
  const things = thingsOf(voice, key.of);
  const was = toBe(voice, noun, sheet.past || sides.every(startOf));
  const [ours, theirs] = sides.map(({ where }) => sidePhrase(sheet, where));
  const ahead = gaps.filter(({ gap }) => gap > 0).length;
  const all = phrase(say('de', 'of'), article(voice, things.many), counted(voice, gaps.length, things));
  const share = phrase(
    say('en', 'for'),
    ahead > 0 ? numeral(voice, ahead) : say(things.one.feminine ? 'ninguna' : 'ninguno', 'none'),
    all,
  );
  const opening = phrase(
    the(voice, noun),
    filters(sheet),
    ahead === 0 && say('no', ''),
    was,
    say(agreeing('mayor', noun), 'higher'),
    ours,
    say('que', 'than'),
    theirs,
    share,
  );
  const most = above ? `${say(', sobre todo', ', most of all')} ${above}` : '';
  const least = below
    ? `; ${say('la mayor diferencia en contra está', 'the widest gap the other way is')} ${below}`
    : '';
  return sentence(sheet, opening + most + least);
}
