// Names for a query's columns and steps, in the answer's language, and never the same for two things.
import type { Catalog } from '../../contracts/catalog.ts';
import type { Language, Wording } from '../../contracts/language.ts';
import { ownName } from '../../contracts/sources.ts';
import { sideCodes } from '../explain/sides.ts';
import { idOf } from '../inspect.ts';
import type { Condition, Expression } from '../plan.ts';
import { balanceIn } from '../rules/balances.ts';
import type { Dialect } from './dialect.ts';

import { malformed } from './sql.ts';

const LONGEST_NAME = 48;

/** The braces are where the name of the thing measured goes. */
const WORDS = {
  sum: { es: 'total_{}', en: 'total_{}' },
  avg: { es: 'media_{}', en: 'avg_{}' },
  median: { es: 'mediana_{}', en: 'median_{}' },
  min: { es: 'min_{}', en: 'min_{}' },
  max: { es: 'max_{}', en: 'max_{}' },
  count: { es: 'num_{}', en: '{}_count' },
  count_distinct: { es: 'num_{}', en: '{}_count' },
  closing: { es: '{}_al_cierre', en: 'closing_{}' },
  running: { es: 'acumulado', en: 'running_total' },
  share: { es: 'porcentaje', en: 'percentage' },
  difference: { es: 'diferencia', en: 'difference' },
  percent: { es: 'variación_pct', en: 'change_pct' },
  ratio: { es: 'cociente', en: 'ratio' },
  per: { es: 'por', en: 'per' },
  year: { es: 'año', en: 'year' },
  fiscalYear: { es: 'ejercicio', en: 'fiscal_year' },
  half: { es: 'semestre', en: 'half' },
  quarter: { es: 'trimestre', en: 'quarter' },
  month: { es: 'mes', en: 'month' },
  week: { es: 'semana', en: 'week' },
  day: { es: 'día', en: 'day' },
  weekday: { es: 'día_semana', en: 'weekday' },
  monthOfYear: { es: 'mes', en: 'month' },
  dayOfMonth: { es: 'día_mes', en: 'day_of_month' },
  hour: { es: 'hora', en: 'hour' },
  minutes: { es: 'minutos', en: 'minutes' },
  hours: { es: 'horas', en: 'hours' },
  days: { es: 'días', en: 'days' },
  years: { es: 'años', en: 'years' },
  sides: { es: 'comparado', en: 'compared' },
  value: { es: 'valor', en: 'value' },
  previous: { es: '{}_anterior', en: 'previous_{}' },
  overall: { es: '{}_global', en: 'overall_{}' },
  position: { es: 'orden_{}', en: '{}_order' },
  actual: { es: 'real', en: 'actual' },
  budget: { es: 'presupuesto', en: 'budget' },
  variance: { es: 'desviación', en: 'variance' },
  variancePercent: { es: 'desviación_pct', en: 'variance_pct' },
  actualFigures: { es: 'cifras_reales', en: 'actual_figures' },
  budgetFigures: { es: 'cifras_previstas', en: 'planned_figures' },
  rank: { es: 'puesto', en: 'place' },
  row: { es: 'fila', en: 'row_id' },
  totals: { es: 'totales', en: 'totals' },
  figures: { es: 'cifras', en: 'figures' },
  ranking: { es: 'clasificación', en: 'ranking' },
  once: { es: '{}_sin_repetir', en: 'distinct_{}' },
} satisfies Record<string, Wording>;

export type NameWord = keyof typeof WORDS;

function slug(text: string): string {
  const words = text.replace(/(\p{Ll})(\p{Lu})/gu, '$1 $2').match(/[\p{L}\p{N}]+/gu) ?? [];
  return words.join('_').toLowerCase().slice(0, LONGEST_NAME) || 'x';
}

export class Names {
  readonly #given = new Map<string, string>();
  readonly #taken = new Set<string>();
  readonly #catalog: Catalog;
  readonly #lang: Language;
  readonly #dialect: Dialect;

