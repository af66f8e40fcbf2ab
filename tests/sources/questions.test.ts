import { afterAll } from 'vitest';
import { PASSWORD, startPostgres } from '../support/postgres.ts';
import { publish } from './publish.ts';
import { testSamePlans } from './same-plans.ts';
import { testSameRows, wholeCorpus } from './same-rows.ts';

const postgres = await startPostgres();
afterAll(() => postgres.close());

async function serve(schema, catalog, rowsOf) {
  await publish(postgres, schema, catalog, rowsOf);
  return { url: postgres.url(`schema=${schema}`), password: PASSWORD };
}

testSamePlans(serve);
testSameRows(process.env.WHOLE_CORPUS ? wholeCorpus() : ['garden-webshop', 'reservas-hotel'], serve);
