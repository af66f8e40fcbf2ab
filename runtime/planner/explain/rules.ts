// What an answer says of the rules that shaped its figures: subsets, balances, weights and currencies.
import type { Warning } from '../../contracts/answer.ts';
import type { Subset } from '../../contracts/catalog.ts';
import { budgetsOf, isOnlyPlanned } from '../budget/budgets.ts';
import { distinctParts, everyPartOf, fieldAt, isSame, measureOf, tableOf } from '../inspect.ts';
import type { Plan } from '../plan.ts';
import { type Balance, balancesOf, carriedForward } from '../rules/balances.ts';
import { currenciesOf } from '../rules/currencies.ts';
import { weightIn } from '../rules/ratios.ts';
import { standingOver, subsetsApplied, subsetsNamed, tablesRead } from '../rules/subsets.ts';
import { formulaText } from './words/names.ts';
import { termOf } from './words/terms.ts';
import { listed, quoted, type Voice } from './words/voice.ts';

function standingPhrase(voice: Voice, { name, use }: Subset): string {
  return `${use === 'only' ? voice.say('solo', 'only') : voice.say('sin', 'without')} ${quoted(voice, name)}`;
}

function closingPhrase(voice: Voice, { field, date, per }: Balance): string {
  const { say } = voice;
  if (!per)
    return say(
      `${field.column} en el último valor de ${date.column} del periodo`,
      `${field.column} on the period's last ${date.column}`,
    );
  const each = per.length > 0 ? ` ${say('de cada', 'of each')} ${listed(voice, per)}` : '';
  return say(`${field.column} de la última fila${each}`, `${field.column} in the last row${each}`);
}

/** The user's measures that those of a plan are made of. */
function measuresBehind({ catalog }: Voice, plan: Plan): string[] {
  return everyPartOf(plan).flatMap((part) => {
    if (part.kind !== 'measure') return [];
    const { uses = [] } = measureOf(catalog, part);
    const used = catalog.measures.filter(({ table, name }) => table === part.table && uses.includes(name));
    return used.map((measure) => `${measure.name} = ${formulaText(measure)}`);
  });
}

/** For the end of a reading. */
export function rulePhrases(voice: Voice, plan: Plan): string[] {
  const { catalog, say } = voice;
  const isOfBudget = budgetsOf(catalog).some((budget) => budget.table === plan.from && isOnlyPlanned(catalog, budget));
  const weighted = everyPartOf(plan).flatMap((part) => {
    const weight = part.kind === 'aggregate' && weightIn(catalog, part);
    if (!weight) return [];
    const [ratio, base] = [part.of, weight].map((one) => termOf(voice, one).text);
    return say(`media de ${ratio} ponderada por ${base}`, `${ratio} weighted by ${base}`);
  });
  return [
    ...(isOfBudget && !plan.against ? [`${say('de', 'from')} ${quoted(voice, plan.from)}`] : []),
    ...measuresBehind(voice, plan),
    ...(plan.including ?? []).map(({ column }) => `${say('incluye', 'including')} ${quoted(voice, column)}`),
    ...[...subsetsNamed(catalog, plan)].map(({ name, definition }) => `${quoted(voice, name)}: ${definition}`),
    ...subsetsApplied(catalog, plan).map((subset) => `${standingPhrase(voice, subset)}: ${subset.definition}`),
    ...balancesOf(catalog, plan).map((balance) => closingPhrase(voice, balance)),
    ...weighted,
  ];
}

/** Where each period is told apart, an account with no row in one has nothing to give it. */
function idleAccounts(voice: Voice, plan: Plan): Warning[] {
  const { catalog, say } = voice;
  const startsLate = everyPartOf(carriedForward(catalog, plan)).some(
    (part) => part.kind === 'time' || (part.kind === 'period' && part.period.from),
  );
  return balancesOf(catalog, plan).flatMap(({ field, per = [] }) => {
    const added = per.filter((name) => !plan.groupBy.some((key) => isSame(key, fieldAt(field, name))));
    if (!startsLate || added.length === 0) return [];
    const holders = listed(voice, added);
    const message = say(
      `En cada periodo solo cuenta el último valor de ${field.column} de cada ${holders} que tenga filas en él.`,
      `Each period counts the last ${field.column} only of each ${holders} that has rows in it.`,
    );
    return [{ code: 'balance_not_carried', message }];
  });
}

export function ruleNotes(voice: Voice, plan: Plan): Warning[] {
  const { catalog, say } = voice;
  const apart = currenciesOf(catalog, plan).map(({ column }) => ({
    code: 'currencies_apart',
    message: say(
      `Los importes están en varias monedas (${quoted(voice, column)}): se dan por separado, sin convertir.`,
      `The amounts are in several currencies (${quoted(voice, column)}): each is given apart, and none is converted.`,
    ),
  }));
  const missing = tablesRead(plan)
    .filter((table) => tableOf(catalog, table).ruleMissing)
    .map((table) => ({
      code: 'definition_not_applied',
      message: say(
        `Una definición de ${table} no se ha aplicado: necesita una columna que ya no está o que no puedes ver.`,
        `A definition of ${table} was not applied: it needs a column that has gone, or that you may not see.`,
      ),
    }));
  return distinctParts([...apart, ...missing, ...idleAccounts(voice, plan)]);
}

/** SQL that the planner did not write runs as it stands, and so may disagree with every other answer. */
export function unappliedNotes(voice: Voice, sql: string): Warning[] {
  const words = new Set(sql.toLowerCase().match(/[\p{L}\p{N}_]+/gu));
  const isRead = (table: string) =>
    table
      .toLowerCase()
      .match(/[\p{L}\p{N}_]+/gu)
      ?.every((word) => words.has(word));
  const standing = voice.catalog.tables.flatMap(({ name }) => (isRead(name) ? standingOver(voice.catalog, name) : []));
  if (standing.length === 0) return [];
  const rules = listed(voice, [...new Set(standing.map(({ subset }) => standingPhrase(voice, subset)))]);
  const message = voice.say(
    `Este SQL se ejecuta tal cual: no se le añade lo que definiste (${rules}).`,
    `This SQL runs as it is written: what you defined (${rules}) is not added to it.`,
  );
  return [{ code: 'definition_not_applied', message }];
}
