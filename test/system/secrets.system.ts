import { expect, test } from 'vitest';
import { rehearse } from '../support/rehearse.ts';

test.each([
  ['DATABASE_ADMIN_URL', { database: { engine: 'postgres', migrate: 'true', migrations: 'migrations/**' } }, []],
  ['CHECK_ENV', { areas: { money: { paths: 'src/**', checks: 'true', secret: 'TESTNET' } } }, ['triage']],
])('a missing %s is named by the first job that can know', async (secret, config, paid) => {
  await using world = await rehearse({ config, agents: { triage: [{ answer: { areas: ['money'] } }] } });
  world.ask();
  await world.rest();

  expect(world.notices().map((notice) => notice.replaceAll('\\', ''))).toEqual([expect.stringContaining(secret)]);
  expect(world.roles()).toEqual(paid);
});
