// A conversation in the terminal: each line is a question, and may follow up on the last.
import { randomUUID } from 'node:crypto';
import { createInterface } from 'node:readline';
import type { AskRequest } from '../../runtime/contracts/answer.ts';
import { cancelled, errorInfo } from '../../runtime/contracts/errors.ts';
import type { Hub } from '../../runtime/contracts/hub.ts';
import type { Language } from '../../runtime/contracts/language.ts';
import { say } from '../output.ts';
import { askOnce, type Manner } from './once.ts';

const FAREWELLS = new Set(['exit', 'quit', 'salir']);

const GREETING = {
  en: 'Ask about your data in Spanish or English. Ctrl+D or "exit" leaves. For example:',
  es: 'Pregunta por tus datos en español o en inglés. Para terminar, Ctrl+D o «salir». Por ejemplo:',
};

function systemLanguage(): Language {
  return Intl.DateTimeFormat().resolvedOptions().locale.startsWith('es') ? 'es' : 'en';
}

async function greet(hub: Hub, lang: Language): Promise<void> {
  const examples = await hub.call('assist.suggest', { lang, limit: 3 });
  say([GREETING[lang], ...examples.map((question) => `  ${question}`)].join('\n'));
}

export async function converse(hub: Hub, shared: Omit<AskRequest, 'question'>, manner: Manner): Promise<void> {
  const isPerson = process.stdin.isTTY === true;
  if (isPerson) await greet(hub, shared.lang ?? systemLanguage());
  const conversation_id = shared.conversation_id ?? randomUUID();
  const lines = createInterface({
    input: process.stdin,
    output: isPerson ? process.stderr : undefined,
    prompt: '\n> ',
  });

  // Ctrl+C stops the question that is running; with none, it leaves.
  let running: AbortController | undefined;
  const interrupt = (): void => (running ? running.abort(cancelled()) : lines.close());
  lines.on('SIGINT', interrupt);
  let isOpen = true;
  lines.once('close', () => (isOpen = false));

  lines.prompt();
  for await (const line of lines) {
    const question = line.trim();
    if (FAREWELLS.has(question.toLowerCase())) break;
    running = new AbortController();
    try {
      if (question) await askOnce(hub, { ...shared, conversation_id, question }, manner, running.signal);
    } catch (error) {
      say(`ventana: ${errorInfo(error).message}`);
    }
    running = undefined;
    if (isOpen) lines.prompt();
  }
  lines.close();
}
