// Where a word for money does not mean the amounts that the data holds.
import { conceptsOf } from '../../lexicon/concepts.ts';
import type { Phrase } from '../../lexicon/phrases.ts';
import type { Term } from '../mention.ts';
import { vocabularyOf } from '../names/vocabulary.ts';
import type { Sentence } from '../sentence.ts';
import { columnsOf, type Scope } from './scope.ts';

const DOCUMENTS = ['invoice', 'sale', 'receipt', 'ticket'];

/** "Cada venta" and "una factura" are one document, although "la venta" and "factura" may be money. */
export function isOneDocument(sentence: Sentence, { start, end }: Phrase): boolean {
  const word = sentence.words[start] ?? '';
  if (
    end - start > 1 ||
    word.endsWith('s') ||
    !conceptsOf([word], sentence.lang).some((one) => DOCUMENTS.includes(one))
  )
    return false;
  const isSingled = sentence.phrases.some(
    (phrase) => phrase.end === start && phrase.kind === 'notion' && phrase.notion === 'single',
  );
  return isSingled || ['by', 'each'].includes(sentence.marks[start - 1] ?? '');
}

/** "Receipts" are takings, unless the data numbers its receipts. */
export function namesReceipts({ words }: Sentence, { start, end }: Phrase, scope: Scope): boolean {
  const vocabulary = vocabularyOf(scope.catalog);
  if (end - start > 1 || !vocabulary.means(words[start] ?? '', 'receipt')) return false;
  return columnsOf(scope, (column) => column.role === 'code' && vocabulary.isAbout(column, 'receipt')).length > 0;
}

/** "Cash sales" are only some of them. */
export function isWayOfPaying({ words, phrases }: Sentence, { start, end }: Phrase, { catalog }: Scope): boolean {
  const qualifies = phrases.some((next) => next.start === end && next.kind === 'notion' && next.notion === 'trade');
  return qualifies && vocabularyOf(catalog).means(words[start] ?? '', 'cash');
}

export function isSaidOfUs({ words, lang }: Sentence, { start }: Phrase): boolean {
  return lang === 'es' ? Boolean(words[start]?.endsWith('amos')) : words[start - 1] === 'we';
}

/** What a table of sales holds is what others paid. */
export function isTakings({ catalog }: Scope, { table, meaning }: Term): boolean {
  const vocabulary = vocabularyOf(catalog);
  const owner = vocabulary.table(table);
  return meaning !== 'cost' && owner !== undefined && vocabulary.isAbout(owner, 'sale');
}
