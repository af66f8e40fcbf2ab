// The teams in a home: one JSON file each, which the user may also edit by hand.
import { existsSync, mkdirSync, readdirSync, readFileSync, renameSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import type { TeamEntry } from '../../../contracts/calls/teams.ts';
import { errorInfo } from '../../../contracts/errors.ts';
import { DEFAULT_TEAM, type Team, team as teamSchema } from '../../../contracts/team.ts';
import type { AgentIds } from '../../kit/ids.ts';
import { cycleError, cycleFrom, readTeam } from './check.ts';

const EXTENSION = '.json';
const AS_IT_CAME: TeamEntry = { name: DEFAULT_TEAM, path: null, team: teamSchema.parse({}) };

/** By name, the default team first. */
export type Teams = ReadonlyMap<string, TeamEntry>;

function refusingCycles(entries: TeamEntry[]): Teams {
  const all = new Map(entries.map((entry) => [entry.name, entry]));
  return new Map(
    [...all].map(([name, entry]) => {
      const cycle = cycleFrom(name, (other) => all.get(other)?.team);
      return [name, cycle ? { ...entry, team: null, error: errorInfo(cycleError(cycle)) } : entry];
    }),
  );
}

export class TeamFiles {
  readonly folder: string;
  readonly #ids: AgentIds;
  #last: { stamp: string; teams: Promise<Teams> } | undefined;

  constructor(home: string, ids: AgentIds) {
    this.folder = join(home, 'teams');
    this.#ids = ids;
  }

  pathOf(name: string): string {
    return join(this.folder, name + EXTENSION);
  }

  /** The same object for as long as no file changes. */
  all(): Promise<Teams> {
    const files = existsSync(this.folder) ? readdirSync(this.folder).sort() : [];
    const names = files.filter((file) => file.endsWith(EXTENSION)).map((file) => basename(file, EXTENSION));
    const stamp = names.map((name) => this.#stampOf(name)).join();
    if (this.#last?.stamp !== stamp) {
      const entries = Promise.all(names.map((name) => this.#read(name)));
      this.#last = { stamp, teams: entries.then((found) => refusingCycles([AS_IT_CAME, ...found])) };
    }
    return this.#last.teams;
  }

  /** Written beside its place and then moved, so that no reader sees half a file. */
  write(name: string, team: Team): void {
    const path = this.pathOf(name);
    mkdirSync(this.folder, { recursive: true });
    writeFileSync(`${path}.new`, `${JSON.stringify(team, null, 2)}\n`);
    renameSync(`${path}.new`, path);
    this.#last = undefined;
  }

  remove(name: string): void {
    rmSync(this.pathOf(name), { force: true });
  }

  #stampOf(name: string): string {
    const stats = statSync(this.pathOf(name), { throwIfNoEntry: false });
    return `${name} ${stats?.size} ${stats?.mtimeMs}`;
  }

  async #read(name: string): Promise<TeamEntry> {
    const path = this.pathOf(name);
    try {
      // Trimming takes off the byte order mark that some editors write.
      const content: unknown = JSON.parse(readFileSync(path, 'utf8').trim());
      return { name, path, team: await readTeam(name, content, this.#ids) };
    } catch (error) {
      return { name, path, team: null, error: { ...errorInfo(error), code: 'invalid_team' } };
    }
  }
}
