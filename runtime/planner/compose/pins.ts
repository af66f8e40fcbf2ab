// Which of several routes to a table is meant, as told by a reference, a preposition or a verb.
import { conceptsOf } from '../lexicon/concepts.ts';
import { endOf } from '../link/weigh.ts';
import type { Hop } from '../plan.ts';
import { hopsFrom, isAmbiguous, upwards } from '../routes.ts';
import type { Span } from '../tokens.ts';
import { attach } from './attach.ts';
import type { Option } from './chooser.ts';
import { anyOf, rewritten } from './parts.ts';
import { refuseNamesakes } from './roles/owners.ts';
import type { Filter, Sketch, Thing } from './sketch.ts';

function pinned<Some>(value: Some, hop: Hop): Some {
  return rewritten(value, (node) =>
    node.kind === 'column' || node.kind === 'entity' ? { ...node, path: [hop] } : undefined,
  );
}

function pin(item: Thing | Filter, hop: Hop): void {
  item.term = { ...item.term, expression: pinned(item.term.expression, hop) };
  if ('condition' in item) item.condition = pinned(item.condition, hop);
}

/** "Ana's team", "who trained Ana": no word names the link between rows of one table, but Ana is not who is asked for. */
function pinKin(sketch: Sketch): void {
  const { linked, things, sentence, chooser } = sketch;
  for (const filter of sketch.filters) {
    const { table, column } = filter.term;
    const hops = hopsFrom(linked.catalog, table).filter(({ many, to }) => !many && to.table === table);
    const isName = column !== undefined && linked.vocabulary.table(table)?.label.includes(column.name);
    const own = things.filter(({ term }) => term.table === table);
    const isLinkNamed = own.some(
      ({ term }) => term.through || hops.some(({ from }) => from.columns[0] === term.column?.name),
    );
    if (hops.length === 0 || !isName || isLinkNamed) continue;
    const asked = own.find(
      ({ term, end }) =>
        term.type === 'entity' && !['', 'named'].includes(sentence.gap(end, filter.start)) && end <= filter.start,
    );
    const isOwner = sentence.marks[filter.end] === 'owner';
    const saysTeam = sentence.words.some((word) => conceptsOf([word], sentence.lang).includes('team'));
    const context = [
      `team ${saysTeam}`,
      `asked ${asked !== undefined} owner ${isOwner}`,
      `after ${sentence.lead(filter.start)}`,
      ...sketch.hints,
    ];
    const option = (label: string, prior: number, act: () => void) => ({
      label,
      value: act,
      prior,
      traits: [label, ...context].map((trait) => `${label.split(' ')[0]} ${trait}`),
    });
    const options = hops.flatMap((hop, i) => [
      option(`above ${i}`, saysTeam ? 2.5 : asked ? 0.3 : -2.5, () => pin(filter, hop)),
      ...(asked ? [option(`below ${i}`, -0.5, () => pin(asked, hop))] : []),
    ]);
    chooser.pick('kin of a value', filter.start, [option('itself', 0, () => {}), ...options])?.();
  }
}

/** Ana is above whoever "reports to Ana" or is "led by Ana", and below whoever "supervises Ana". */
function sideOf({ sentence }: Sketch, { term, start, end }: Thing, value: Span): 'above' | 'below' | undefined {
  const { marks, lang } = sentence;
  const isOwnTable = term.through?.from.table === term.table;
  if (!isOwnTable || value.start < end || value.start > end + 1 || marks[start - 1] === 'article') return undefined;
  const link = marks[value.start - 1];
  if (link === 'by' || (link === 'to' && lang === 'en')) return 'above';
  const isAfterWho = sentence.phrases.some((one) => one.kind === 'notion' && one.notion === 'who' && one.end === start);
  if (isAfterWho && lang === 'es' && link === 'of') return 'above';
  return isAfterWho && lang === 'en' && !link && value.start === end ? 'below' : undefined;
}

