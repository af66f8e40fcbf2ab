// Checks the installation, the models, the home and the hub. It starts no hub, and changes nothing unless told to.
import { setTimeout as sleep } from 'node:timers/promises';
import type { HubStatus } from '../../contracts/calls/hub.ts';
import { DEFAULT_SETTINGS } from '../../contracts/calls/settings.ts';
import { LAKE_FILE, SQLITE_FILES } from '../backup/contents.ts';
import { attachToHub, type HubClient } from '../client.ts';
import { logsFolder } from '../home.ts';
import { attempt, type Finding } from './finding.ts';
import { checkHome, setAside, storedSettings } from './home.ts';
import { checkInstallation } from './installation.ts';
import { checkModels } from './models.ts';

export interface Diagnosis {
  ok: boolean;
  home: string;
  hub: HubStatus | null;
  checks: Finding[];
}

const WAIT_FOR_SERVICES_MS = 10_000;

function downServices({ services }: HubStatus): string[] {
  return Object.entries(services).flatMap(([name, state]) => (state === 'down' ? name : []));
}

/** A service may be only starting. */
async function settledStatus(hub: HubClient): Promise<HubStatus> {
  const giveUpAt = Date.now() + WAIT_FOR_SERVICES_MS;
  for (;;) {
    const status = await hub.call('hub.status', {});
    if (downServices(status).length === 0 || Date.now() > giveUpAt) return status;
    await sleep(100);
  }
}

async function checkHub(
  home: string,
  hub: HubClient | undefined,
): Promise<{ status: HubStatus | null; finding: Finding }> {
  let status: HubStatus | null = null;
  const advice = `Close every Ventana and start again. The logs are in ${logsFolder(home)}.`;
  const finding = await attempt({ area: 'hub', name: 'hub', advice }, async () => {
    if (!hub) return 'Not running; it starts when it is needed';
    status = await settledStatus(hub);
    const down = downServices(status);
    if (down.length > 0) throw new Error(`Running, but without: ${down.join(', ')}`);
    return `Running (${status.kind}), as processes ${status.pids.join(', ')}`;
  });
  return { status, finding };
}

function repaired(home: string, findings: Finding[]): Finding[] {
  const isDamaged = ({ name, status }: Finding) => status === 'problem' && [LAKE_FILE, ...SQLITE_FILES].includes(name);
  const damaged = findings.filter(isDamaged).map(({ name }) => name);
  return damaged.length === 0 ? findings : [...findings.filter((one) => !isDamaged(one)), ...setAside(home, damaged)];
}

export async function diagnose(home: string, { repair = false } = {}): Promise<Diagnosis> {
  const installation = await checkInstallation();
  const hub = await attachToHub(home);
  try {
    const { status, finding } = await checkHub(home, hub);
    const found = await checkHome(home, status ? hub : undefined);
    const isSound = found.every((one) => one.status !== 'problem');
    const models = await checkModels(isSound ? storedSettings(home) : DEFAULT_SETTINGS);
    // With a broken installation, a sound database can look damaged.
    const mayRepair = repair && installation.every((one) => one.status !== 'problem');
    const checks = [...installation, ...models, ...(mayRepair ? repaired(home, found) : found), finding];
    return { ok: checks.every((one) => one.status !== 'problem'), home, hub: status, checks };
  } finally {
    await hub?.close();
  }
}
