import { useEffect, useState } from 'react';
import type { Completion } from '../../runtime/contracts/calls/assist.ts';
import { hub } from '../hub/client.ts';

const PAUSE_MS = 90;
const MOST_SHOWN = 6;

/** Columns and values that `text` may be about to name. Those found for an earlier text are never offered. */
export function useCompletions(text: string, enabled: boolean): Completion[] {
  const [found, setFound] = useState<{ text: string; completions: Completion[] }>();

  useEffect(() => {
    if (!enabled || !/\S\S$/.test(text)) return;
    const controller = new AbortController();
    const timer = setTimeout(() => {
      hub.call('assist.complete', { text }, { signal: controller.signal }).then(
        (completions) => setFound({ text, completions: completions.slice(0, MOST_SHOWN) }),
        // Typing goes on without them; whatever is wrong will show when the question is asked.
        () => {},
      );
    }, PAUSE_MS);
    return () => {
      clearTimeout(timer);
      controller.abort();
    };
  }, [text, enabled]);

  return enabled && found?.text === text ? found.completions : [];
}
