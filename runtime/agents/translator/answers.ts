// Ventana's own answers in the other language. They are worded again from their plans and the same rows, with no model.
import type { Answer, SingleAnswer } from '../../contracts/answer.ts';
import type { Incoming } from '../../contracts/hub.ts';
import type { Language } from '../../contracts/language.ts';
import type { Cell } from '../../contracts/rows.ts';
import { otherLanguage } from '../../planner/lexicon/phrases.ts';
import type { Plan } from '../../planner/plan.ts';
import { MONTH_NAMES, WEEKDAY_NAMES } from '../../planner/time/calendar.ts';
import { delegate } from '../kit/agent.ts';
import { askAgent } from '../kit/answers.ts';
import { DESCRIBE_ROWS, type Description, type Translation, WRITE_SQL } from '../kit/exchanges.ts';
import type { AgentIds } from '../kit/ids.ts';
import { WRITE_REPORT } from '../kit/requests/intent.ts';

interface Wanted {
  lang: Language;
  today: string | undefined;
  ids: AgentIds;
}

/** Whether it was worded by Ventana from rows, and so can be again. */
export function isRewordable({ parts, sql, status }: Answer): boolean {
  return parts ? parts.every(isRewordable) : sql !== null && status === 'answered';
}

/** Weekdays and months are the only words in rows that are not the data's own. */
function renamedRows({ rows, plan }: SingleAnswer, lang: Language): Cell[][] {
  const isNamed = (plan as Plan | undefined)?.select.some(
    (one) => one.kind === 'time' && ['weekday', 'monthOfYear'].includes(one.unit),
  );
  if (!isNamed) return rows;
  const names = (of: Language) => [...MONTH_NAMES[of], ...WEEKDAY_NAMES[of]];
  const renamed = new Map<Cell, Cell | undefined>(names(otherLanguage(lang)).map((name, i) => [name, names(lang)[i]]));
  return rows.map((row) => row.map((cell) => renamed.get(cell) ?? cell));
}

/** Its SQL stays the one that ran. */
async function reworded(part: SingleAnswer, { lang, today, ids }: Wanted, { hub }: Incoming): Promise<SingleAnswer> {
  const { plan, columns, truncated } = part;
  const rows = renamedRows(part, lang);
  const [read, described] = await Promise.all([
    plan
      ? delegate<Translation>(hub, { agent: ids.llm, skill: WRITE_SQL }, { question: '', plan, lang, today })
      : undefined,
    delegate<Description>(
      hub,
      { agent: ids.llm, skill: DESCRIBE_ROWS },
      { lang, today, plan, result: { columns, rows, truncated } },
    ),
  ]);
  const { reading = part.reading, chips, suggestions, warnings = [] } = read ?? {};
  return {
    ...part,
    ...described,
    rows,
    lang,
    reading,
    chips,
    suggestions,
    warnings: [...warnings, ...described.warnings],
  };
}

export async function translateAnswer(answer: Answer, wanted: Wanted, incoming: Incoming): Promise<Answer> {
  const { team: _team, output: _output, ...original } = answer;
  if (!original.parts) return reworded(original, wanted, incoming);
  const parts = await Promise.all(original.parts.map((part) => reworded(part, wanted, incoming)));
  // The parts bring their warnings again; only a part that failed has no other trace.
  const warnings = original.warnings.filter(({ code }) => code === 'part_failed');
  const findings = { ...original, parts, warnings, lang: wanted.lang, reading: parts[0]?.reading ?? null };
  return askAgent(incoming.hub, { agent: 'writer', skill: WRITE_REPORT }, { findings });
}
