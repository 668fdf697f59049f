import { spawn, spawnSync } from 'node:child_process';
import { mkdirSync, readdirSync, symlinkSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { makeJobFolder } from '../../src/machine/job-folder.ts';
import { folderWith, isSleeping, uniqueSeconds } from '../sandbox/fixtures.ts';
import { isRoot, runner } from './runner.ts';

const ONLY_THE_MARK = ['cache/slipway-marks'];
const eventually = (check: () => void) => vi.waitFor(check, { timeout: 120_000 });
const inSession = (id?: number) => `${spawnSync('pgrep', ['-a', '-s', `${id}`, '-r', 'R,S,D,T']).stdout}`;

test('pitfalls 44 and 46: as a user with no name, jobs work, leave nothing, and see nothing of each other', async () => {
  const { at, start, files } = runner();
  const litter = 'mkdir -p ~/.claude a/b; echo x | tee ~/.claude/settings.json "$TMPDIR/prompt" a/b/c; chmod 0 a/b a';
  const unmark = 'rm -rf "$RUNNER_TOOL_CACHE/slipway-marks" 2>/dev/null';
  const first = start(`await run('${litter}; id -u; ${unmark}'); throw new Error('It failed.');`);
  expect(await first.ended).toEqual({ ending: 1, output: expect.stringMatching(/^x\n[1-9]\d*\n[\s\S]*It failed/) });
  expect(files()).toEqual(ONLY_THE_MARK);

  const look = 'find ~ "$TMPDIR" . -mindepth 1 -printf "%f\\\\n"';
  const second = start(`await run('${look}'); await sandbox.close();`, { HOME: at('no such home') });
  expect(await second.ended).toEqual({ ending: 0, output: '.gitconfig\n' });
  expect(files()).toEqual(ONLY_THE_MARK);
  expect(readdirSync(at('cache/slipway-marks'))).toEqual(['agents']);
  await eventually(() => expect(inSession(first.child.pid) + inSession(second.child.pid)).toBe(''));
});

test('pitfall 43: a cancelled job ends a grandchild that ignores TERM, and spares its namesake next door', async () => {
  const { start, files } = runner();
  const [ours, theirs] = [uniqueSeconds(), uniqueSeconds()];
  const neighbour = spawn('sleep', [theirs]);
  onTestFinished(() => void neighbour.kill());
  const grandchild = `trap "" TERM INT; exec sleep ${ours}`;
  const job = start(`await run(\`setsid bash -c '${grandchild}' & wait\`);`);
  await eventually(() => expect(isSleeping(ours), job.output()).toBe(true));
  expect(files()).toHaveLength(3);

  job.child.kill('SIGINT');
  expect(await job.ended).toEqual({ ending: 'SIGINT', output: '' });
  await eventually(() => expect([isSleeping(ours), inSession(job.child.pid)]).toEqual([false, '']));
  expect(isSleeping(theirs)).toBe(true);
  expect(files()).toEqual(ONLY_THE_MARK);
});

test('a cancelled job keeps its folder for as long as something is still cleaning up', async () => {
  const { start, files } = runner();
  const job = start(`
    process.on('SIGTERM', function slowly() {
      setTimeout(() => {
        console.log(fs.existsSync(scratch));
        process.off('SIGTERM', slowly);
      }, 50);
    });
    setInterval(() => {}, 1000);
    process.kill(process.pid, 'SIGTERM');`);
  expect(await job.ended).toEqual({ ending: 'SIGTERM', output: 'true\n' });
  expect(files()).toEqual(ONLY_THE_MARK);
});

// Only root can leave a file that the job's user cannot remove.
test.runIf(isRoot)('pitfall 45: a job clears what a killed one left, and steps round what it cannot', async () => {
  const { at, start, files } = runner();
  const killed = start("console.log(scratch); process.kill(-process.pid, 'SIGKILL');");
  const stuck = (await killed.ended).output.trim();
  mkdirSync(join(stuck, 'from-a-container'));
  writeFileSync(join(stuck, 'from-a-container/file'), '');
  const prefix = `tmp/${readdirSync(at('tmp'))[0]}`.replace(/-\d+-\w+$/, '');
  const others = [`${prefix}-${process.pid}-aLiVe1`, `${prefix}-${killed.child.pid}-aLink1`];
  mkdirSync(at(others[0] as string));
  spawnSync('chown', ['--reference', stuck, at(others[0] as string)]);
  symlinkSync(at('cache'), at(others[1] as string));

  const { ending, output } = await start("await run('echo Fresh; ls'); await sandbox.close();").ended;
  expect(ending).toBe(0);
  expect(output.split('\n')).toEqual([
    expect.stringContaining(`::warning::${stuck} could not be removed.`),
    expect.stringMatching(/^Removed .*slipway-job-.*, which an earlier job left\.$/),
    'Fresh',
    '',
  ]);
  expect(files().sort()).toEqual([...ONLY_THE_MARK, `temp/${basename(stuck)}`, ...others].sort());
});

test.runIf(isRoot)("a job in another container, to which this one's process looks dead, leaves its folder", () => {
  const shared = folderWith();
  const ours = makeJobFolder(shared, 'job');
  const program = "(await import(process.argv[1])).makeJobFolder(process.argv[2], 'job')";
  const entry = join(import.meta.dirname, '../../src/machine/job-folder.ts');
  const node = [process.execPath, '--input-type=module', '-e', program, entry, shared];
  expect(spawnSync('unshare', ['--pid', '--fork', ...node]).status).toBe(0);
  expect(readdirSync(shared)).toEqual([basename(ours)]);
});
