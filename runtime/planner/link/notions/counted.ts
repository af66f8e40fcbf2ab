// Words that only say what a quantity is counted in: "kilos of pears", "botellas de cava".
import type { Catalog, Table } from '../../../contracts/catalog.ts';
import { singulars } from '../../lexicon/forms.ts';
import { isIdle } from '../../lexicon/idle.ts';
import { measureIn } from '../../numbers/measures.ts';
import type { Found, ThingMention } from '../mention.ts';
import { wordsOf } from '../names/headers.ts';
import type { NameMatch } from '../names/matches.ts';
import type { Sentence } from '../sentence.ts';
import { columnTerm } from '../terms.ts';
import type { Candidate } from '../values/candidates.ts';
import { isSameSize, type SizeUnit, sizesIn, sizeUnit } from '../values/sizes.ts';

const BULK = ['weight', 'volume', 'length', 'gallons'];
const REACH = 3;

/** Bottles of 355 ml are not counted in litres, though bags of 1 kg are in kilos. */
export function isCountedIn(unit: SizeUnit, goods: string[]): boolean {
  const sizes = goods.flatMap(sizesIn).filter((size) => size.unit);
  return sizes.every((size) => isSameSize(size, { amount: 1, unit }));
}

function goodsOf({ columns }: Table): string[] {
  const labels = columns.filter(({ role }) => role === 'label' || role === 'category');
  return labels.flatMap(({ profile }) => profile.frequent.map(({ value }) => String(value)));
}

export function countedLinks(
  sentence: Sentence,
  values: Candidate[],
  headers: NameMatch[],
  { tables }: Catalog,
): Found<ThingMention>[] {
  return sentence.words.flatMap((word, start) => {
    const end = start + 1;
    // "The kilo" is what a price is for.
    const unit = word.endsWith('s') || word === 'kg' ? sizeUnit(word) : undefined;
    const isBulk = unit !== undefined && BULK.includes(unit.of);
    const isContainer = word.endsWith('s') && singulars(word).some((form) => isIdle('containers', form));
    if (!(isBulk || isContainer) || headers.some((match) => match.start <= start && start < match.end)) return [];
    // "De 10 kg" is a size.
    const isSize = sentence.tokens[start - 1]?.kind === 'number' && sentence.marks[start - 2] === 'of';
    if (isSize && values.some((value) => value.end === start - 2 && sizesIn(value.value).length > 0)) return [];
    const isCounted = ({ start: at }: Candidate) => at > end && at - end <= REACH && sentence.gap(end, at) === 'of';
    const isOfGoods = values.some(isCounted);
    // Where some of the goods are called boxes, "boxes" means those.
    const isName = values.some((value) => value.start === start && (value.end > end || !isOfGoods));
    const isOfSome = values.length > 0 || sentence.tokens[start - 1]?.kind === 'number';
    if (isContainer && (isName || !isOfSome)) return [];
    // Of goods that are not named next, the word may as well be a kind that the data lacks.
    const isCount =
      sentence.tokens[start - 1]?.kind === 'number' || /^(?:many|cuant[oa]s)$/.test(sentence.words[start - 1] ?? '');
    if (isContainer && !isOfGoods && !(isCount && isIdle('packaging', word))) return [];

    const named = values.filter((value) => value.end <= start || value.start >= end).map(({ value }) => value);
    return tables.flatMap((table) =>
      table.columns
        .filter(({ meaning, name }) => meaning === 'quantity' && !measureIn(...wordsOf(name)))
        .filter(() => !unit || !isBulk || isCountedIn(unit, named.length > 0 ? named : goodsOf(table)))
        .map((column) => ({
          mention: { kind: 'thing' as const, start, end, term: columnTerm(table, column) },
          source: 'counted in',
          strength: isOfGoods ? 0.8 : 0.7,
          traits: [isBulk ? 'bulk' : 'container', `of goods ${isOfGoods}`],
        })),
    );
  });
}
