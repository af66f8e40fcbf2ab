import { GraduationCap, PencilRuler } from 'lucide-react';
import { useState } from 'react';
import { useText } from '../i18n/language.ts';
import { Button } from '../ui/Button.tsx';
import type { AnswerProps } from './AnswerCard.tsx';
import { answerInPlace } from './conversation.ts';
import { answerStrings } from './strings.ts';
import { TeachDialog } from './TeachDialog.tsx';

/** The ways on from a decline. */
export function Declined({ exchange, answer }: AnswerProps) {
  const t = useText(answerStrings);
  const [taught, setTaught] = useState<string>();
  return (
    <div className="row wrap">
      {[...new Set(answer.reason?.words)].map((word) => (
        <Button key={word} icon={GraduationCap} onPress={() => setTaught(word)}>
          {t.teach({ word })}
        </Button>
      ))}
      {answer.engine !== 'model' && (
        <Button look="quiet" icon={PencilRuler} onPress={() => answerInPlace(exchange, 'model')}>
          {t.tryDraft}
        </Button>
      )}
      {taught !== undefined && (
        <TeachDialog word={taught} onTaught={() => answerInPlace(exchange)} onClose={() => setTaught(undefined)} />
      )}
    </div>
  );
}
