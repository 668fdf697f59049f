import type { Control } from '../job/control.ts';

/** Starts the intake workflow, whatever its file is called. */
export async function ringIntake({ api, repo }: Control): Promise<void> {
  await api.repos.createDispatchEvent({ ...repo, event_type: 'slipway-news' });
}
