// The words of single trades, sciences and hobbies, under the same topics as the common ones.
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

export const RARE = {
  business,
  culture,
  education,
  food,
  general,
  goods,
  government,
  health,
  industry,
  measures,
  money,
  nature,
  people,
  places,
  sport,
  states,
  technology,
  time,
  transport,
};
