// Runs train.py, in a Python environment of its own that is made on first use.
import { execFileSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { courseFile, type Dataset, digestOf } from '../ranker/datasets.ts';
import { READER_FOLDS } from './course.ts';

const here = (file: string) => join(import.meta.dirname, file);

export function foldReaders(cache: string): string[] {
  return Array.from({ length: READER_FOLDS }, (_, fold) => join(cache, `reader-without-${fold}`));
}

function python(cache: string): string {
  if (process.env.READER_PYTHON) return process.env.READER_PYTHON;
  const definition = here('environment.yml');
  const prefix = join(cache, `python-${digestOf(readFileSync(definition, 'utf8'))}`);
  const program = join(prefix, 'bin', 'python');
  if (!existsSync(program))
    execFileSync('micromamba', ['create', '-y', '-p', prefix, '-f', definition], { stdio: 'inherit' });
  return program;
}

export function trainReader(datasets: Dataset[], cache: string, released: string): void {
  const given = ['--out', released, '--folds', ...foldReaders(cache), '--courses', ...datasets.map(courseFile)];
  execFileSync(python(cache), [here('train.py'), ...given], { stdio: 'inherit' });
}
