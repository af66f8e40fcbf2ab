import { useQuery } from '@tanstack/react-query';
import type { AskRequest } from '../../runtime/contracts/answer.ts';
import { hub } from '../hub/client.ts';
import { queryClient } from '../hub/queries.ts';
import { useLanguage } from '../i18n/language.ts';

const KEY = ['lake', 'pin'];

/** A pin's answer from the data as it is now. */
export function usePinAnswer(request: AskRequest) {
  const lang = useLanguage();
  return useQuery({
    queryKey: [...KEY, request, lang],
    queryFn: ({ signal }) => hub.ask({ ...request, lang, remember: false }, { signal }),
    staleTime: Number.POSITIVE_INFINITY,
  });
}

export function recomputePins(): void {
  void queryClient.invalidateQueries({ queryKey: KEY });
}
