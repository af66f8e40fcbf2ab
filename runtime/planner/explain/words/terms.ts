// An expression as a noun: "importe total", "average price", "número de clientes".
import { columnOf, isFigure, isSame, sourceField } from '../../inspect.ts';
import type {
  Across,
  Aggregate,
  Arithmetic,
  Change,
  ChangeAs,
  Elapsed,
  Expression,
  Growth,
  Plan,
  Share,
} from '../../plan.ts';
import { balanceIn } from '../../rules/balances.ts';
import { weightIn } from '../../rules/ratios.ts';
import { agreeing, type Noun, type Thing, the, thingOf } from './grammar.ts';
import { columnNoun, measureNoun, rowsOf, valuesOf } from './names.ts';
import { dateName, unitThing } from './periods.ts';
import { after, listed, numeral, phrase, type Voice } from './voice.ts';

/** What a grouping's groups are, or what a count counts. */
export function thingsOf(voice: Voice, key: Expression): Thing {
  if (key.kind === 'entity') return rowsOf(voice, key);
  if (key.kind === 'column') return valuesOf(voice, key);
  if (key.kind === 'time' && key.fiscalStart && key.unit === 'year')
    return thingOf(voice.say('ejercicio', 'fiscal year'), voice.lang);
  if (key.kind === 'time') return unitThing(voice, key.unit);
  if (key.kind === 'sides') return thingOf(voice.say('grupo', 'group'), voice.lang);
  const one = termOf(voice, key);
  return { one, many: { text: voice.say(`valores de ${one.text}`, `values of ${one.text}`), plural: true } };
}

/** Invoices or customers are distinct without saying so. A reading says it all the same. */
export function distinctThings(voice: Voice, of: Expression): Thing {
  const { one, many } = thingsOf(voice, of);
  const isIdentified = of.kind === 'column' && ['key', 'reference', 'code'].includes(columnOf(voice.catalog, of).role);
  if (of.kind === 'entity' || of.kind === 'time' || (isIdentified && !voice.exact)) return { one, many };
  return {
    one,
    many: { ...many, text: voice.say(`${many.text} ${agreeing('distinto', many)}`, `distinct ${many.text}`) },
  };
}

export function keyNames(voice: Voice, keys: Expression[]): string {
  return listed(voice, [...new Set(keys.map((key) => thingsOf(voice, key).one.text))]);
}

/** What a figure counts, if it is a count. */
export function countedBy(voice: Voice, figure: Expression): Thing | undefined {
  if (figure.kind === 'across')
    return figure.fn === 'count' && figure.per[0] ? thingsOf(voice, figure.per[0]) : undefined;
  if (figure.kind !== 'aggregate') return undefined;
  const isRows = figure.fn === 'count' && figure.of.kind === 'entity';
  return isRows || figure.fn === 'count_distinct' ? thingsOf(voice, figure.of) : undefined;
}

const followed = (noun: Noun, ...words: (string | undefined)[]): Noun => ({
  ...noun,
  text: phrase(noun.text, ...words),
});

const FUNCTIONS = {
  sum: { adjective: 'total', noun: 'total', en: 'total' },
  avg: { adjective: 'medio', noun: 'media', en: 'average' },
  median: { adjective: undefined, noun: 'mediana', en: 'median' },
  min: { adjective: 'mínimo', noun: 'mínimo', en: 'lowest' },
  max: { adjective: 'máximo', noun: 'máximo', en: 'highest' },
};

/** "Precio medio" where the noun is simple enough to take an adjective, else "media de días de espera". */
function summarised(voice: Voice, fn: keyof typeof FUNCTIONS, of: Noun): Noun {
  const { adjective, noun, en } = FUNCTIONS[fn];
  if (voice.exact && fn === 'sum')
    return { text: voice.say(`suma de ${of.text}`, `sum of ${of.text}`), feminine: true };
  if (fn === 'sum' && /\btotal/.test(of.text)) return of;
  if (voice.lang === 'en') return { text: `${en} ${of.text}`, plural: fn === 'sum' && of.plural };
  const isSimple = !voice.exact && !of.plural && /^\S+( \S+)?$/.test(of.text);
  if (adjective && isSimple) return followed(of, agreeing(adjective, of));
  return { text: `${noun} de ${of.text}`, feminine: noun.endsWith('a') };
}

function numberOf({ say }: Voice, what: string): Noun {
  return { text: say(`número de ${what}`, `number of ${what}`) };
}

