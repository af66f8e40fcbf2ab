// Profit, costs and taxes are money, but not the money that came in. Sales must never be given in their place.
import type { Catalog } from '../../../contracts/catalog.ts';
import { idleEnd } from '../../lexicon/idle.ts';
import type { Found, Mention } from '../mention.ts';
import { vocabularyOf } from '../names/vocabulary.ts';
import type { Sentence } from '../sentence.ts';

const OWN_NAME = 0.84;
const OF_A_SALE = ['amount', 'price', 'quantity'];

export function namesOtherMoney(at: number, { words }: Sentence): boolean {
  return [at - 1, at].some((start) => idleEnd('otherMoney', words, start) === at + 1);
}

/** Whether it takes a word such as "profit" for an amount, a price or a quantity. */
export function confusesMoney(mention: Mention, sentence: Sentence): boolean {
  if (mention.kind !== 'thing' || !OF_A_SALE.includes(mention.term.meaning ?? '')) return false;
  return sentence.words.some((_, at) => mention.start <= at && at < mention.end && namesOtherMoney(at, sentence));
}

export function withoutFalseTakings(links: Found[], sentence: Sentence, catalog: Catalog): Found[] {
  const vocabulary = vocabularyOf(catalog);
  return links.filter(({ mention, source, strength }) => {
    const isByName = source !== 'notion' && strength >= OWN_NAME;
    if (isByName || mention.kind !== 'thing' || mention.end - mention.start > 1 || !confusesMoney(mention, sentence))
      return true;
    const table = vocabulary.table(mention.term.table);
    return !table || !vocabulary.isAbout(table, 'sale');
  });
}
