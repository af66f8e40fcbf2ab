// An answer as text for a terminal.
import type { Answer } from '../../runtime/contracts/answer.ts';
import type { Language } from '../../runtime/contracts/language.ts';
import { formatResult } from '../table.ts';

const ROWS_SHOWN = 50;

const WORDS = {
  en: {
    reading: 'Reading',
    note: 'Note',
    try: 'You could ask',
    more: (count: number) => `… and ${count} more rows (--json gives them all)`,
    worded: (model: string) => `Worded by ${model}`,
    unworded: "The model's wording did not match the rows, and was dropped.",
  },
  es: {
    reading: 'Lectura',
    note: 'Aviso',
    try: 'Puedes preguntar',
    more: (count: number) => `… y ${count} filas más (--json las da todas)`,
    worded: (model: string) => `Redactado por ${model}`,
    unworded: 'La redacción del modelo no coincidía con las filas y se ha descartado.',
  },
};

function tableOf({ columns, rows, lang }: Answer): string {
  const table = formatResult({ columns, rows: rows.slice(0, ROWS_SHOWN) });
  return rows.length > ROWS_SHOWN ? `${table}\n${WORDS[lang].more(rows.length - ROWS_SHOWN)}` : table;
}

export function formatAnswer(answer: Answer): string {
  const { text, reading, sql, rows, warnings, options = [], suggestions = [], output, parts } = answer;
  const words = WORDS[answer.lang];
  // A written report has its reading and its caveats in its text.
  const written = answer.report?.sections.length ? answer.report : undefined;
  const notes = warnings.filter(({ message }) => !written?.caveats.includes(message));
  // A single figure is in the sentence, and a report's tables are in its text.
  const hasTable = !parts && (rows.length > 1 || (rows[0]?.length ?? 0) > 1);
  const paragraphs = [
    text,
    options.map(({ label }, i) => `  ${i + 1}. ${label}`).join('\n'),
    notes.map(({ message }) => `${words.note}: ${message}`).join('\n'),
    hasTable && tableOf(answer),
    output !== undefined && JSON.stringify(output, null, 2),
    !written && reading && `${words.reading}: ${reading}`,
    sql,
    suggestions.length > 0 && [`${words.try}:`, ...suggestions.map((question) => `  ${question}`)].join('\n'),
  ];
  return paragraphs.filter(Boolean).join('\n\n');
}

export function formatRewording({ text, model }: { text: string | null; model: string }, lang: Language): string {
  return text === null ? WORDS[lang].unworded : `${WORDS[lang].worded(model)}: ${text}`;
}
