// The supervisor: takes the user's question, delegates it, and keeps the conversation.
import { askRequest } from '../../contracts/answer.ts';
import { validate } from '../../contracts/validate.ts';
import { SUPERVISOR_ID } from '../../wire/protocol.ts';
import type { Agent } from '../kit/agent.ts';
import { replyWith } from '../kit/answers.ts';
import { answerDataQuestion } from '../kit/data-question.ts';
import type { AgentIds } from '../kit/ids.ts';
import { keepTurn, lastTurn } from './conversation.ts';

export function supervisorAgent(ids: AgentIds): Agent {
  return {
    id: SUPERVISOR_ID,
    name: 'Ventana',
    description: "Answers questions about the user's data, in Spanish or English, with the SQL and the rows.",
    skills: [
      {
        id: 'ask',
        name: 'Answer a question',
        description:
          'Takes a question as text and gives an answer, asks back, or declines. A context is a conversation.',
        tags: ['data', 'question', 'analytics'],
        examples: ['¿Cuánto vendimos en marzo?', 'Top 5 products by revenue last year'],
        async run({ text, data }, incoming) {
          const { remember = true, ...request } = validate(askRequest, { question: text, ...data });
          const before = remember ? await lastTurn(incoming) : undefined;
          const { answer, memory } = await answerDataQuestion({ ...request, memory: before?.memory }, ids, incoming);
          if (remember) await keepTurn(request.question, answer, memory, incoming);
          return replyWith(answer);
        },
      },
    ],
  };
}
