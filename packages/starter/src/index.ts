import { join } from 'node:path';

/** The app's folder: all that a new repository, and so an agent, gets. */
export const STARTER_APP = join(import.meta.dirname, '..', 'app');

/** Takes `deploy`, `health` or `stop`, and reads `STAGING_DIR`. */
export const STAGING_SCRIPT = join(STARTER_APP, 'scripts', 'staging.js');

export const DEMO_SCENARIO = join(import.meta.dirname, '..', 'demo', 'scenario.yml');
