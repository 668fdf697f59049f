import { expect, test } from 'vitest';
import { inGroup, say, sayFolded } from '../src/index.ts';
import { catchLog } from './printed.ts';

const commandsIn = (lines: string[]) => lines.filter((line) => /^\s*::|##\[/.test(line));

test.each(['::error::x', 'name\n::add-mask::x', 'a\r  ::endgroup::', '\u001b[0m::stop-commands::x', 'a ##[error]x'])(
  '%j commands nothing, as text or as a title',
  async (text) => {
    const lines = catchLog();
    say(text);
    sayFolded(text, text);
    await inGroup(text, async (print) => print(text));
    const group = [expect.stringMatching(/^::group::(?!.*##\[)/), '::endgroup::'];
    expect(commandsIn(lines())).toEqual([...group, ...group]);
  },
);

test('a flood keeps its start and its end, and says how much is left out', async () => {
  const lines = catchLog();
  await inGroup('flood', async (print) => {
    for (let index = 0; index < 1500; index += 1) print('x'.repeat(20_000));
    print('the failure');
  });
  expect(lines().filter((line) => line.length === 10_000)).toHaveLength(999 + 199);
  expect(lines()).toContain('[302 lines are left out here]');
  expect(lines().slice(-2)).toEqual(['the failure', '::endgroup::']);
});

test('a group is closed when its work throws', async () => {
  const lines = catchLog();
  await expect(inGroup('title', () => Promise.reject(new Error('broken')))).rejects.toThrow('broken');
  expect(lines()).toEqual(['::group::title', '::endgroup::']);
});
