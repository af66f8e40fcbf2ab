// From a table's sources to a new table in the lake.
import { VentanaError } from '../../../contracts/errors.ts';
import type { Source } from '../source.ts';
import { loadGrids } from './grids.ts';
import type { Loaded, LoadSetting } from './table.ts';
import { loadTyped } from './typed.ts';

export function loadSources(sources: Source[], setting: LoadSetting): Promise<Loaded> {
  const grids = sources.filter((source) => source.kind === 'grid');
  const typed = sources.filter((source) => source.kind === 'typed');
  if (grids.length === 0) return loadTyped(typed, setting);
  if (typed.length === 0) return loadGrids(grids, setting);
  throw new VentanaError('import_option', {
    en: 'Parquet files and those of other formats cannot be loaded together. Append them one format at a time.',
    es: 'Los archivos Parquet y los de otros formatos no se pueden cargar juntos. Añádelos de formato en formato.',
  });
}
