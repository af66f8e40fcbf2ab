import { useEffect } from 'react';
import { hub } from '../hub/client.ts';
import { queryClient } from '../hub/queries.ts';

const PAUSE_MS = 250;

/** Calls `onNews` when the log has grown, a few times a second at most. Keep `onNews` the same between renders. */
export function useAuditNews(onNews: () => void): void {
  useEffect(() => {
    let timer: ReturnType<typeof setTimeout> | undefined;
    const unsubscribe = hub.subscribe('audit', () => {
      timer ??= setTimeout(() => {
        timer = undefined;
        onNews();
      }, PAUSE_MS);
    });
    return () => {
      unsubscribe();
      clearTimeout(timer);
    };
  }, [onNews]);
}

/** For `useAuditNews`: reads again every search of the log that is on screen. */
export function refreshSearches(): void {
  void queryClient.invalidateQueries({ queryKey: ['audit.search'] }, { cancelRefetch: false });
}
