import { expect, test } from 'vitest';
import antonyms from '../../runtime/planner/lexicon/antonyms.json' with { type: 'json' };
import { conceptsByStart, conceptsByStem, conceptsOf, kinOf, topicOf } from '../../runtime/planner/lexicon/concepts.ts';
import { cognateShape } from '../../runtime/planner/lexicon/forms.ts';
import { plainForms } from '../../runtime/planner/lexicon/inflections.ts';
import kin from '../../runtime/planner/lexicon/kin.json' with { type: 'json' };
import qualities from '../../runtime/planner/lexicon/phrases/qualities.json' with { type: 'json' };
import { RARE, TOPICS } from '../../runtime/planner/lexicon/topics/index.ts';

const lines = [...Object.values(TOPICS), ...Object.values(RARE)].flat();

test('every line has both languages, in the form in which words are compared', () => {
  const words = '[a-z0-9]+(?:,? [a-z0-9]+)*';
  expect(lines.filter((line) => !new RegExp(`^${words}(?: \\| ${words}){1,2}$`).test(line))).toEqual([]);
});

test('no concept is defined twice', () => {
  const names = lines.map((line) => line.split(/,| \|/)[0]);
  expect(names.filter((name, i) => names.indexOf(name) !== i)).toEqual([]);
});

test('kinships and adjectives speak only of concepts that exist', () => {
  const scales = [...qualities.en, ...qualities.es].map(({ of }) => of.replaceAll('-', ''));
  expect(
    [...kin, ...antonyms, ...scales].flatMap((line) => line.split(/, | [>/] /)).filter((name) => !topicOf(name)),
  ).toEqual([]);
});

test('a broad word may stand for a narrow one, but not the other way', () => {
  expect(kinOf('supplier')).toContain('carrier');
  expect(kinOf('carrier')).not.toContain('supplier');
});

test.each([
  ['devolvian', 'es', 'return'],
  ['condujeron', 'es', 'drive'],
  ['eligen', 'es', 'selection'],
  ['juegan', 'es', 'play'],
  ['sung', 'en', 'singer'],
  ['swam', 'en', 'swimming'],
])('"%s" is a form of a listed verb', (word, lang, concept) => {
  expect([...conceptsOf([word], lang), ...conceptsByStem(word, lang)]).toContain(concept);
});

test.each([
  ['baratito', 'barato'],
  ['cervecitas', 'cervezas'],
  ['cafecito', 'cafe'],
  ['larguisima', 'larga'],
])('"%s" comes from "%s"', (word, plain) => expect(plainForms(word)).toContain(plain));

test.each([
  ['moderador', 'moderator'],
  ['fermentado', 'fermented'],
  ['fibroso', 'fibrous'],
])('"%s" and "%s" are cognates', (spanish, english) => {
  expect(cognateShape(spanish)).toBeDefined();
  expect(cognateShape(spanish)).toBe(cognateShape(english));
});

test('a header that is cut short is completed, unless it could be almost anything', () => {
  expect(conceptsByStart('transportis')).toEqual(['carrier']);
  expect(conceptsByStart('cont')).toEqual([]);
});