/** "The city of origin", "who reports to Nancy": a reference says by which route another table is meant. */
export function pinRoutes(sketch: Sketch): void {
  refuseNamesakes(sketch);
  pinKin(sketch);
  const pointers = sketch.things.filter(({ term }) => term.through);
  if (pointers.length === 0) return;
  for (const item of [...sketch.things, ...sketch.filters]) {
    const isWithIt = ({ start }: Thing) =>
      item.term.type === 'entity' && sketch.sentence.gap(item.end, start) === 'with';
    const own = pointers.filter((pointer) => pointer.term.table === item.term.table && !isWithIt(pointer));
    if (item.term.through || own.length === 0) continue;
    const kind = 'condition' in item ? 'a value' : item.term.type;
    // "Who reports to Ana" makes Ana the boss; "the boss of Ana" and "Ana's boss" do not.
    const isPossessed = ({ term, start }: Thing) =>
      kind === 'a value' &&
      term.through?.from.table === term.table &&
      ['article', 'owner'].includes(sketch.sentence.marks[start - 1] ?? '') &&
      !sketch.sentence.gap(start, item.start).includes('be');
    const isSurelyHers = (thing: Thing) =>
      isPossessed(thing) &&
      !/[^s]s$/.test(sketch.sentence.words[thing.end - 1] ?? '') &&
      (sketch.sentence.gap(item.end, thing.start) === 'owner' || sketch.sentence.gap(thing.end, item.start) === 'of');
    const sides = own.map((thing) => (kind === 'a value' ? sideOf(sketch, thing, item) : undefined));
    const traits = (thing: Thing) => [
      `for ${kind} possessed ${isPossessed(thing)}`,
      `for ${kind} ${thing.context[0]} ${sketch.sentence.lead(item.start)}`,
    ];
    const pointer = attach(
      sketch,
      'route word',
      item,
      own.filter((thing, i) => !isSurelyHers(thing) && sides[i] !== 'below'),
      {
        none: sides.includes('above') ? undefined : -1,
        fit: (thing) => (kind === 'entity' || isPossessed(thing) ? -2 : 0.5),
        traits,
      },
    );
    const hop = pointer?.term.through;
    if (!pointer || !hop) continue;
    pointer.used = true;
    pin(item, hop);
  }
}

/** "The games that Ana played" are those on either side. */
function eitherEnd({ things, sentence }: Sketch, { start }: Filter, rivals: Hop[]): Option<Hop[]>[] {
  const hops = rivals.filter(({ from }) => things.some(({ term }) => term.table === from.table));
  if (hops.length !== 2 || hops[0]?.from.table !== hops[1]?.from.table) return [];
  const traits = ['either', `either after ${sentence.lead(start)}`, `either with or ${sentence.has('or')}`];
  return [{ label: 'either', value: hops, prior: -0.3, traits }];
}

/** "From Lisbon", "to Lisbon": with no word for the route, the preposition tells. */
export function pinEnds(sketch: Sketch): void {
  const { catalog, vocabulary } = sketch.linked;
  for (const filter of sketch.filters) {
    const { expression, table } = filter.term;
    if (expression.kind !== 'column' || expression.path) continue;
    const rivals = catalog.relations
      .filter(({ from, to }) => to.table === table && from.table !== table)
      .map(upwards)
      .filter((hop) => isAmbiguous(catalog, hop));
    const lead = sketch.sentence.lead(filter.start);
    const ends = rivals.flatMap((hop): Option<Hop[]>[] => {
      const column = vocabulary.table(hop.from.table)?.columns.find(({ name }) => name === hop.from.columns[0]);
      const end = column && endOf(column, vocabulary);
      if (!end) return [];
      const prior = end === lead ? 1 : end === 'from' && lead === 'of' ? 0.3 : -1;
      return [{ label: end, value: [hop], prior, traits: [`${end} after ${lead}`, `${end} ${filter.context[3]}`] }];
    });
    const options = [...ends, ...eitherEnd(sketch, filter, rivals)];
    if (options.length === 0) continue;
    const none = { label: 'none', value: [], prior: 0, traits: ['none'] };
    const [hop, ...others] = sketch.chooser.pick('end of a journey', filter.start, [...options, none]) ?? [];
    if (hop && others.length === 0) pin(filter, hop);
    else if (hop) filter.condition = anyOf([hop, ...others].map((one) => pinned(filter.condition, one)));
  }
}
