// Each file holds the concepts of one topic. A line is "English | Spanish | abbreviations", and its first word names
// the concept. The topic says what kind of thing a word is, even when the data has no such thing. The files of rare/
// hold the words of single trades, which give way to common ones when a header is cut short.
import business from './business.json' with { type: 'json' };
import culture from './culture.json' with { type: 'json' };
import education from './education.json' with { type: 'json' };
import food from './food.json' with { type: 'json' };
import general from './general.json' with { type: 'json' };
import goods from './goods.json' with { type: 'json' };
import government from './government.json' with { type: 'json' };
import health from './health.json' with { type: 'json' };
import industry from './industry.json' with { type: 'json' };
import measures from './measures.json' with { type: 'json' };
import money from './money.json' with { type: 'json' };
import nature from './nature.json' with { type: 'json' };
import people from './people.json' with { type: 'json' };
import places from './places.json' with { type: 'json' };
import sport from './sport.json' with { type: 'json' };
import states from './states.json' with { type: 'json' };
import technology from './technology.json' with { type: 'json' };
import time from './time.json' with { type: 'json' };
import transport from './transport.json' with { type: 'json' };

export const TOPICS = {
  people,
  places,
  goods,
  food,
  states,
  money,
  measures,
  time,
  business,
  general,
  government,
  health,
  education,
  culture,
  sport,
  transport,
  technology,
  industry,
  nature,
};

export { RARE } from './rare/index.ts';

export type Topic = keyof typeof TOPICS;
