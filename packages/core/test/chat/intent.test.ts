import { describe, expect, test } from 'vitest';
import { intentOf } from '../../src/index.ts';
import { message } from '../support/chat.ts';

describe('what a message wants', () => {
  test.each([
    ['Yes!', 'yes'],
    ['\ufeff  ok, please ', 'yes'],
    ['👍🏽', 'yes'],
    [':+1:', 'yes'],
    ['yes, but make it blue', 'text'],
    ['No thanks.', 'no'],
    ['/NEW', 'afresh'],
    ['new', 'text'],
    ['/start', 'help'],
    ['/work mend it', 'work'],
    ['/workflows are slow', 'text'],
    ['Stop the banner flickering', 'text'],
    ['approve button is missing', 'text'],
    ['I would not /approve that', 'text'],
  ])('%j is %s', (text, kind) => expect(intentOf(message({ text })).kind).toBe(kind));

  test.each([
    ['Approve.', 'approve', null, ''],
    ['`/approve`', 'approve', null, ''],
    ['approve #12', 'approve', 12, ''],
    ['/stop 12\r\n', 'stop', 12, ''],
    ['retry: use\nFrench', 'retry', null, 'use\nFrench'],
    ['/retry 3 is enough', 'retry', null, '3 is enough'],
    ['/retry #3 in French', 'retry', 3, 'in French'],
    ['/approve 1234567', 'approve', null, '1234567'],
  ])('%j is a command', (text, name, issue, words) => {
    expect(intentOf(message({ text }))).toEqual({ kind: 'order', name, issue, words });
  });

  test.each(['yes', '/approve 1'])('a forwarded %j is only text', (text) => {
    expect(intentOf(message({ text, secondHand: true })).kind).toBe('text');
  });
});