function aggregateTerm(voice: Voice, figure: Aggregate): Noun {
  const { say } = voice;
  const { fn, of } = figure;
  if (balanceIn(voice.catalog, figure)) {
    const level = termOf(voice, of);
    const isSaid = /cierre|final|closing/.test(level.text);
    return isSaid ? level : { ...level, text: say(`${level.text} al cierre`, `closing ${level.text}`) };
  }
  if (weightIn(voice.catalog, figure)) return termOf(voice, of);
  if (fn === 'count' || fn === 'count_distinct') {
    const { one, many } = thingsOf(voice, of);
    if (of.kind === 'entity') return numberOf(voice, many.text);
    if (fn === 'count') return numberOf(voice, say(`registros con ${one.text}`, `records with ${one.text}`));
    return numberOf(voice, distinctThings(voice, of).many.text);
  }
  const noun = termOf(voice, of);
  // A formula over totals is not summed again.
  if (isFigure(voice.catalog, of)) return noun;
  const field = sourceField(of);
  if (!field || columnOf(voice.catalog, field).role !== 'time' || (fn !== 'min' && fn !== 'max')) {
    return summarised(voice, fn, noun);
  }
  const [es, en] = fn === 'max' ? ['reciente', 'latest'] : ['antiguo', 'earliest'];
  return { ...noun, text: say(`${noun.text} más ${agreeing(es, noun)}`, `${en} ${noun.text}`) };
}

function repeatsPhrase(voice: Voice, { each }: Aggregate): string | undefined {
  if (!each || !voice.exact) return undefined;
  const { one } = thingsOf(voice, each);
  return voice.say(`(una vez por cada ${one.text})`, `(once for each ${one.text})`);
}

function acrossTerm(voice: Voice, { fn, of, per, having = [] }: Across): Noun {
  if (fn === 'count' || !of) {
    const counted = per.map((key) => thingsOf(voice, key).many.text);
    return followed(numberOf(voice, listed(voice, counted)), voice.qualify(having));
  }
  // "La media de pedidos", but "the average number of orders".
  const counted = voice.lang === 'es' && of.kind === 'aggregate' && !of.where?.length && countedBy(voice, of);
  const inner = counted ? counted.many : briefTerm(voice, of);
  return followed(summarised(voice, fn, inner), voice.say('por', 'per'), keyNames(voice, per), voice.qualify(having));
}

function shareTerm(voice: Voice, { of, part = [], within = [] }: Share): Noun {
  const { say } = voice;
  const whole = countedBy(voice, of)?.many.text ?? briefTerm(voice, of).text;
  const inside = within.length > 0 ? `${say('dentro de cada', 'within each')} ${keyNames(voice, within)}` : undefined;
  return followed({ text: say(`porcentaje de ${whole}`, `share of ${whole}`) }, voice.qualify(part), inside);
}

export function changeWord({ say }: Voice, as: ChangeAs): Noun {
  if (as === 'ratio') return { text: say('cociente', 'ratio') };
  const text = as === 'percent' ? say('variación porcentual', 'percentage change') : say('diferencia', 'difference');
  return { text, feminine: true };
}

function changeTerm(voice: Voice, { as, value, base }: Change): Noun {
  const [ours, theirs] = [value, base].map((side) => the(voice, briefTerm(voice, side)));
  const against = after(voice.say('frente a', 'against'), String(theirs));
  return followed(changeWord(voice, as), after(voice.say('de', 'in'), String(ours)), against);
}

function growthTerm(voice: Voice, { as, of, over }: Growth): Noun {
  const { say } = voice;
  const word = changeWord(voice, as);
  const yearly = { ...word, text: say(`${word.text} interanual`, `year-on-year ${word.text}`) };
  const what = after(say('de', 'in'), the(voice, briefTerm(voice, of)));
  if (over === 'year') return followed(yearly, what);
  return followed(word, what, voice.exact ? say('frente al periodo anterior', 'against the period before') : undefined);
}

/** The sum of a value times a weight, over the sum of the weights. */
function weightedMean(voice: Voice, { op, left, right }: Arithmetic): Noun | undefined {
  if (op !== '/' || left.kind !== 'aggregate' || right.kind !== 'aggregate') return undefined;
  const { of: product } = left;
  if (left.fn !== 'sum' || product.kind !== 'arithmetic' || product.op !== '*') return undefined;
  if (!isSame({ ...left, of: product.right }, right)) return undefined;
  const mean = summarised(voice, 'avg', termOf(voice, product.left));
  const by = voice.say(`${agreeing('ponderado', mean)} por`, 'weighted by');
  return followed(mean, by, termOf(voice, product.right).text, voice.qualify(left.where ?? []));
}

