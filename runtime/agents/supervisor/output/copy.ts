// Fills a schema by copying values from an answer, where names say what goes where. It can invent nothing.
import type { JsonSchema } from '../../../contracts/team.ts';
import { fold } from '../../../planner/tokens.ts';
import type { AnswerFields } from '../../kit/answers.ts';
import { wordMatcher, wordsOf } from '../../kit/requests/terms.ts';
import { isRecord, propertiesOf } from '../schema.ts';

type Row = unknown[];

const setOf = (list: string): Set<string> => new Set(list.split(' '));
const PROSE = setOf(
  'text texto answer respuesta summary resumen sentence frase explanation explicacion message mensaje report informe',
);
/** Names that fit any figure, or any label. */
const NEUTRAL = setOf(
  'total value valor result resultado figure cifra number numero answer respuesta name nombre label etiqueta item key top best mejor',
);
const MONEY = setOf('amount importe revenue ingresos ingreso sales ventas facturacion facturado turnover monto');
const OWN_FIELDS = ['status', 'sql', 'reading', 'lang', 'engine', 'truncated', 'audit_id', 'conversation_id'] as const;
const NUMERIC = /INT|DECIMAL|DOUBLE|FLOAT|REAL|NUMERIC/i;

const typesOf = ({ type }: JsonSchema): unknown[] => [type ?? []].flat();
const takes = (schema: JsonSchema, type: string): boolean =>
  typesOf(schema).length === 0 || typesOf(schema).includes(type);
const sharesWord = (words: string[], text: string): boolean => words.some(wordMatcher(text));

export class Copier {
  readonly #answer: AnswerFields;
  readonly #question: string;
  readonly #rows: Row[];

  constructor(answer: AnswerFields, question: string) {
    this.#answer = answer;
    this.#question = question;
    this.#rows = answer.rows ?? [];
  }

  /** Whatever has no source is left out, for the schema's own check to name. */
  fill(schema: JsonSchema, name = 'result'): unknown {
    if ('const' in schema) return schema.const;
    if (typesOf(schema).includes('array')) return this.#list(schema, name);
    // One row among many is not the answer.
    const row = this.#rows.length === 1 ? this.#rows[0] : undefined;
    if (propertiesOf(schema).length > 0) return this.#object(schema, row, true);
    return this.#object({ properties: { [name]: schema } }, row, true)[name];
  }

  #list({ items }: JsonSchema, name: string): unknown[] | undefined {
    const item = isRecord(items) ? items : {};
    if (!this.#answer.columns?.length) return undefined;
    if (propertiesOf(item).length > 0) return this.#rows.map((row) => this.#object(item, row, false));
    if (takes(item, 'array')) return this.#rows;
    if (takes(item, 'object')) {
      const names = this.#answer.columns.map((column) => column.name);
      return this.#rows.map((row) => Object.fromEntries(names.map((column, i) => [column, row[i]])));
    }
    const column = this.#columnFor(name, item, []);
    return column === undefined ? undefined : this.#rows.map((row) => row[column]);
  }

  #object(schema: JsonSchema, row: Row | undefined, isWhole: boolean): Record<string, unknown> {
    const filled = new Map<string, unknown>();
    const used: number[] = [];
    const isColumn = (name: string) => Number(this.#columnNamed(name) >= 0);
    for (const [name, property] of propertiesOf(schema).sort((a, b) => isColumn(b[0]) - isColumn(a[0]))) {
      const isNested = typesOf(property).some((type) => type === 'array' || type === 'object');
      const own = isWhole && !isColumn(name) ? this.#ownField(name, property) : undefined;
      if ('const' in property || (isNested && isWhole)) filled.set(name, this.fill(property, name));
      else if (own !== undefined) filled.set(name, own);
      else if (row) {
        const column = this.#columnFor(name, property, used);
        if (column === undefined) continue;
        used.push(column);
        filled.set(name, row[column]);
      }
    }
    const inOrder = propertiesOf(schema).map(([name]) => [name, filled.get(name)]);
    return Object.fromEntries(inOrder.filter(([, value]) => value !== undefined));
  }

  #ownField(name: string, schema: JsonSchema): unknown {
    const { text, report, team } = this.#answer;
    const word = fold(name);
    if (team?.state && Object.hasOwn(team.state, name)) return team.state[name];
    if (PROSE.has(word) && takes(schema, 'string')) return text;
    if (word === 'title' || word === 'titulo') return report?.title;
    const field = OWN_FIELDS.find((one) => one === word);
    return field && this.#answer[field];
  }

  #columnNamed(name: string): number {
    return (this.#answer.columns ?? []).findIndex((column) => wordsOf(column.name).join() === wordsOf(name).join());
  }

  /** The column of that name; else the only one of its type that the name speaks of, in either language. */
  #columnFor(name: string, schema: JsonSchema, used: number[]): number | undefined {
    const { columns = [], formats = [] } = this.#answer;
    if (this.#columnNamed(name) >= 0) return this.#columnNamed(name);
    const wantsNumber = takes(schema, 'number') || takes(schema, 'integer');
    const open = [...columns.entries()].filter(
      ([i, { type }]) => !used.includes(i) && (NUMERIC.test(type) ? wantsNumber : takes(schema, 'string')),
    );
    const all = wordsOf([name, schema.title, schema.description].filter((one) => typeof one === 'string').join(' '));
    const words = all.filter((word) => !NEUTRAL.has(word));
    const isMoney = words.some((word) => MONEY.has(word));
    const named = open.filter(
      ([i, column]) => sharesWord(words, column.name) || (isMoney && formats[i]?.style === 'money'),
    );
    if (named.length === 1) return named[0]?.[0];
    const isMeant = wordsOf(name).every((word) => NEUTRAL.has(word)) || sharesWord(words, this.#question);
    return open.length === 1 && isMeant ? open[0]?.[0] : undefined;
  }
}
