// Questions about the data itself: "¿qué datos tengo?", "how is the amount calculated?".
import type { Language } from '../../contracts/language.ts';
import type { Asked, Outcome } from '../api.ts';
import { voiceOf } from '../explain/words/index.ts';
import { listed, quoted, type Voice } from '../explain/words/voice.ts';
import { type ReadBack, suggestQuestions } from '../suggest/index.ts';
import {
  columnsReply,
  datesReply,
  gapsReply,
  meaningReply,
  measuresReply,
  type Reply,
  relationsReply,
  tablesReply,
} from './replies.ts';
import { inquiryOf } from './topic.ts';

const EXAMPLES = 6;

const REPLIES = {
  tables: tablesReply,
  describe: tablesReply,
  columns: columnsReply,
  dates: datesReply,
  gaps: gapsReply,
  relations: relationsReply,
  measures: measuresReply,
};

function helpReply(voice: Voice, questions: string[]): Reply {
  const { say } = voice;
  const opening = say(
    'Pregunta por totales, desgloses, rankings y comparaciones, con los filtros y periodos que quieras',
    'Ask for totals, breakdowns, rankings and comparisons, with any filters and periods',
  );
  const examples = listed(
    voice,
    questions.slice(0, 2).map((question) => quoted(voice, question)),
    'or',
  );
  return {
    text: examples ? `${opening}. ${say('Por ejemplo', 'For example')}: ${examples}.` : `${opening}.`,
    columns: [say('pregunta', 'question')],
    rows: questions.map((question) => [question]),
  };
}

/** The conversation's last plan is kept, so that a follow-up can still come after. */
export function answerAbout(
  { question, catalog, today, memory }: Asked,
  lang: Language,
  read: ReadBack,
): Outcome | undefined {
  const inquiry = inquiryOf(question, catalog);
  if (!inquiry || catalog.tables.length === 0) return undefined;
  const { topic, subject } = inquiry;
  const voice = voiceOf({ catalog, lang });
  const table = subject && 'table' in subject ? subject.table : undefined;
  const reply = (): Reply => {
    if (topic === 'help')
      return helpReply(
        voice,
        suggestQuestions({ catalog, lang, today }, read, { table: table?.name, limit: EXAMPLES }),
      );
    if (topic === 'meaning') return subject ? meaningReply(voice, subject) : measuresReply(voice, catalog.tables);
    if (table && (topic === 'tables' || topic === 'describe')) return columnsReply(voice, [table]);
    return REPLIES[topic](voice, table ? [table] : catalog.tables);
  };
  return { kind: 'about', lang, memory: { lang, plan: memory?.plan }, ...reply() };
}
