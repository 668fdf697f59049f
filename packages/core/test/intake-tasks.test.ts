import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import {
  askIssue,
  type Comment,
  type Image,
  isNews,
  MAX_IMAGES,
  relayedMarkdown,
  type Source,
  type Task,
} from '../src/index.ts';
import { alarmIn } from '../src/task/source.ts';
import * as f from './support/facts.ts';
import { settle } from './support/settle.ts';
import { afterComments } from './support/talk.ts';
import * as a from './support/tasks.ts';

const source: Source = { kind: 'chat', via: 'slack' };
const issueFor = (body: string, title = body) => askIssue('abc', { title, body, comments: [] }, 'maintainer', source);

describe('the issue of an ask', () => {
  test('cannot mention, close, command or forge a marker', async () => {
    const pieces = [
      '@maintainer',
      'Closes #1',
      '/approve',
      '<!-- slipway:incident sentry -->',
      '\n',
      '\n\n',
      '`',
      '```',
    ];
    const texts = fc.array(fc.constantFrom(...pieces)).map((some) => some.join(''));
    const property = fc.property(texts, (text) => {
      const { title, body } = issueFor(text);
      expect(alarmIn(body)).toBeNull();
      expect(title).not.toMatch(/@maintainer|#1|^\//);
      // Code is shown as it is, and GitHub acts on nothing in it.
      if (!text.includes('`')) expect(body).not.toMatch(/@maintainer|#1|^\/|^<!-- slipway:incident/m);
    });
    await fc.assert(property, { seed: 1, numRuns: 300 });
  });

  test.each(['a', '@a', '🙂', '<'])('fits GitHub however much of %s it has', (piece) => {
    const { title, body } = issueFor(piece.repeat(70_000));
    expect([title.length <= 256, body.length <= 65_536, body.length > 10_000]).toEqual([true, true, true]);
    expect(body).toMatch(/`maintainer` asked for this on Slack.*The agents get all of it/s);
  });

  test('a log that is too intricate to read as Markdown is kept', () => {
    const log = '[a_b]\n'.repeat(5000).trim();
    expect([relayedMarkdown(`\u200b${log}`), relayedMarkdown('a<!-- b -->')]).toEqual([log, 'a']);
  });

  const ours = { id: 'ours', by: 'github-actions', bot: true, at: a.minute(10) };
  const task = a.freshTask({ source, ask: { title: 'All of it', body: '*All* of it', comments: [] } });
  const { body } = issueFor('*All*');

  test.each([null, task])("is left alone for Slipway's own labelling: %#", (task) => {
    const policy = { config: f.configWith('bots: github-actions') };
    const after = settle(f.facts({ task, issue: f.issue({ body, labelling: ours }) }), { policy }).task;
    expect(after?.labelling).toEqual(task?.labelling);
  });

  test('does not take the place of the whole ask when a person labels it again', () => {
    const issue = f.issue({ body, labelling: { ...a.LABELLING, id: 'again' }, comments: [f.comment()] });
    expect(settle(f.facts({ task, issue })).task).toMatchObject({ ask: task.ask, guidance: [{ body: 'In French.' }] });
  });
});

describe('what a listed person wrote in a chat', () => {
  const chat = (images: Image[] = []): Comment['chat'] => ({ via: 'slack', images });
  const asking = f.facts({
    task: a.freshTask({ state: 'needs-human', hold: { reason: 'question', message: 'Which?', awaits: 'answer' } }),
  });

  test.each<[Partial<Comment>, string]>([
    [{ chat: chat() }, 'working'],
    [{}, 'needs-human'],
    [{ chat: chat(), body: '/retry' }, 'needs-human'],
    [{ chat: chat(), body: '/work' }, 'needs-human'],
  ])('without write access is an answer, and no command: %j', (over, state) => {
    expect(afterComments(asking, [{ author: 'listed', ...over }]).task?.state).toBe(state);
  });

  test.each(['/approve', '/retry'])("without write access names no choice for a writer's %s", (command) => {
    const decision = { question: 'Which?', recommended: 'Red.', why: 'It shows.', alternatives: ['Blue.'] };
    const task = a.freshTask({ decision, state: 'needs-human', hold: { reason: 'question', message: 'Which?' } });
    const after = afterComments(f.facts({ task }), [{ author: 'listed', chat: chat(), body: 'Blue.' }, command]);
    expect(after.task?.guidance.map(({ author }) => author)).not.toContain('listed');
  });

  test('brings its pictures to the next claim, up to the limit', () => {
    const picture = { blob: a.OTHER, type: 'png' } as const;
    const images = Array.from({ length: MAX_IMAGES + 3 }, (_, id) => ({ id: `${id}`, picture, problem: null }));
    const { task } = afterComments(asking, [{ chat: chat(images) }]);
    expect(task?.images).toEqual([
      ...images.slice(0, MAX_IMAGES),
      { id: `${MAX_IMAGES}`, picture: null, problem: expect.stringContaining('no more than') },
    ]);
  });
});

test.each<[Partial<Task>, Partial<Task>, Source | null, boolean]>([
  [{}, { state: 'needs-human' }, null, true],
  [{ state: 'needs-human' }, { state: 'needs-human' }, source, false],
  [{ state: 'needs-human' }, { state: 'needs-human', handOvers: 1 }, null, true],
  [{}, { state: 'answered' }, source, true],
  [{}, { state: 'answered' }, null, false],
  [{}, { state: 'in-review' }, source, true],
  [{}, { state: 'in-review' }, { kind: 'manual' }, false],
  [{ state: 'in-review' }, { state: 'in-review' }, source, false],
  [{ state: 'in-review' }, { state: 'merged' }, source, true],
  [{ state: 'blocked' }, { state: 'staged' }, source, true],
  [{ state: 'merged' }, { state: 'staged' }, source, false],
  [{}, { state: 'paused' }, source, true],
  [{}, { state: 'paused', wait: { lack: 'share' } }, source, false],
  [{}, { staged: a.deployed({ rollback: { sha: a.BASE, failure: { why: 'Down.', log: '' } } }) }, null, true],
])('from %j to %j with the source %j is news: %s', (before, after, source, news) => {
  expect(isNews(a.freshTask({ source, ...before }), a.freshTask({ source, ...after }))).toBe(news);
});
