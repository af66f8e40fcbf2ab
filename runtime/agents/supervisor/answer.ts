// Takes a request, delegates it, and keeps the conversation.
import { askRequest } from '../../contracts/answer.ts';
import { validate } from '../../contracts/validate.ts';
import type { Skill } from '../kit/agent.ts';
import { replyWith } from '../kit/answers.ts';
import { answerDataQuestion } from '../kit/data-question.ts';
import type { AgentIds } from '../kit/ids.ts';
import { keepTurn, lastTurn } from './conversation.ts';

export function answering(ids: AgentIds): Skill['run'] {
  return async ({ text, data }, incoming) => {
    const { remember = true, ...request } = validate(askRequest, { question: text, ...data });
    const before = remember ? await lastTurn(incoming) : undefined;
    const { answer, memory } = await answerDataQuestion({ ...request, memory: before?.memory }, ids, incoming);
    if (remember) await keepTurn(request.question, answer, memory, incoming);
    return replyWith(answer);
  };
}
