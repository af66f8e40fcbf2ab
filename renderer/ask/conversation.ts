// The conversations on screen, and all that can be done in one. An answer keeps coming while the user is elsewhere.
import type { Answer, AskRequest } from '../../runtime/contracts/answer.ts';
import type { Turn } from '../../runtime/contracts/calls/conversations.ts';
import type { PlanEdit } from '../../runtime/contracts/presentation.ts';
import { preferences } from '../app/preferences.ts';
import { go } from '../app/route.ts';
import { hub } from '../hub/client.ts';
import { refresh } from '../hub/queries.ts';
import { createStore, type Store } from '../store.ts';
import { attempt } from '../ui/toasts.ts';
import { type Activity, NO_ACTIVITY, withProgress } from './steps.ts';

export interface Exchange {
  id: string;
  question: string;
  answer?: Answer;
  /** The answer as it first came, while a change made by hand is shown in its place. */
  original?: Answer;
  /** Present while an answer is on its way. */
  running?: Activity & { stop(): void };
  stopped?: boolean;
  /** Why there is no answer, or why the last change could not be made. */
  error?: unknown;
  /** Asked since the conversation was opened. */
  fresh?: boolean;
}

export interface Conversation {
  id: string;
  exchanges: Store<Exchange[]>;
}

/** Who answers new questions: a team's name, or '' for the default one. */
export const chosenTeam = createStore('');

function conversationOf(id: string, exchanges: Exchange[] = []): Conversation {
  return { id, exchanges: createStore(exchanges) };
}

export const current = createStore(conversationOf(crypto.randomUUID()));

/** Conversations with an answer on its way, which the hub has not stored yet. */
const busy = new Map<string, Conversation>();

/** The hub keeps a change by hand, or a second try, as one more turn of the same question. */
function exchangesOf(turns: Turn[]): Exchange[] {
  const exchanges: Exchange[] = [];
  for (const { id, question, answer } of turns) {
    const earlier = exchanges.at(-1)?.question === question ? exchanges.pop() : undefined;
    const first = earlier?.original ?? earlier?.answer;
    // A change that could not be answered left the answer as it was.
    if (earlier?.answer?.status === 'answered' && answer.status !== 'answered') exchanges.push(earlier);
    else exchanges.push({ id, question, answer, original: first?.sql && first.sql !== answer.sql ? first : undefined });
  }
  return exchanges;
}

export function startConversation(): void {
  current.set(conversationOf(crypto.randomUUID()));
  go('ask');
}

export function openConversation(id: string): void {
  attempt(async () => {
    if (current.get().id !== id) {
      current.set(busy.get(id) ?? conversationOf(id, exchangesOf(await hub.call('conversations.turns', { id }))));
    }
    go('ask');
  });
}

export async function deleteConversation(id: string): Promise<void> {
  for (const { running } of busy.get(id)?.exchanges.get() ?? []) running?.stop();
  await hub.call('conversations.delete', { id });
  if (current.get().id === id) startConversation();
}

function update({ exchanges }: Conversation, id: string, change: (exchange: Exchange) => Partial<Exchange>): void {
  exchanges.set(exchanges.get().map((one) => (one.id === id ? { ...one, ...change(one) } : one)));
}

type Outcome = (answer: Answer, exchange: Exchange) => Partial<Exchange>;

async function run(conversation: Conversation, id: string, request: AskRequest, outcome: Outcome): Promise<void> {
  const controller = new AbortController();
  const stop = () => controller.abort();
  const change = (how: (exchange: Exchange) => Partial<Exchange>) => update(conversation, id, how);
  change(() => ({ running: { ...NO_ACTIVITY, stop }, error: undefined, stopped: false, fresh: true }));
  busy.set(conversation.id, conversation);
  try {
    const answer = await hub.ask(
      { ...request, conversation_id: conversation.id },
      {
        signal: controller.signal,
        onProgress: (progress) =>
          change(({ running }) => ({ running: running && { ...withProgress(running, progress), stop } })),
      },
    );
    change((exchange) => ({ ...outcome(answer, exchange), running: undefined }));
  } catch (error) {
    change(() => ({ running: undefined, ...(controller.signal.aborted ? { stopped: true } : { error }) }));
  }
  if (!conversation.exchanges.get().some(({ running }) => running)) busy.delete(conversation.id);
  await refresh('conversations');
}

/** Asks an exchange's question, for the first time or again, and shows the answer in its place. */
export function answerInPlace({ id, question }: Exchange, engine?: AskRequest['engine']): void {
  const request = { question, engine, team: chosenTeam.get() || undefined };
  void run(current.get(), id, request, (answer) => ({ answer, original: undefined }));
}

export function ask(question: string): void {
  const { exchanges } = current.get();
  const exchange = { id: crypto.randomUUID(), question };
  exchanges.set([...exchanges.get(), exchange]);
  answerInPlace(exchange);
}

export function askAfresh(question: string): void {
  startConversation();
  ask(question);
}

/** Changes an answer by hand. If the change cannot be answered, the answer stays and says why. */
export function revise({ id, question, answer }: Exchange, change: { edit: PlanEdit } | { sql: string }): void {
  const source = 'edit' in change ? { plan: answer?.plan, ...change } : change;
  const lang = answer?.lang ?? preferences.get().language;
  void run(current.get(), id, { question, lang, ...source }, (revised, exchange) =>
    revised.status === 'answered'
      ? { answer: revised, original: exchange.original ?? exchange.answer }
      : { error: revised.text },
  );
}

/** Goes back to the first answer. The hub is told too, so that a follow-up builds on what is on screen. */
export function undoRevisions({ id, question, original }: Exchange): void {
  if (original?.plan === undefined) {
    update(current.get(), id, () => ({ answer: original, original: undefined, error: undefined }));
    return;
  }
  const request = { question, lang: original.lang, plan: original.plan };
  void run(current.get(), id, request, (answer) => ({ answer, original: undefined }));
}

/** Answers a kept request, such as a pin's, in a new conversation that can go on from it. */
export function reopen(request: AskRequest): void {
  startConversation();
  const id = crypto.randomUUID();
  current.get().exchanges.set([{ id, question: request.question }]);
  void run(current.get(), id, request, (answer) => ({ answer }));
}
