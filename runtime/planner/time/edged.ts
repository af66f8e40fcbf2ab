// Periods named by their length and one of their ends: "the quarter ended March", "la semana que empezó el 2 de junio".
import { readAbsolute } from './absolute.ts';
import { addDays, stretch } from './calendar.ts';
import { addUnits, partOf } from './mention.ts';
import type { Phrase } from './ranges.ts';
import type { TimeReader } from './reader.ts';
import { UNIT, UNITS } from './words.ts';

export function readByItsEdge(reader: TimeReader): Phrase | undefined {
  const isDefinite = reader.follows('the');
  reader.match(/^(?:last|ultim[oa]s)$/);
  const several = reader.integer(2, 99);
  const unit = reader.take(several ? UNITS : UNIT);
  if (!unit || unit === 'day') return undefined;
  // "The 12 months to May", but not "from 3 months to 2024".
  const isEnd = reader.skip('ending') || Boolean(several && isDefinite && reader.match(/^(?:to|hasta)$/));
  const edge = (isEnd || reader.skip('commencing')) && readAbsolute(reader.past('the'));
  if (!edge || edge.unit === 'year') return undefined;
  const count = several ?? 1;
  const first = partOf(edge, ({ from, to }) =>
    isEnd
      ? stretch(addUnits(addDays(to, 1), -count, unit), to)
      : stretch(from, addDays(addUnits(from, count, unit), -1)),
  );
  return first && { first };
}