  constructor(catalog: Catalog, lang: Language, dialect: Dialect) {
    this.#catalog = catalog;
    this.#lang = lang;
    this.#dialect = dialect;
  }

  word(word: NameWord, about = ''): string {
    return (WORDS[word] ?? malformed(word))[this.#lang].replace('{}', slug(about));
  }

  /** The quoted name of the thing with this id: the first choice that is free, else the last one, numbered. */
  claim(id: string, ...choices: string[]): string {
    let name = this.#given.get(id);
    if (name === undefined) {
      const isFree = (choice: string) => !this.#taken.has(choice.toLowerCase());
      name = choices.find(isFree);
      for (let n = 2; name === undefined; n++) name = [`${choices.at(-1)}_${n}`].find(isFree);
      this.#given.set(id, name);
      this.#taken.add(name.toLowerCase());
    }
    return this.#dialect.identifier(name);
  }

  /** The name of an expression's column in the result. */
  of(expression: Expression): string {
    if (expression.kind !== 'column') return this.claim(idOf(expression), this.suggest(expression));
    const { column, table, path } = expression;
    const hop = path?.at(-1);
    const owner = hop && hop.from.table === table && !hop.many ? hop.from.columns[0] : table;
    return this.claim(idOf(expression), column, slug(`${owner} ${column}`));
  }

  /** The name of a key in the steps before the result, where a weekday is still a number and a month a date. */
  ofKey(key: Expression): string {
    const isCoded = key.kind === 'sides' || (key.kind === 'time' && ['weekday', 'monthOfYear'].includes(key.unit));
    return isCoded ? this.claim(`key ${idOf(key)}`, this.word('position', this.suggest(key))) : this.of(key);
  }

  suggest(expression: Expression): string {
    switch (expression.kind) {
      case 'column':
        return slug(expression.column);
      case 'entity':
        return slug(ownName(expression.table));
      case 'measure':
        return slug(expression.name);
      case 'time':
        return this.word(expression.fiscalStart && expression.unit === 'year' ? 'fiscalYear' : expression.unit);
      case 'elapsed':
        return this.word(`${expression.unit}s`);
      case 'arithmetic': {
        const operands = [expression.left, expression.right].filter(({ kind }) => kind !== 'literal');
        if (expression.op === '-' && operands.length === 2) return this.word('difference');
        const link = { '+': ' ', '-': ' ', '*': ' x ', '/': ` ${this.word('per')} ` }[expression.op];
        return slug(operands.map((operand) => this.suggest(operand)).join(link));
      }
      case 'aggregate': {
        const of = this.suggest(expression.of);
        const isClosing = balanceIn(this.#catalog, expression);
        if (isClosing) return this.narrowed(this.word('closing', of), expression.where);
        const isPlain = expression.fn === 'sum' && (expression.of.kind === 'measure' || of.includes('total'));
        return this.narrowed(isPlain ? of : this.word(expression.fn, of), expression.where);
      }
      case 'across': {
        const per = expression.per.map((key) => this.suggest(key)).join('_');
        if (!expression.of || expression.fn === 'count') return this.word('count', per);
        const of = this.suggest(expression.of).replace(/^total_/, '');
        return this.word(expression.fn, `${of} ${this.word('per')} ${per}`);
      }
      case 'change':
      case 'growth':
        return this.word(expression.as);
      case 'peers':
        return this.suggest(expression.of);
      case 'nested':
        return expression.plan.select[0] ? this.suggest(expression.plan.select[0]) : this.word('value');
      default:
        return this.word(expression.kind === 'literal' ? 'value' : expression.kind);
    }
  }

  /** A figure's name, with the conditions that hold for it alone. */
  narrowed(name: string, where: Condition[] = []): string {
    if (where.length === 0) return name;
    return slug(`${name} ${sideCodes([where], { catalog: this.#catalog, lang: this.#lang })}`);
  }
}
