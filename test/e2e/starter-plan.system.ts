import { expect, test } from 'vitest';
import { FOUNDATION_TITLE } from '../../packages/core/src/index.ts';
import { draft, spec } from '../../packages/core/test/support/plans.ts';
import { rehearse } from '../support/rehearse.ts';

test('a blank repository gets the starter app, proven in the browser, and its spec', async () => {
  const decision = { question: 'What does it cost?', recommended: 'Five', why: 'It is round.' };
  const answer = { spec: spec({ foundation: { stack: 'starter' } }), tasks: [draft('prices', { decision })] };
  await using world = await rehearse({
    blank: true,
    scripts: { 'A shop': { plan: [{ answer }] }, [FOUNDATION_TITLE]: { builder: [{ run: 'true' }] } },
  });
  await world.play([{ open: [{ title: 'A shop', body: 'A list of things to buy.' }] }]);
  await world.play([{ comment: { on: 'A shop', body: '/approve' } }]);
  expect(world.task(2).hold).toMatchObject({ reason: 'rule-change' });
  await world.play([{ comment: { on: FOUNDATION_TITLE, body: '/approve' } }]);

  const { state, verification } = world.task(2);
  expect(state).toBe('merged');
  expect(verification?.proofs.map(({ kind }) => kind)).toEqual(expect.arrayContaining(['server', 'browser']));
  expect(world.file('src/server.js')).toContain('listen');
  expect(world.file('docs/spec.md')).toContain('A shop.');
});
