// What the llm agent does for the window and the command, beside answering.
import type { CallHandlers } from '../../contracts/hub.ts';
import type { TrainedReader } from '../../contracts/reader.ts';
import { completeQuestion, phrasesToComplete } from '../../planner/complete/index.ts';
import { readBackFor } from '../../planner/index.ts';
import { suggestQuestions } from '../../planner/suggest/index.ts';
import type { Catalogs } from '../kit/catalogs.ts';
import { readPeriod } from './period.ts';
import { localToday } from './today.ts';
import { valuesMatching } from './values.ts';
import { reword } from './wording/index.ts';

export function assistCalls(catalogs: Catalogs, reader?: TrainedReader): CallHandlers {
  return {
    async 'assist.suggest'({ lang, ...wanted }, incoming) {
      const setting = { catalog: await catalogs.of(incoming), lang, today: localToday() };
      return suggestQuestions(setting, readBackFor(setting, reader), wanted);
    },
    async 'assist.complete'({ text }, incoming) {
      return completeQuestion(
        text,
        await catalogs.of(incoming),
        await valuesMatching(phrasesToComplete(text), incoming),
      );
    },
    async 'assist.period'({ words, lang, today = localToday() }, incoming) {
      return readPeriod(words, { catalog: await catalogs.of(incoming), lang, today });
    },
    'assist.reword': reword,
  };
}
