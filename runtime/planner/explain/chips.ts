// A reading's parts, each of which the user can change or remove.
import type { Chip } from '../../contracts/presentation.ts';
import type { Setting } from '../api.ts';
import { choicesFor } from '../edit/choices.ts';
import { type Piece, piecesOf, without } from '../edit/pieces.ts';
import type { Plan } from '../plan.ts';
import { comparisonPhrase, rankingPhrase, shownName } from './reading.ts';
import { conditionPhrase, valueNames } from './words/conditions.ts';
import { voiceOf } from './words/index.ts';
import { periodName } from './words/periods.ts';
import { thingsOf } from './words/terms.ts';
import { capitalised, type Voice } from './words/voice.ts';

function labelOf(voice: Voice, plan: Plan, piece: Piece): string {
  if (piece.kind === 'ranking') return rankingPhrase(voice, plan) ?? '';
  if (piece.kind === 'measure') return shownName(voice, plan, piece.part);
  if (piece.kind === 'comparison') return comparisonPhrase(voice, piece.part);
  if (piece.kind === 'grouping') return `${voice.say('por', 'by')} ${thingsOf(voice, piece.part).one.text}`;
  const { part } = piece;
  if (part.kind === 'period') return periodName(voice, part.period);
  if (part.kind === 'in') return `${thingsOf(voice, part.of).one.text}: ${valueNames(voice, part, 'or')}`;
  return conditionPhrase(voice, part).replace(/^(con|with) (?!no )/, '');
}

export function chipsOf(plan: Plan, setting: Setting): Chip[] {
  const voice = voiceOf(setting);
  return piecesOf(setting.catalog, plan).map((piece) => ({
    id: piece.id,
    kind: piece.kind,
    label: capitalised(labelOf(voice, plan, piece)),
    removable: without(setting.catalog, plan, piece) !== undefined,
    choices: choicesFor(voice, plan, piece).map(({ words }) => words),
  }));
}
