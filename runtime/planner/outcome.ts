// What is done with a question's readings: one is answered, some are offered, or the question is declined.
import type { Warning } from '../contracts/answer.ts';
import type { Language } from '../contracts/language.ts';
import type { Asked, Outcome } from './api.ts';
import { clarifying, tellApart } from './judge/clarify.ts';
import { codeOfRefusal, declining, notApplied, wordsAt } from './judge/decline.ts';
import { judge, type Model, type Verdict, withoutUnrunnable } from './judge/index.ts';
import { worthComparing } from './judge/results.ts';
import type { Plan } from './plan.ts';
import type { Readings } from './read.ts';

export function answered(plan: Plan, confidence: number, lang: Language, warnings: Warning[] = []): Outcome {
  return { kind: 'plan', plan, confidence, warnings, lang, memory: { lang, plan } };
}

export function declined(
  { memory }: Asked,
  lang: Language,
  ...[code, words]: [Parameters<typeof declining>[0], string[]]
): Outcome {
  const draftable = code === 'not_understood';
  return {
    kind: 'decline',
    ...declining(code, words, lang),
    suggestions: [],
    draftable,
    lang,
    memory: { lang, plan: memory?.plan },
  };
}

/** "And in May?" is no surer than the question before it, if that one was declined or asked back. */
function followsTheUnanswered({ memory }: Asked, { linked, readings: [best] }: Readings): boolean {
  if (memory?.offered) return best?.kind === 'plan' && best.isEdit;
  return memory !== undefined && !memory.plan && (linked.second?.whole.turn?.edit ?? 0) > 0.5;
}

function outcomeAsJudged(asked: Asked, { linked, readings }: Readings, model: Model): Outcome {
  const { catalog, today, memory } = asked;
  const { sentence } = linked;
  const lang = asked.lang ?? sentence.lang;
  if (catalog.tables.length === 0) return declined(asked, lang, 'no_data', []);

  const judged = judge({ linked, readings }, model, asked.results);
  const needsConfirming = judged.kind === 'sure' && followsTheUnanswered(asked, { linked, readings });
  const verdict: Verdict = needsConfirming ? { kind: 'torn', plans: [judged.plan] } : judged;
  if (verdict.kind === 'sure')
    return answered(verdict.plan, verdict.confidence, lang, notApplied(wordsAt(sentence, verdict.excused), lang));
  if (verdict.kind === 'refused')
    return declined(asked, lang, codeOfRefusal(verdict.refusal), wordsAt(sentence, [verdict.at]));
  const offered = verdict.kind === 'torn' ? tellApart(verdict.plans, { catalog, today, lang }) : [];
  if (offered.length > 0) {
    return {
      kind: 'clarify',
      ...clarifying(offered, { catalog, today, lang }),
      lang,
      memory: { lang, plan: memory?.plan, offered },
    };
  }
  const words = verdict.kind === 'lost' ? wordsAt(sentence, verdict.words) : [];
  return declined(asked, lang, words.length > 0 ? 'unknown_words' : 'not_understood', words);
}

export function outcomeOf(asked: Asked, read: Readings, model: Model): Outcome {
  const outcome = outcomeAsJudged(asked, read, model);
  if (outcome.kind === 'plan' || asked.results) return outcome;
  const ifAllAgreed = outcomeAsJudged({ ...asked, results: () => 'the same' }, read, model);
  if (ifAllAgreed.kind !== 'plan') return outcome;
  return { ...outcome, toCompare: worthComparing(withoutUnrunnable(read.readings, asked.catalog)) };
}
