import { beforeAll, describe, expect, test } from 'vitest';
import { rehearse, type World } from '../support/rehearse.ts';
import { CONFIG_PATH, configText } from '../support/repository.ts';
import { OLD_TEST, SOLVE, UNTESTED } from '../support/task.ts';

const CONFIG = {
  budget: { run: '250K tokens' },
  runners: { control: 'office', agent: ['self-hosted', 'nas'], proof: 'bench', deploy: 'rack' },
  staging: { deploy: 'echo $SLIPWAY_SHA > version', health: 'cat version' },
  queueTimeout: '5s',
};

// One task meets each of these in turn, so the tests run in order.
describe('a task on runners of its own', () => {
  let world: World;
  beforeAll(async () => {
    const builder = [
      { run: 'echo one > src/one.txt', fault: 'runaway', usage: { input: 99_000, output: 1000 } },
      { run: 'echo two > src/two.txt', fault: 'usage-limit', resetSeconds: 7200 },
      { run: SOLVE },
    ];
    world = await rehearse({ deploy: true, config: CONFIG, files: OLD_TEST, agents: { triage: UNTESTED, builder } });
    return world.close;
  });

  test('is stopped within one request of its budget, keeps its work, and shows what each stage cost', async () => {
    world.ask();
    await world.rest();

    expect(world.task().spent.at(-1)?.usage).toMatchObject({ inputTokens: 297_000, outputTokens: 3000 });
    expect(world.notice()).toMatch(/needs you\*\* \(budget\).*one agent run, 250,000 tokens/s);
    expect(world.file('src/one.txt', world.task().branch)).toBe('one\n');
    expect(world.comments()[0]?.body).toMatch(
      /\| builder \| `claude claude-[\w-]+` \| [^|]+ \| 297,000 \| 3,000 \| \$0\.\d\d \|/,
    );
  });

  test('is paused by a spent quota with one notice, as is the next, and no job fails', async () => {
    world.people.comment(1, '/retry');
    await world.rest();
    const next = world.ask('Say goodbye');
    await world.rest();

    expect([world.task(), world.task(next)]).toMatchObject(Array(2).fill({ state: 'paused', round: 1, tried: [] }));
    const notices = [1, next].flatMap(world.comments).filter(({ body }) => body.startsWith('<!-- slipway:quota'));
    expect(notices).toHaveLength(1);
    expect(world.jobs().filter(({ conclusion }) => conclusion !== 'success')).toEqual([]);
    world.people.closeIssue(next);
    await world.rest();
  });

  test('goes on when the config gains a fallback, and a deploy that no runner takes is given up', async () => {
    world.driver.setOffline(['rack']);
    const agents = { default: { fallback: 'codex' } };
    world.people.commit({ files: { [CONFIG_PATH]: configText({ ...CONFIG, agents }) } });
    world.people.schedule();
    await world.rest();

    expect(['one', 'two'].map((name) => world.file(`src/${name}.txt`))).toEqual(['one\n', 'two\n']);
    expect(world.prompts('builder').map(({ engine }) => engine)).toEqual(['claude', 'claude', 'codex']);
    expect(world.notice()).toContain('See that one with the labels `rack` is online.');
  });

  test('has run each kind of job where the config says', async () => {
    world.driver.setOffline([]);
    world.people.comment(1, '/retry');
    await world.rest();

    expect(world.task().state).toBe('staged');
    expect(Object.fromEntries(world.jobs().map(({ name, labels }) => [name, labels.join()]))).toEqual({
      claim: 'ubuntu-latest',
      triage: 'self-hosted,nas',
      builder: 'self-hosted,nas',
      verify: 'bench',
      reviewer: 'self-hosted,nas',
      publish: 'office',
      'merge-bot': 'ubuntu-latest',
      'staging-deploy': 'rack',
      watch: 'ubuntu-latest',
      record: 'office',
    });
  });
});
