import { useQuery } from '@tanstack/react-query';
import { useState } from 'react';
import type { Answer } from '../../runtime/contracts/answer.ts';
import type { Progress } from '../../runtime/contracts/events.ts';
import { hub } from '../hub/client.ts';
import { useCall } from '../hub/queries.ts';
import { useText } from '../i18n/language.ts';
import { answerStrings } from './strings.ts';

/** The model's freer wording, for a user who has switched it on. The exact sentence stands without it. */
export function Rewording({ question, answer }: { question: string; answer: Answer }) {
  const t = useText(answerStrings);
  const wanted = useCall('settings.get', {}).data?.free_wording === true;
  const [streamed, setStreamed] = useState('');
  const onProgress = (progress: Progress) => progress.kind === 'text' && setStreamed((was) => was + progress.text);
  const { data, isFetching } = useQuery({
    queryKey: ['rewording', answer.audit_id],
    queryFn: ({ signal }) => hub.call('assist.reword', { question, answer }, { signal, onProgress }),
    enabled: wanted,
    staleTime: 'static',
  });
  const text = isFetching ? streamed : data?.text;
  if (!text) return null;
  return (
    <blockquote className="rewording">
      <p className="hint">{t.reworded}</p>
      <p lang={answer.lang}>{text}</p>
    </blockquote>
  );
}
