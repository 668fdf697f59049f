import { expect, test } from 'vitest';
import { PICTURE } from '../support/picture.ts';
import { rehearse } from '../support/rehearse.ts';

test('an issue that is only a screenshot: a failed download asks for text, and a good one reaches the agent', async () => {
  const sources = (to: number) => [{ path: 'src/greet.mjs', from: 1, to }];
  const answers = [9, 1].map((to) => ({
    answer: { kind: 'question', message: 'That is the greeting.', sources: sources(to) },
  }));
  await using world = await rehearse({ agents: { triage: answers } });
  const { people } = world;
  world.github.intercept('attachment', () => ({ status: 404 }), { times: 1 });
  world.ask('What is this?', `![Image](${people.attach(PICTURE)})`);
  await world.rest();
  expect(world.notice()).toMatch(/could not get 1 screenshot[\s\S]*404[\s\S]*Say in words/);
  expect(world.roles()).toEqual([]);

  people.comment(1, 'It is the start page.');
  await world.rest();
  const [first, second] = world.prompts('triage');
  expect(first?.images).toEqual([PICTURE.toString('base64')]);
  expect(first?.prompt).toContain('It is the start page.');
  expect(second?.prompt).toContain('has the lines 1 to 1, and not 1 to 9');
  expect(world.issue().labels).toEqual(['agent', 'agent:answered']);
  expect(world.comments().at(-1)?.body).toContain(`/blob/${world.tip()}/src/greet.mjs?plain=1#L1)`);
});

test('of three asks at once, a duplicate is not built, and one that must wait goes to a person when its blocker is dropped', async () => {
  const triage = (answer: object) => ({ triage: [{ answer }] });
  await using world = await rehearse({
    scripts: {
      First: triage({ kind: 'unclear', questions: ['In which language?'] }),
      Twin: triage({ kind: 'duplicate', duplicateOf: 1 }),
      Later: triage({ waitsFor: [1] }),
    },
  });
  world.ask('First', 'Say hello.');
  await world.rest();
  expect(world.notice()).toContain('1. In which language?');
  world.ask('Twin');
  world.ask('Later');
  await world.rest();
  expect(world.prompts('triage').at(-1)?.prompt).toContain('1 (needs-human): First\n    Say hello.');
  expect([world.task(2).state, world.task(3).state, world.issue(3).blockedBy]).toEqual(['answered', 'blocked', [1]]);

  world.people.closeIssue(1, { reason: 'not_planned' });
  await world.rest();
  expect(world.notice(3)).toContain('closed as not planned');
  expect(world.roles()).toEqual(['triage', 'triage', 'triage']);
});
