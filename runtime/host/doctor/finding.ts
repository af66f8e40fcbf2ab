import { errorInfo } from '../../contracts/errors.ts';

export interface Finding {
  area: 'installation' | 'models' | 'home' | 'hub';
  name: string;
  /** A `warning` leaves Ventana usable; a `problem` does not, or puts data at risk. */
  status: 'ok' | 'warning' | 'problem';
  message: string;
  /** How to mend it. */
  advice?: string;
}

/** Runs a check that gives a message if all is well, and throws if not. */
export async function attempt(
  { area, name, advice }: Pick<Finding, 'area' | 'name' | 'advice'>,
  check: () => string | Promise<string>,
  ifNot: Finding['status'] = 'problem',
): Promise<Finding> {
  try {
    return { area, name, status: 'ok', message: await check() };
  } catch (error) {
    return { area, name, status: ifNot, message: errorInfo(error).message.split('\n')[0] ?? '', advice };
  }
}
