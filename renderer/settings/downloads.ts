// Models on their way. A download goes on while the user works in another view.
import { hub } from '../hub/client.ts';
import { createJob, type JobStore } from '../hub/useJob.ts';

const downloads = new Map<string, JobStore>();

export function downloadOf(id: string): JobStore {
  const job = downloads.get(id) ?? createJob();
  downloads.set(id, job);
  return job;
}

export function download(id: string): void {
  downloadOf(id)
    .get()
    .run((options) => hub.call('models.fetch', { id }, options));
}
