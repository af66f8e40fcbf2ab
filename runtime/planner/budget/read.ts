// A question about actual figures against a budget. Without the comparison's words it is an ordinary question about
// the other tables, so the planner reads that, and its plan is then set against the budget that fits it.
import type { Catalog } from '../../contracts/catalog.ts';
import { VentanaError } from '../../contracts/errors.ts';
import type { Language } from '../../contracts/language.ts';
import type { Asked, Outcome, Read } from '../api.ts';
import { compile } from '../compile/index.ts';
import { dateFieldOf } from '../edit/offers.ts';
import { isList, isSame } from '../inspect.ts';
import { clarifying, tellApart } from '../judge/clarify.ts';
import type { Against, Aggregate, Plan } from '../plan.ts';
import { linksOf } from '../read.ts';
import { routesBetween } from '../routes.ts';
import { keptApart } from '../rules/currencies.ts';
import { type Budget, budgetsOf, catalogWithout, type Hidden, isOnlyPlanned } from './budgets.ts';
import { figuresFor, isAdditive, sourceOf, sumsOf } from './counterparts.ts';
import { setAgainst } from './set-against.ts';
import { budgetKindIn, carriesOn, type Request, requestIn } from './wording.ts';

/** A weaker link than this may be just a slip of some other word. */
const SURE_LINK = 0.7;

function askedWithout(asked: Asked, budgets: Hidden[]): Asked {
  const catalog = catalogWithout(asked.catalog, budgets);
  const stays = ({ table }: { table: string }) => catalog.tables.some(({ name }) => name === table);
  const { memory } = asked;
  const plan = memory?.plan && stays({ table: memory.plan.from }) ? { ...memory.plan, against: undefined } : undefined;
  return { ...asked, catalog, values: asked.values.filter(stays), memory: memory && { lang: memory.lang, plan } };
}

/** For a question that names none: the first figure that the budget has too, of its own table or else the largest. */
function usualFigure(catalog: Catalog, others: Catalog, budget: Budget): Aggregate | undefined {
  const rank = (table: string) => 2 * Number(table === budget.table) + Number(dateFieldOf(others, table) !== undefined);
  return others.tables
    .toSorted((a, b) => rank(b.name) - rank(a.name) || b.rows - a.rows)
    .flatMap(({ name }) => sumsOf(others, name))
    .find((figure) => figuresFor(catalog, budget, figure).length === 1);
}

function namesFigure(asked: Asked): boolean {
  return linksOf(asked).links.some(
    ({ mention, strength }) =>
      mention.kind === 'thing' && ['number', 'figure'].includes(mention.term.type) && strength >= SURE_LINK,
  );
}

/** "Sales" may be a count or an amount, but a budget is of the amount. */
function plansOf(catalog: Catalog, outcome: Outcome): Plan[] {
  const plans = outcome.kind === 'plan' ? [outcome.plan] : (outcome.memory.offered ?? []);
  const sums = plans.filter(({ select }) => select.some((one) => isAdditive(catalog, one)));
  return sums.length > 0 ? sums : plans;
}

/** Each plan against each budget that it fits. Several that fit are offered; if none does, the first says why. */
function compared(asked: Asked, lang: Language, attempts: (() => Plan)[]): Outcome {
  const { catalog, today, memory } = asked;
  const refusals: VentanaError[] = [];
  const fitting = attempts.flatMap((attempt) => {
    try {
      const plan = attempt();
      compile(keptApart(catalog, plan), catalog);
      return [plan];
    } catch (error) {
      if (!(error instanceof VentanaError)) throw error;
      refusals.push(error);
      return [];
    }
  });
  const offered = tellApart(fitting, { catalog, today, lang });
  const [plan, other] = offered;
  const kept = { lang, plan: memory?.plan };
  if (other)
    return { kind: 'clarify', ...clarifying(offered, { catalog, today, lang }), lang, memory: { ...kept, offered } };
  if (plan) return { kind: 'plan', plan, confidence: 1, warnings: [], lang, memory: { lang, plan } };
  const text = (lang === 'es' ? refusals[0]?.es : undefined) ?? refusals[0]?.message ?? '';
  const reason = { code: 'no_common_grain', words: [] };
  return { kind: 'decline', text, reason, suggestions: [], draftable: false, lang, memory: kept };
}

