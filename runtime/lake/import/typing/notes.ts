// What the report says about how a column was read.
import type { ImportNote } from '../../../contracts/import.ts';
import { namesCode } from '../names.ts';
import { note } from '../remarks.ts';
import { type Blank, blankOf } from '../values/blanks.ts';
import type { Column } from './decide.ts';

export function blanksNote({ name, tally }: Column, only: Set<Blank> | undefined): ImportNote | false {
  const spellings = [...tally.blanks].filter((text) => !only || only.has(blankOf(text) as Blank)).join(', ');
  return (
    spellings !== '' &&
    note(
      'no_value',
      `In "${name}", read as no value: ${spellings}`,
      `En «${name}», se lee como sin valor: ${spellings}`,
    )
  );
}

export function mixedPercent({ name, tally: { numbers } }: Column): ImportNote | false {
  const percents = numbers.units.get('%') ?? 0;
  return (
    percents > 0 &&
    numbers.withoutUnit > 0 &&
    note(
      'mixed_percent',
      `Only some values of "${name}" have a percent sign. Each keeps its figure: 5% is 5, and 0.05 is 0.05.`,
      `Solo algunos valores de «${name}» llevan el signo de porcentaje. Cada uno conserva su cifra: 5% es 5, y 0,05 es 0,05.`,
    )
  );
}

export function numbersAsDates({ name, tally }: Column): ImportNote | false {
  return (
    tally.numbers.likeDates > 0 &&
    note(
      'numbers_as_dates',
      `Numbers in "${name}" were read as dates (Excel's count of days, or YYYYMMDD). --type "${name}=number" keeps them.`,
      `Los números de «${name}» se han leído como fechas (días de Excel, o AAAAMMDD). --type "${name}=number" los conserva.`,
    )
  );
}

export function perhapsDates({ name, forced, declared, tally: { numbers } }: Column): ImportNote | false {
  const areAllAlike = numbers.likeDates > 2 && numbers.likeRecentDates === numbers.withoutUnit;
  return (
    areAllAlike &&
    !forced &&
    !declared &&
    !namesCode(name) &&
    note(
      'perhaps_dates',
      `The numbers in "${name}" might be dates (Excel's count of days, or YYYYMMDD). --type "${name}=date" reads them so.`,
      `Los números de «${name}» podrían ser fechas (días de Excel, o AAAAMMDD). --type "${name}=date" los lee así.`,
    )
  );
}

export function droppedZones({ name, tally: { dates } }: Column): ImportNote | false {
  const zones = [...dates.zones].slice(0, 4).join(', ');
  return (
    zones !== '' &&
    note(
      'time_zone',
      `Times in "${name}" are kept as written, without their time zone (${zones}).`,
      `Las horas de «${name}» quedan como están escritas, sin su zona horaria (${zones}).`,
    )
  );
}
