// The planner was trained on these questions, so the floors guard against a step back and say nothing of new questions.
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { trialOf } from '../../training/faults/trial.ts';
import { corpusDataset } from '../../training/ranker/datasets.ts';
import { Marker } from '../../training/ranker/marker.ts';
import { reader } from '../support/reader.ts';
import { scratchFolder } from '../support/scratch.ts';

/** The fewest right and the most wrong, of each schema's questions. Raise them when the planner gets better. */
const FLOORS = [
  { name: 'ferreteria-mostrador', with: 'the reader', right: 84, wrong: 1 },
  { name: 'garden-webshop', with: 'the reader', right: 72, wrong: 1 },
  { name: 'nominas-erp', with: 'the reader', right: 70, wrong: 2 },
  { name: 'helpdesk-tickets', with: 'the reader', right: 78, wrong: 2 },
  { name: 'garden-webshop', with: 'the grammar alone', right: 61, wrong: 1 },
];

test.each(FLOORS)('$name is answered no worse than before, with $with', async (floor) => {
  const dataset = await corpusDataset(join(import.meta.dirname, '../../corpus', floor.name), scratchFolder());
  const marker = new Marker(dataset);
  const questions = { right: [], wrong: [], unanswered: [] };
  for (const asked of dataset.cases) {
    const { result } = await trialOf(asked, dataset, marker, floor.with === 'the reader' ? reader : undefined);
    questions[result].push(asked.question);
  }
  marker.close();
  expect(questions.wrong.length, questions.wrong.join('\n')).toBeLessThanOrEqual(floor.wrong);
  expect(questions.right.length).toBeGreaterThanOrEqual(floor.right);
});