function readRequest(asked: Asked, request: Request, budgets: Budget[], lang: Language, read: Read): Outcome {
  const { catalog, memory } = asked;
  const rest = { ...askedWithout(asked, budgetsOf(catalog)), lang };
  const usual = budgets.map((budget) => usualFigure(catalog, rest.catalog, budget)).find(Boolean);
  const bare = { ...rest, question: request.rest() };
  const earlier = request.isFollowUp && rest.memory?.plan;

  const needsFigure = usual && !request.keep && !namesFigure(bare);
  const question = needsFigure ? request.rest(sourceOf(catalog, usual)?.name) : bare.question;
  let outcome = earlier ? undefined : read({ ...rest, question });
  // "Which months were below budget?" leaves too little to stand as a question.
  if (outcome?.kind === 'decline' && request.keep && usual) {
    outcome = read({
      ...rest,
      question: `${sourceOf(catalog, usual)?.name} ${lang === 'es' ? 'por' : 'by'} ${request.subject()}`,
    });
  }
  const plans = outcome ? plansOf(catalog, outcome) : [earlier as Plan];
  if (outcome && plans.length === 0)
    return {
      ...outcome,
      ...(outcome.kind === 'decline' && { draftable: false }),
      memory: { lang, plan: memory?.plan },
    };

  const attempts = plans.flatMap((plan) =>
    budgets.map(({ table, column }) => () => {
      const byVariance = request.saysVariance && plan.order.length > 0;
      const against: Against = { table, column, keep: request.keep, byVariance };
      return setAgainst(catalog, plan, against, request.saysHowMany ? undefined : usual);
    }),
  );
  return compared(asked, lang, attempts);
}

/** "¿Y por mes?" is still a comparison. A question that stands by itself is not. */
function readFollowUp(asked: Asked, against: Against, read: Read): Outcome | undefined {
  const rest = askedWithout(asked, budgetsOf(asked.catalog));
  const outcome = read(rest);
  if (outcome.kind !== 'plan') return undefined;
  const alone = read({ ...rest, memory: undefined });
  const isWhole = namesFigure(rest) && !carriesOn(asked.question);
  if (alone.kind === 'plan' && (isWhole || isSame(alone.plan, outcome.plan))) return undefined;
  return compared(asked, outcome.lang, [() => setAgainst(asked.catalog, outcome.plan, against)]);
}

/** "Importe por producto" is about what happened, although a budget has the same columns. */
function readActual(asked: Asked, planned: Budget[], read: Read): Outcome | undefined {
  const isAboutOne = planned.some(({ table }) => table === asked.memory?.plan?.from);
  if (planned.length === 0 || isAboutOne || budgetKindIn(asked.question)) return undefined;
  const outcome = read(askedWithout(asked, planned));
  return outcome.kind === 'decline' ? undefined : outcome;
}

/** "El presupuesto de mayo" is the budget's figure, and not its rows or how many they are. */
function readPlanned(asked: Asked, request: Request, { table }: Budget, plain: Outcome, read: Read): Outcome {
  const { catalog } = asked;
  const [figure] = sumsOf(catalog, table);
  const isOfNames = plain.kind === 'plan' && isList(catalog, plain.plan) && plain.plan.select.length === 1;
  if (!figure || request.saysHowMany || isOfNames) return plain;
  const isItsOwn = (name: string) =>
    routesBetween(catalog, table, name).some((hops) => hops.every(({ many }) => !many));
  const others = catalog.tables.flatMap(({ name }) => (isItsOwn(name) ? [] : { table: name }));
  const bare = { ...askedWithout(asked, others), lang: plain.lang, question: request.rest() };
  const outcome = read(namesFigure(bare) ? bare : { ...bare, question: request.rest(sourceOf(catalog, figure)?.name) });
  return outcome.kind === 'plan' ? outcome : plain;
}

export function readWithBudgets(asked: Asked, read: Read): Outcome {
  const { catalog, question, memory } = asked;
  const all = budgetsOf(catalog);
  const plain = read(asked);
  const isChosen = plain.kind === 'plan' && memory?.offered?.includes(plain.plan);
  if (all.length === 0 || isChosen) return plain;
  const hasActuals = catalogWithout(catalog, all).tables.length > 0;

  const request = requestIn(question, plain.lang);
  const planned = all.filter((budget) => isOnlyPlanned(catalog, budget));
  const named = all.filter(({ kind }) => kind === request?.kind);
  // "Target" may be the user's word for their one budget, but a bare "variance" needs a table that is nothing else.
  const budgets = named.length > 0 ? named : planned;
  const [own, another] = named.filter((budget) => planned.includes(budget));
  if (request?.how === 'alone' && own && !another) return readPlanned(asked, request, own, plain, read);
  if (request && hasActuals && budgets.length > 0 && (request.how === 'against' || (request.how === 'beside' && own))) {
    const outcome = readRequest(asked, request, budgets, plain.lang, read);
    // "Projects over budget" may be an ordinary question about two columns.
    const isOrdinary =
      outcome.kind === 'decline' &&
      plain.kind === 'plan' &&
      budgets.every(({ table, column }) => column && table === plain.plan.from);
    return isOrdinary ? plain : outcome;
  }
  const against = memory?.plan?.against;
  if (!against) return readActual(asked, planned, read) ?? plain;
  const afresh = { ...asked, memory: { lang: memory.lang } };
  const outcome = readFollowUp(asked, against, read) ?? readActual(afresh, planned, read) ?? read(afresh);
  return outcome.kind === 'decline' ? { ...outcome, memory: plain.memory } : outcome;
}
