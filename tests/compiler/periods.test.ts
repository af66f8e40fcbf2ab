import { describe, expect, test } from 'vitest';
import { findPeriods } from '../../runtime/planner/time/index.ts';
import { tokenize } from '../../runtime/planner/tokens.ts';

// A Wednesday.
const TODAY = '2025-06-18';

function periods(text, lang, more = {}) {
  return findPeriods(tokenize(text), { today: TODAY, lang, ...more }).map(({ period }) => period);
}

const dates = (...args) =>
  periods(...args)
    .map(({ from = '', to = '' }) => `${from}..${to}`)
    .join(' ');

const DATES = {
  es: {
    'en 2024': '2024-01-01..2024-12-31',
    'marzo de 2024': '2024-03-01..2024-03-31',
    'febrero del 24': '2024-02-01..2024-02-29',
    'en novimbre': '2024-11-01..2024-11-30',
    'en marzo': '2025-03-01..2025-03-31',
    'marzo del año pasado': '2024-03-01..2024-03-31',
    'el 5/3/2024': '2024-03-05..2024-03-05',
    'el lunes 5 de mayo': '2025-05-05..2025-05-05',
    'del 7 al 10 de enero de 2024': '2024-01-07..2024-01-10',
    'entre el 1/2/2024 y el 15/2/2024': '2024-02-01..2024-02-15',
    'de noviembre a febrero de 2025': '2024-11-01..2025-02-28',
    'entre 2021 y 2023': '2021-01-01..2023-12-31',
    'tercer trimestre de 2023': '2023-07-01..2023-09-30',
    '1T25': '2025-01-01..2025-03-31',
    'segundo semestre de 2024': '2024-07-01..2024-12-31',
    'primera quincena de marzo': '2025-03-01..2025-03-15',
    'los tres primeros meses de 2024': '2024-01-01..2024-03-31',
    'la semana del 7 de mayo': '2025-05-05..2025-05-11',
    ayer: '2025-06-17..2025-06-17',
    'la semana pasada': '2025-06-09..2025-06-15',
    'el mes pasado': '2025-05-01..2025-05-31',
    'este año': '2025-01-01..2025-12-31',
    'en lo que va de año': '2025-01-01..2025-06-18',
    'los últimos 30 días': '2025-05-20..2025-06-18',
    'los últimos tres meses completos': '2025-03-01..2025-05-31',
    'hace dos años': '2023-01-01..2023-12-31',
    'el viernes pasado': '2025-06-13..2025-06-13',
    'el fin de semana pasado': '2025-06-14..2025-06-15',
    'desde marzo': '2025-03-01..',
    'antes de 2020': '..2019-12-31',
    'de 2022 en adelante': '2022-01-01..',
    'hasta el 15 de abril': '..2025-04-15',
    'marzo y abril de 2024': '2024-03-01..2024-03-31 2024-04-01..2024-04-30',
    'esta semana contra la pasada': '2025-06-16..2025-06-22 2025-06-09..2025-06-15',
    'marzo de 2024 frente al año anterior': '2024-03-01..2024-03-31 2023-03-01..2023-03-31',
    'este año frente al mismo periodo del año pasado': '2025-01-01..2025-06-18 2024-01-01..2024-06-18',
    'primer y segundo trimestre de 2024': '2024-01-01..2024-03-31 2024-04-01..2024-06-30',
    'los 3 mejores productos': '',
    'casas junto al mar': '',
    'el último día con ventas': '',
  },
  en: {
    'March 2024': '2024-03-01..2024-03-31',
    'March 5, 2024': '2024-03-05..2024-03-05',
    '5th of March 2024': '2024-03-05..2024-03-05',
    '2024-03-05': '2024-03-05..2024-03-05',
    '03/25/2024': '2024-03-25..2024-03-25',
    'March 1-15': '2025-03-01..2025-03-15',
    'in May': '2025-05-01..2025-05-31',
    'Q4 2024': '2024-10-01..2024-12-31',
    '2024-Q1': '2024-01-01..2024-03-31',
    'the first half of last year': '2024-01-01..2024-06-30',
    'week 12 of 2024': '2024-03-18..2024-03-24',
    'the 1990s': '1990-01-01..1999-12-31',
    'last quarter': '2025-01-01..2025-03-31',
    'the past week': '2025-06-12..2025-06-18',
    'last December': '2024-12-01..2024-12-31',
    ytd: '2025-01-01..2025-06-18',
    'this month so far': '2025-06-01..2025-06-18',
    'from January to March 2024': '2024-01-01..2024-03-31',
    'since the start of the year': '2025-01-01..',
    'after 2022': '2023-01-01..',
    '2020 or earlier': '..2020-12-31',
    'this year vs last': '2025-01-01..2025-12-31 2024-01-01..2024-12-31',
    'May against the same month last year': '2025-05-01..2025-05-31 2024-05-01..2024-05-31',
    'compare 2024 to 2023': '2024-01-01..2024-12-31 2023-01-01..2023-12-31',
    'top 5 March 2024': '2024-03-01..2024-03-31',
    'may I see the orders': '',
    'over 2,024 units': '',
  },
};

describe.each(['es', 'en'])('dates in %s', (lang) => {
  test.each(Object.entries(DATES[lang]))('%s', (text, expected) => expect(dates(text, lang)).toBe(expected));
});

test.each([
  ['es', 'los fines de semana', { weekdays: [6, 7] }],
  ['es', 'de lunes a jueves', { weekdays: [1, 2, 3, 4] }],
  ['es', 'los martes y los viernes', { weekdays: [2, 5] }],
  ['es', 'de 2 a 5 de la tarde', { hours: [14, 17] }],
  ['es', 'después de las 20:00', { hours: [20, 24] }],
  ['es', 'por la noche', { hours: [20, 6] }],
  ['en', 'on weekdays', { weekdays: [1, 2, 3, 4, 5] }],
  ['en', 'from 9 to 5pm', { hours: [9, 17] }],
  ['en', 'before noon', { hours: [0, 12] }],
])('what comes round again, in %s: %s', (lang, text, period) => expect(periods(text, lang)).toEqual([period]));

test('a month with no year is its latest occurrence in the data', () => {
  expect(dates('en marzo', 'es', { latest: '2019-02-10' })).toBe('2018-03-01..2018-03-31');
});

test('a follow-up is told from the period of the turn before', () => {
  const anchor = { from: '2023-03-01', to: '2023-03-31', grain: 'month' };
  expect(dates('¿y en abril?', 'es', { anchor })).toBe('2023-04-01..2023-04-30');
  expect(dates('and the previous month?', 'en', { anchor })).toBe('2023-02-01..2023-02-28');
});

test('the ends of a range may be things to compare, unless they are days', () => {
  const ends = (text) => findPeriods(tokenize(text), { today: TODAY, lang: 'es' })[0].ends;
  expect(ends('de 2023 a 2024')).toMatchObject([{ from: '2023-01-01' }, { from: '2024-01-01' }]);
  expect(ends('del 1 al 15 de marzo')).toBeUndefined();
});

test('a day that does not exist is not taken for another', () => {
  expect(dates('el 31/02/2024', 'es')).toBe('');
});
