// The ranker was trained on these questions, so the floors guard against a step back and say nothing of new questions.
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { readQuestion } from '../../runtime/planner/index.ts';
import { corpusDataset, TODAY } from '../../training/ranker/datasets.ts';
import { Marker } from '../../training/ranker/marker.ts';
import { scratchFolder } from '../support/scratch.ts';

/** The fewest right and the most wrong, of each schema's questions. Raise them when the planner gets better. */
const FLOORS = {
  'ferreteria-mostrador': { right: 78, wrong: 2 },
  'garden-webshop': { right: 67, wrong: 4 },
  'nominas-erp': { right: 63, wrong: 3 },
  'helpdesk-tickets': { right: 71, wrong: 3 },
};

test.each(Object.entries(FLOORS))('%s is answered no worse than before', async (name, floor) => {
  const dataset = await corpusDataset(join(import.meta.dirname, '../../corpus', name), scratchFolder());
  const marker = new Marker(dataset);
  const [right, wrong] = [[], []];
  for (const asked of dataset.cases) {
    let outcome;
    for (const question of [...(asked.before ?? []), asked.question]) {
      outcome = readQuestion({
        question,
        catalog: dataset.catalog,
        values: dataset.values[question],
        today: TODAY,
        memory: outcome?.memory,
      });
    }
    if (outcome.kind === 'plan') ((await marker.holds(outcome.plan, asked)) ? right : wrong).push(asked.question);
    else if (asked.expect === 'decline') right.push(asked.question);
  }
  marker.close();
  expect(wrong.length, wrong.join('\n')).toBeLessThanOrEqual(floor.wrong);
  expect(right.length).toBeGreaterThanOrEqual(floor.right);
});