function elapsedTerm(voice: Voice, { unit, from, to }: Elapsed): Noun {
  const [first, last] = [from, to].map((end) =>
    end.kind === 'literal' ? dateName(voice, String(end.value)) : termOf(voice, end).text,
  );
  return followed(unitThing(voice, unit).many, voice.say(`entre ${first} y ${last}`, `from ${first} to ${last}`));
}

function arithmeticTerm(voice: Voice, { op, left, right }: Arithmetic): Noun {
  const operand = (side: Expression) => {
    const { text } = briefTerm(voice, side);
    const isFormula = (side.kind === 'aggregate' ? side.of : side).kind === 'arithmetic';
    return isFormula ? `(${text})` : text;
  };
  const per = op === '/' && !voice.exact && countedBy(voice, right);
  if (per && right.kind === 'aggregate' && !right.where?.length) {
    return followed(briefTerm(voice, left), voice.say('por', 'per'), per.one.text);
  }
  const sign = { '+': '+', '-': '−', '*': '×', '/': '÷' }[op];
  const formula = `${operand(left)} ${sign} ${operand(right)}`;
  return { text: formula };
}

function nestedTerm(voice: Voice, { select: [value], where }: Plan): Noun {
  return followed(value ? termOf(voice, value) : { text: '' }, voice.qualify(where));
}

export function termOf(voice: Voice, expression: Expression): Noun {
  const { say } = voice;
  switch (expression.kind) {
    case 'column':
      return columnNoun(voice, expression);
    case 'measure':
      return measureNoun(voice, expression);
    case 'entity':
    case 'time':
    case 'sides':
      return thingsOf(voice, expression).one;
    case 'literal': {
      const { value } = expression;
      return { text: typeof value === 'number' ? numeral(voice, value, 0, 10) : String(value) };
    }
    case 'arithmetic':
      return weightedMean(voice, expression) ?? arithmeticTerm(voice, expression);
    case 'elapsed':
      return elapsedTerm(voice, expression);
    case 'aggregate':
      return followed(
        aggregateTerm(voice, expression),
        repeatsPhrase(voice, expression),
        voice.qualify(expression.where ?? []),
      );
    case 'across':
      return acrossTerm(voice, expression);
    case 'share':
      return shareTerm(voice, expression);
    case 'change':
      return changeTerm(voice, expression);
    case 'growth':
      return growthTerm(voice, expression);
    case 'running': {
      const of = briefTerm(voice, expression.of).text;
      return { text: say(`acumulado de ${of}`, `running total of ${of}`) };
    }
    case 'nested':
      return nestedTerm(voice, expression.plan);
    case 'peers': {
      const group = thingsOf(voice, expression.per).one.text;
      const own = say(`de su ${group}`, `of the same ${group}`);
      return followed(termOf(voice, expression.of), own, voice.qualify(expression.where));
    }
  }
}

/** Where a total goes without saying: "el producto con mayor importe". */
export function briefTerm(voice: Voice, expression: Expression): Noun {
  const isSum = expression.kind === 'aggregate' && expression.fn === 'sum';
  if (!isSum || balanceIn(voice.catalog, expression)) return termOf(voice, expression);
  return followed(termOf(voice, expression.of), voice.qualify(expression.where ?? []));
}

/** "Con mayor importe", "with the most orders", "más reciente". */
export function superlative(voice: Voice, by: Expression, descending: boolean): string {
  const { say } = voice;
  const noun = by.kind === 'aggregate' && !by.where?.length ? countedBy(voice, by)?.many : undefined;
  const { text, plural } = noun ?? briefTerm(voice, by);
  const field = sourceField(by);
  const column = field && columnOf(voice.catalog, field);
  if (by.kind === 'entity' || (by.kind === 'column' && column?.kind === 'text' && column.role === 'label')) {
    return descending
      ? say('al final por orden alfabético', 'last in alphabetical order')
      : say('por orden alfabético', 'first in alphabetical order');
  }
  if (by.kind === 'time' || column?.role === 'time') {
    const date = termOf(voice, by.kind === 'time' ? by.of : (field ?? by));
    const [es, en] = descending ? ['reciente', 'latest'] : ['antiguo', 'earliest'];
    return say(`con ${date.text} más ${agreeing(es, date)}`, `with the ${en} ${date.text}`);
  }
  if (plural)
    return descending
      ? say(`con más ${text}`, `with the most ${text}`)
      : say(`con menos ${text}`, `with the fewest ${text}`);
  return descending
    ? say(`con mayor ${text}`, `with the highest ${text}`)
    : say(`con menor ${text}`, `with the lowest ${text}`);
}
