// The tools that put a question to the agents: `ask`, and one for each team.
import { z } from 'zod';
import { type AskRequest, engine, type SingleAnswer, singleAnswer } from '../../contracts/answer.ts';
import type { RegisteredAgent } from '../../contracts/calls/agents.ts';
import type { Progress } from '../../contracts/events.ts';
import { language } from '../../contracts/language.ts';
import { teamRun } from '../../contracts/team.ts';
import { type Offer, offer } from './offer.ts';
import { PAGE_ROWS, pageOf, pageSchema } from './pages.ts';
import type { Visit } from './visit.ts';

export const TEAM_PREFIX = 'team_';
/** For each of a report's parts, which may be many. */
const PART_CHARACTERS = 6000;

const input = z.strictObject({
  question: z.string().describe('In Spanish or English, as a person would ask it.'),
  conversation_id: z
    .string()
    .min(1)
    .max(200)
    .optional()
    .describe("An earlier answer's, to follow it up or to reply to its options."),
  today: z.iso.date().optional().describe('The day from which "last month" is counted. By default, today.'),
  lang: language.optional().describe("The answer's language. By default, the question's."),
  engine: engine.optional().describe('`planner` never gives a draft; `model` always does.'),
});

/** What only the window uses is left out, and so is whatever an answer carries that is not named here. */
const part = singleAnswer
  .omit({ plan: true, chips: true, chart: true, formats: true })
  .extend({ ...pageSchema.shape, output: z.unknown().optional() });
const team = teamRun.pick({ name: true, steps: true }).extend({ state: z.unknown().optional() });
const output = part.extend({ parts: z.array(part).optional(), team: team.optional() });

function paged(answer: SingleAnswer, characters?: number) {
  return { ...answer, ...pageOf(answer, 0, characters) };
}

function sayingOf(progress: Progress): string | undefined {
  if (progress.kind !== 'step') return progress.kind === 'text' ? undefined : progress.message;
  return progress.outcome ? undefined : `${progress.sender} → ${progress.recipient}: ${progress.action}`;
}

async function ask(request: AskRequest, { incoming }: Visit, report: (message: string) => void) {
  const onProgress = (progress: Progress) => {
    const saying = sayingOf(progress);
    if (saying) report(saying);
  };
  report('Reading the question');
  const { hub, signal } = incoming;
  const answer = await hub.ask({ ...request, max_rows: PAGE_ROWS }, { signal, onProgress });
  return output.parse({ ...paged(answer), parts: answer.parts?.map((one) => paged(one, PART_CHARACTERS)) });
}

export const ASK = offer({
  name: 'ask',
  title: 'Ask the data',
  description:
    "Answers a question about the user's data with a sentence, the rows, and the SQL behind them. Check `status`: `answered` can be relied on; `draft` is unchecked SQL from a small model; `clarify` lists `options`, one of whose `reply` you send back with the same conversation_id; `declined` says what was not understood, so reword it or use `query`. For more rows, run its `sql` with `query`.",
  input,
  output,
  run: ask,
});

export function teamOffer({ id, card }: RegisteredAgent): Offer {
  return offer({
    name: (TEAM_PREFIX + id.replace(/[^\w-]/g, '_')).slice(0, 64),
    title: card.name,
    description: `Gives a request to the user's team of agents "${card.name}". ${card.description} Its answer has the shape of \`ask\`'s; a report's \`text\` is Markdown.`,
    input,
    output,
    openWorld: true,
    run: (request, visit, report) => ask({ ...request, team: id }, visit, report),
  });
}
