import { describe, expect, test } from 'vitest';
import { configWith } from '../support/facts.ts';

describe('the config', () => {
  test('reads logins, IDs and times as people type them', () => {
    const { chat } = configWith('chat: { people: { "@OctoCat": { slack: " u012ab ", telegram: 12 } }, summary: 7:30 }');
    expect(chat).toMatchObject({
      people: { octocat: { slack: 'U012AB', telegram: '12' } },
      owner: 'octocat',
      notify: 'slack',
      summary: 450,
    });
    expect(configWith('chat: { notify: NTFY, summary: off }').chat).toMatchObject({ notify: 'ntfy', summary: null });
  });

  test.each([
    ['timezone: Lisbon', /IANA name/],
    ['chat: { people: { a: { telegram: "@name" } } }', /user ID in digits/],
    ['chat: { people: { a: { slack: U111 }, b: { slack: U111 } } }', /Two people have/],
    ['chat: { people: { a: { slack: U111 } }, notify: telegram }', /owner has no `telegram` ID/],
    ['chat: { people: { a: { slack: U111 } }, owner: b }', /List the owner/],
    ['chat: { people: { "a b": { slack: U111 } } }', /GitHub login/],
    ['chat: { notify: ntfy, summary: "25:00" }', /00:00 to 23:59/],
  ])('refuses %s', (yaml, why) => expect(() => configWith(yaml)).toThrow(why));
});
