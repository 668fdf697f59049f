import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { slipway } from './fixtures.ts';
import { scratch } from './scratch.ts';

test('with no options, the starter app gets a feature and is staged, and staging is taken down', async () => {
  const dir = scratch();
  const { status, stdout, stderr } = await slipway(dir, ['try'], { TMPDIR: dir, ANTHROPIC_API_KEY: 'never-read' })
    .ended;
  const out = join(dir, readdirSync(dir).find((name) => name.startsWith('slipway-try-')) ?? '');

  expect(status, stdout + stderr).toBe(0);
  expect(stdout).toMatch(/Try 1 of 3.*✓ run 1 {2}task \/ builder.*: staged.*Pull request #2, merged.*14 tests passed/s);
  const merged = /merged as (\w+)/.exec(stdout)?.[1];
  expect(stdout).toContain(`health answer: {"status":"ok","commit":"${merged}`);
  expect(stdout).toContain('The model was scripted');
  expect(stdout).toMatch(/The migrations.*The running app.*In the browser.*Before and after/s);
  expect(stdout.trim().split('\n').at(-1)).toMatch(/before and after screenshots.*report\.html$/);

  const [top, pulls] = readFileSync(join(out, 'report.html'), 'utf8').split('<section id="pulls">');
  const pictures = (part = '') => [...part.matchAll(/<img src="(data:image\/png[^"]+)"/g)].map(([, src]) => src);
  expect(new Set(pictures(top)).size).toBeGreaterThanOrEqual(4);
  expect(pictures(pulls)).toEqual(pictures(top));
  expect(existsSync(join(out, 'staging'))).toBe(false);
}, 600_000);
