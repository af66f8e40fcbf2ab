// The calls that put a model to work.
import type { ServedBy } from '../contracts/calls/model.ts';
import { errorInfo } from '../contracts/errors.ts';
import type { CallHandlers, Incoming } from '../contracts/hub.ts';
import { type Input, instructed, type JobKind, type Output } from './engine.ts';
import type { Library } from './files/library.ts';
import { type Lineup, lineupOf, locateAllowed } from './lineup.ts';
import { noModel } from './problems.ts';
import { isModelFault, type Runner } from './runner.ts';
import { readerOf } from './structure.ts';

const MOST_TOKENS_OF_JSON = 1024;

export function inferenceCalls(library: Library, runner: Runner): CallHandlers {
  async function serve<Kind extends JobKind>(
    asked: Lineup,
    kind: Kind,
    input: Input<Kind>,
    { hub, signal, progress }: Incoming,
    onText?: (text: string) => void,
  ): Promise<Output<Kind> & ServedBy> {
    const settings = await hub.call('settings.get', {});
    const { model, fallback } = lineupOf(asked, settings, library);
    if (!model) throw noModel();
    const attempt = async (id: string) => {
      const location = locateAllowed(id, settings, library);
      const output = await runner.run(location, kind, input, { signal, onText });
      return { ...output, model: id, stand_in: location.standIn };
    };

    try {
      return await attempt(model);
    } catch (error) {
      if (!fallback || !isModelFault(error)) throw error;
      const { code, message } = errorInfo(error);
      await hub.call('audit.note', { action: 'model.fallback', body: { failed: model, fallback, code, message } });
      progress({ kind: 'note', message: `${message} ${fallback} takes over.` });
      return { ...(await attempt(fallback)), replaced: model };
    }
  }

  return {
    'model.generate': ({ messages, max_tokens, stop, ...asked }, incoming) =>
      serve(asked, 'generate', { messages, maxTokens: max_tokens, stop }, incoming, (text) =>
        incoming.progress({ kind: 'text', text }),
      ),

    'model.choose': ({ messages, options, ...asked }, incoming) =>
      serve(asked, 'choose', { messages, options }, incoming),

    async 'model.fill'({ messages, schema, ...asked }, incoming) {
      const read = await readerOf(schema);
      const prompt = instructed(messages, `Reply with JSON that fits this schema: ${JSON.stringify(schema)}`);
      // node-llama-cpp's grammars end a value with four line breaks.
      const input = { messages: prompt, maxTokens: MOST_TOKENS_OF_JSON, stop: ['\n\n\n\n'], schema };
      const { text, truncated: _, ...servedBy } = await serve(asked, 'generate', input, incoming);
      return { value: read(text), ...servedBy };
    },
  };
}
