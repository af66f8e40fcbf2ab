import { CornerDownRight } from 'lucide-react';

interface SuggestionsProps {
  title: string;
  questions: string[];
  onAsk(question: string): void;
}

export function Suggestions({ title, questions, onAsk }: SuggestionsProps) {
  if (questions.length === 0) return null;
  return (
    <div className="suggestions">
      <p className="hint">{title}</p>
      <ul aria-label={title}>
        {questions.map((question) => (
          <li key={question}>
            <button type="button" className="option" onClick={() => onAsk(question)}>
              <CornerDownRight />
              {question}
            </button>
          </li>
        ))}
      </ul>
    </div>
  );
}
