// Rankings, orders, lists and routes, on a small sailing club. A right reading must be among the first few.
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { canRead, lakeOf, plansFor } from './readings.ts';

const DATA = `
  CREATE TABLE instructors AS FROM (VALUES
    (1, 'Nora Quill', NULL, 58), (2, 'Owen Marsh', 1, 41), (3, 'Petra Lund', 1, 36), (4, 'Rafi Stone', 2, 24),
    (5, 'Sara Voss', 2, 29), (6, 'Theo Banks', 2, 33), (7, 'Una Frost', 3, 22)
  ) t(instructor_id, name, manager_id, age);
  CREATE TABLE boats AS FROM (VALUES
    (1, 'Albatross', 'Dinghy', 40.0, 2, 3), (2, 'Bluefin', 'Keelboat', 95.0, 6, 2), (3, 'Cormorant', 'Dinghy', 35.0, 1, 3),
    (4, 'Dolphin', 'Catamaran', 120.0, 4, 1), (5, 'Egret', 'Keelboat', 80.0, 8, 2), (6, 'Fulmar', 'Catamaran', 150.0, 7, 4)
  ) t(boat_id, name, type, price, seats, instructor_id);
  CREATE TABLE trips AS SELECT i AS trip_id, DATE '2023-01-03' + (i * 2)::INT AS date, 1 + i * i % 13 % 5 AS boat_id,
    ['Harbour', 'Lighthouse', 'Islands'][1 + i * i % 7 % 3] AS route, 20 + i * i * i % 397 + i / 1000 AS amount,
    i * i % 5 * (i % 3) AS complaints
    FROM range(1, 401) t(i);`;

const BY_BOAT = 'FROM trips JOIN boats USING (boat_id) GROUP BY name';
const MANAGED = 'FROM instructors a JOIN instructors b ON b.instructor_id = a.manager_id';

let lake;
beforeAll(async () => {
  lake = await lakeOf(DATA);
});
afterAll(() => lake.close());

describe('orders', () => {
  it.each([
    ['List the boats, dearest first', 'SELECT name FROM boats ORDER BY price DESC'],
    ['Los barcos, del más barato al más caro', 'SELECT name FROM boats ORDER BY price'],
    ['Show the instructors, oldest first', 'SELECT name FROM instructors ORDER BY age DESC'],
    ['Boats sorted by type ascending and price descending', 'SELECT name FROM boats ORDER BY type, price DESC'],
    ['Rank the routes by trips', 'SELECT route FROM trips GROUP BY 1 ORDER BY count(*) DESC'],
    [
      'Los tres barcos con más importe, del primero al tercero',
      `SELECT name ${BY_BOAT} ORDER BY sum(amount) DESC LIMIT 3`,
    ],
  ])('%s', async (question, reference) => {
    expect(await canRead(lake, question, reference, { ordered: true })).toBe(true);
  });
});

describe('rankings, lists and routes', () => {
  it.each([
    ['Which boat is the runner-up by amount?', `SELECT name ${BY_BOAT} ORDER BY sum(amount) DESC LIMIT 1 OFFSET 1`],
    [
      'Which route is the worst for complaints?',
      'SELECT route FROM trips GROUP BY 1 ORDER BY sum(complaints) DESC LIMIT 1',
    ],
    ['Which boat is the cheapest per seat?', 'SELECT name FROM boats ORDER BY price / seats LIMIT 1'],
    ['The biggest trip: its date and how much', 'SELECT date, amount FROM trips ORDER BY amount DESC LIMIT 1'],
    [
      'What is the total amount of the top 2 boats?',
      `SELECT sum(total) FROM (SELECT sum(amount) AS total ${BY_BOAT} ORDER BY 1 DESC LIMIT 2)`,
    ],
    [
      'The best and worst route by amount',
      `SELECT unnest([arg_max(route, total), arg_min(route, total)])
       FROM (SELECT route, sum(amount) AS total FROM trips GROUP BY 1)`,
    ],
    [
      'Number of trips per boat in 2024, including those with none',
      `SELECT name, count(trip_id) FROM boats b
       LEFT JOIN trips t ON t.boat_id = b.boat_id AND year(date) = 2024 GROUP BY 1`,
    ],
    ['Which boats have fewer than 3 trips?', 'SELECT name FROM boats WHERE boat_id NOT IN (SELECT boat_id FROM trips)'],
    ['Who manages the most instructors?', `SELECT b.name ${MANAGED} GROUP BY 1 ORDER BY count(*) DESC LIMIT 1`],
    ["Which instructors are in Owen Marsh's team?", `SELECT a.name ${MANAGED} WHERE b.name = 'Owen Marsh'`],
    ['Who looks after Una Frost?', `SELECT b.name ${MANAGED} WHERE a.name = 'Una Frost'`],
    ['The first 3 boats in alphabetical order', 'SELECT name FROM boats ORDER BY name LIMIT 3'],
    ['The second and third boat by price', 'SELECT name FROM boats ORDER BY price DESC LIMIT 2 OFFSET 1'],
    ["Who is Sara Voss's manager?", `SELECT b.name ${MANAGED} WHERE a.name = 'Sara Voss'`],
    ['Amount of the latest trip of each boat', `SELECT name, arg_max(amount, date) ${BY_BOAT}`],
    [
      'Yearly revenue of our top 2 boats',
      `SELECT year(date), name, sum(amount) FROM trips JOIN boats USING (boat_id)
       WHERE name IN (SELECT name ${BY_BOAT} ORDER BY sum(amount) DESC LIMIT 2) GROUP BY ALL`,
    ],
    ['The dinghies with their price', `SELECT name, price FROM boats WHERE type = 'Dinghy'`],
  ])('%s', async (question, reference) => {
    expect(await canRead(lake, question, reference)).toBe(true);
  });
});

describe('readings that cannot be meant', () => {
  const isExtreme = (plan) => plan.select.some(({ fn }) => fn === 'max' || fn === 'min');
  const ranksPeriods = (plan) => plan.limit && plan.groupBy.length === 1 && plan.groupBy[0].kind === 'time';

  it.each([
    ['El mejor y el peor trimestre', isExtreme],
    ['Show the boat with the highest price', (plan) => plan.select.length === 1 && isExtreme(plan)],
    ['Yearly revenue of our top 2 boats', ranksPeriods],
  ])('%s', async (question, isWrong) => {
    const plans = await plansFor(lake, question);
    expect(plans).not.toEqual([]);
    expect(plans.filter(isWrong)).toEqual([]);
  });
});
