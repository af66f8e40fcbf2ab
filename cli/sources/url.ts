import { resolve } from 'node:path';

const FILE_OPTION = /(?<=[?&]ssl(?:rootcert|cert|key)=)[^&]+/g;

/** The hub does not run in the command's folder. */
export function withAbsolutePaths(url: string): string {
  return url.replace(FILE_OPTION, (path) => resolve(path));
}
