/** An app on PostgreSQL whose proof has no sandbox, as a container's has. One task meets each fault in turn. */
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { beforeAll, expect, test } from 'vitest';
import { login } from '../../packages/proof/test/database/cluster.ts';
import { rehearse, type World } from '../support/rehearse.ts';
import { scratch } from '../support/scratch.ts';
import { SOLVE, testSource, write } from '../support/task.ts';
import { found } from '../support/view.ts';

const SERVER = `import { execFileSync } from 'node:child_process';
import { createServer } from 'node:http';
import { greet } from './greet.mjs';
const query = (text) => execFileSync('psql', [process.env.DATABASE_URL, '-Atc', text], { encoding: 'utf8' }).trim();
createServer((_, response) => response.end(greet(query('SELECT name FROM people')))).listen(process.env.PORT);`;

const DATABASE = {
  engine: 'postgres',
  migrate: 'psql -c "CREATE TABLE people (name text)"',
  seed: `psql -c "INSERT INTO people VALUES ('Ann')"`,
  migrations: 'migrations/**',
};

let world: World;
let marks: string;
const isMarked = (name: string) => existsSync(join(marks, name));

async function untilMarked(name: string, isTooLate: () => boolean) {
  while (!isMarked(name) && !isTooLate()) await setTimeout(200);
}

beforeAll(async () => {
  await using opening = new AsyncDisposableStack();
  marks = opening.use(scratch()).dir;
  // Until it has been stopped once, the app never gets ready.
  const start = `test -e ${marks}/stopped || { touch ${marks}/started; sleep 600; }; node src/server.mjs`;
  const live = { requests: [{ path: '/', contains: ['Hello, Ann'] }] };
  world = opening.use(
    await rehearse({
      config: {
        database: DATABASE,
        areas: {
          box: { paths: 'src/**', sandbox: 'none', proof: { start, stop: `sleep 1; touch ${marks}/stopped` } },
          old: { paths: 'test/old/**', setup: 'echo no such tool; false' },
        },
      },
      files: { 'src/server.mjs': SERVER },
      secrets: { DATABASE_ADMIN_URL: await login('CREATEDB CREATEROLE') },
      agents: {
        // Triage names no area, so it is the requests that bring the task into one.
        'test-writer': [
          { run: write('test/old/a.test.mjs', testSource('fails', 'assert.fail();')), answer: { tests: ['fails'] } },
          { run: 'rm -r test', answer: { tests: [], live } },
        ],
        builder: [{ run: SOLVE }],
      },
    }),
  );
  const held = opening.move();
  return () => held.disposeAsync();
});

test('a cancelled run still runs `proof.stop`', async () => {
  world.ask();
  await untilMarked('started', () => world.notices().length > 0);
  expect([isMarked('started'), isMarked('stopped')]).toEqual([true, false]);
  world.driver.cancel(found(world.task().claim, 'claim').run);
  await world.rest();

  expect(world.job('host-proof').conclusion).toBe('cancelled');
  expect(isMarked('stopped')).toBe(true);
});

test("tests are not taken as failing first where their area's setup fails", () => {
  expect(world.prompts('test-writer')[1]?.prompt).toMatch(/The setup gate says[\s\S]*no such tool/);
});

test('a task that only its requests can show then merges, with the app on a throwaway database', async () => {
  world.relabel();
  await world.rest();

  expect(world.roles()).toEqual(['triage', 'test-writer', 'test-writer', 'builder', 'reviewer']);
  expect(world.pull().merged).toBeTruthy();
  expect(world.pull().body).toMatch(/The running app\S* \(`box`\)[\s\S]*Hello, Ann/);
});
