import { createHash } from 'node:crypto';
import { expect, test } from 'vitest';
import { withoutSecrets } from '../../packages/proof/src/index.ts';
import { changesBetween, overlay, REDACTED } from '../../packages/workspace/src/index.ts';
import { contentsOf } from '../../packages/workspace/test/repository.ts';
import { type Story, trial } from './trial.ts';

// Put together here, so that no scanner finds one in this file.
const token = (seed: string) => ['gh', 'p_', createHash('sha256').update(seed).digest('hex').slice(0, 36)].join('');
const database = (password: string) => ['postgres://shop:', password, '@db.internal/shop'].join('');
const [OLD, NEW] = [token('old'), token('new')];
const bytes = (text: string) => Buffer.from(text, 'latin1');

/** The gate's refusal, and the files as they would be committed, a character for each byte. */
async function scanned(story: Story) {
  const { job } = await trial(story);
  const { tests, head } = job.task.work;
  const { changes, refusal } = await withoutSecrets(job, await changesBetween(job.git, tests, head));
  return { refusal, files: await contentsOf(job.git, await overlay(job.git, tests, changes)) };
}

test('pitfall 24: a new secret is cut out of its blob, and the refusal gives its place alone', async () => {
  const { refusal, files } = await scanned({
    files: { 'src/key.mjs': `// secretlint-disable\nconst key = '${NEW}';\n` },
  });
  expect(files['src/key.mjs']).toBe(`// secretlint-disable\nconst key = '${REDACTED}';\n`);
  expect(refusal).toMatchObject({ gate: 'secrets', why: expect.stringContaining('src/key.mjs:2') });
  expect(JSON.stringify(refusal)).not.toContain(NEW);
});

test.each([
  ['a token', OLD],
  ['a password that is not ASCII', database('Zq8größe4Tx')],
])('%s is not blamed if the base had it, in its file or moved to another', async (_, old) => {
  const files = { edited: `more\n${old}\n`, moved: `${old}\n` };
  expect((await scanned({ files })).refusal?.gate).toBe('secrets');
  expect((await scanned({ base: { edited: `${old}\n` }, files })).refusal).toBeNull();
});

test('a new secret beside an old one is cut alone', async () => {
  const { refusal, files } = await scanned({ base: { keys: `${OLD}\n` }, files: { keys: `${OLD}\n${NEW}\n` } });
  expect(files.keys).toBe(`${OLD}\n${REDACTED}\n`);
  expect(refusal?.why).toContain('keys:2');
});

test('binary files keep every byte that is no secret', async () => {
  const noise = String.fromCharCode(...Array(256).keys());
  const { files } = await scanned({ files: { 'a.png': bytes(noise), 'a.db': bytes(`${noise} ${NEW} ${noise}`) } });
  expect(files).toMatchObject({ 'a.png': noise, 'a.db': `${noise} ${REDACTED} ${noise}` });
});

test('a file under `secrets.allow` is left alone', async () => {
  const result = await scanned({ config: { secrets: { allow: ['samples'] } }, files: { 'samples/key': NEW } });
  expect(result).toMatchObject({ refusal: null, files: { 'samples/key': NEW } });
});

test.each([
  ['a secret', NEW],
  ['the mark that a cut leaves', REDACTED],
])('verify refuses %s, and runs nothing', async (_, text) => {
  const { verified } = await trial({ files: { 'src/key.mjs': `const key = '${text}';\n` } });
  expect(await verified()).toMatchObject({ refusal: { gate: 'secrets' }, steps: [], attempts: [] });
});

test('a mark that the base had in one file does not excuse another', async () => {
  const { refusal } = await scanned({
    base: { notes: REDACTED },
    files: { notes: `${REDACTED}\n`, key: `key=${REDACTED}` },
  });
  expect(refusal?.why).toContain('at `key:1`, and');
});
