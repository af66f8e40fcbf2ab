import { columnTerm, entityTerm } from '../../link/terms.ts';
import type { Option } from '../chooser.ts';
import { deadEnd } from '../chooser.ts';
import { show, showRows } from '../roles/roles.ts';
import type { Output, Sketch } from '../sketch.ts';
import { bearing, impliedFigure } from './implied.ts';

const NOWHERE = { start: 0, end: 0 } as Output;

/** What is listed or ranked when the question does not say: "what sells best?", "what did Ana buy?". */
function impliedSubject(sketch: Sketch, mayBeRows: boolean): void {
  const { tables, vocabulary } = sketch.linked;
  const ranked = sketch.rankings[0]?.term.table;
  const options = tables.flatMap((table): Option<() => void>[] => {
    const { prior, trait } = bearing(sketch, table.name, ranked ? [ranked] : undefined);
    const option = (kind: string, fit: number, act: () => void) => ({
      label: `${table.name} ${kind}`,
      value: act,
      prior: (kind === 'rows' ? prior : 0.3 * prior) + fit,
      traits: [`${kind} ${trait}`, `${kind} may be rows ${mayBeRows}`, `${kind} opening ${sketch.sentence.opening}`],
    });
    const goods = table.columns.filter(
      (column) =>
        column.role === 'category' &&
        (vocabulary.isAbout(column, 'product', 'description') ||
          sketch.filters.some(({ term }) => term.column === column)),
    );
    return [
      ...(mayBeRows
        ? [option('rows', table.label.length > 0 ? -1 : 0, () => showRows(sketch, NOWHERE, table.name))]
        : []),
      ...(table.label.length > 0
        ? [
            option(
              vocabulary.isAbout(table, 'product') ? 'goods' : 'entity',
              vocabulary.isAbout(table, 'product') ? 0 : -0.7,
              () => show(sketch, NOWHERE, entityTerm(table)),
            ),
          ]
        : []),
      ...goods
        .slice(0, 1)
        .map((column) => option('column', -0.2, () => show(sketch, NOWHERE, columnTerm(table, column)))),
    ];
  });
  (sketch.chooser.pick('implied subject', 0, options) ?? deadEnd())();
}

export function supplyOutputs(sketch: Sketch): void {
  const { outputs, rankings, contrasts, sentence, chooser } = sketch;
  const [ranking] = rankings;
  const hasKeys = outputs.some(({ isFigure }) => !isFigure) || contrasts.length > 0;
  const isOnlyApart =
    ranking && hasKeys && contrasts.length === 0 && sentence.has('each') && outputs.every(({ apart }) => apart);
  const isUnsaid =
    !hasKeys ||
    (isOnlyApart &&
      chooser.choose('what is ranked', 0, { unsaid: ranking.ofGroups ? 0.5 : -1, shown: 0 }, [
        `groups ${ranking.ofGroups}`,
      ]) === 'unsaid');
  // "How much was the largest sale" asks for a figure, and not for what was sold.
  if (ranking && !hasKeys && sketch.operations[0]?.cue === 'amount') chooser.note('ranks to say how much', -2.5);
  if (ranking && isUnsaid) impliedSubject(sketch, !ranking.ofGroups);
  if (ranking || outputs.some(({ isFigure }) => isFigure) || (hasKeys && sketch.filters.some(({ figure }) => figure)))
    return;
  const isApart = outputs.some(({ apart }) => apart) || contrasts.length > 0;
  const shown =
    outputs.length === 0
      ? 'nothing'
      : outputs.every(({ apart }) => apart)
        ? 'only groups'
        : outputs.length > 2
          ? 'many'
          : 'some';
  const kind = `${shown} apart ${isApart}`;
  const traits = [
    kind,
    `${kind} opening ${sentence.opening}`,
    `${shown} contrast ${contrasts.length > 0}`,
    `${shown} ordered ${sketch.has('order', 'descending', 'ascending')}`,
    `${shown} details ${sketch.has('details')}`,
  ];
  traits.push(
    `${shown} of ${outputs[0]?.term.type}`,
    ...sketch.subjects.map(({ term }) => `${shown} about ${term.role}`),
    ...sketch.hints.map((hint) => `${shown} with ${hint}`),
  );
  const figure =
    shown === 'nothing'
      ? sketch.has('details') || sentence.has('list')
        ? -0.5
        : 0.5
      : shown === 'only groups' || contrasts.length > 0
        ? 2
        : -2;
  if (chooser.choose('unsaid', 0, { list: 0, figure }, traits) === 'figure')
    show(
      sketch,
      { ...NOWHERE, start: sentence.words.length, end: sentence.words.length },
      impliedFigure(sketch, 'show', -1),
    );
  else if (outputs.length === 0) impliedSubject(sketch, true);
  for (const operation of sketch.open('details'))
    operation.used ||= shown === 'nothing' && outputs.every(({ isFigure }) => !isFigure);
}
