// The ways in which a file is refused.
import { basename } from 'node:path';
import { cancelled, hasCode, isDiskFull, VentanaError } from '../../contracts/errors.ts';

type Problem = 'missing' | 'unreadable' | 'empty' | 'truncated' | 'damaged' | 'encrypted' | 'unsupported' | 'option';

/** `en` and `es` go on from the file's name: "is empty". */
export function badFile(problem: Problem, file: string, en: string, es: string): VentanaError {
  const name = problem === 'missing' ? file : basename(file);
  return new VentanaError(`import_${problem}`, { en: `${name} ${en}.`, es: `${name} ${es}.` });
}

export function noData(file: string): VentanaError {
  return badFile('empty', file, 'is empty: it holds no table', 'está vacío: no contiene ninguna tabla');
}

export function damaged(file: string, detail: string): VentanaError {
  return badFile('damaged', file, `is damaged or cut short (${detail})`, `está dañado o incompleto (${detail})`);
}

export function stopIfCancelled(signal: AbortSignal): void {
  if (signal.aborted) throw cancelled();
}

/** Whatever the system or a library threw while reading `file`, as one line that names the cause. */
export function explain(error: unknown, file: string): VentanaError {
  if (error instanceof VentanaError) return error;
  if (hasCode(error, 'ENOENT', 'ENOTDIR')) return badFile('missing', file, 'does not exist', 'no existe');
  if (hasCode(error, 'EACCES', 'EPERM', 'EBUSY', 'SQLITE_CANTOPEN', 'SQLITE_BUSY')) {
    return badFile(
      'unreadable',
      file,
      'cannot be opened: permission is lacking, or another program has locked it',
      'no se puede abrir: faltan permisos, u otro programa lo tiene bloqueado',
    );
  }
  const detail = (error instanceof Error ? error.message : String(error)).split('\n')[0] ?? '';
  if (isDiskFull(error)) {
    return badFile(
      'unreadable',
      file,
      'cannot be imported: the disk is full',
      'no se puede importar: el disco está lleno',
    );
  }
  return damaged(file, detail.replace(/ ?["'][^"']*[\\/][^"']*["']/g, '').slice(0, 200));
}

export function unknownColumn(name: string, columns: string[]): VentanaError {
  return new VentanaError('import_option', {
    en: `There is no column "${name}". The columns are: ${columns.join(', ')}.`,
    es: `No hay ninguna columna «${name}». Las columnas son: ${columns.join(', ')}.`,
  });
}
