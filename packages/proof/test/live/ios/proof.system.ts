import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, type TestContext, test } from 'vitest';
import { proveIos } from '../../../src/live/ios/index.ts';
import { bench, failures, type Scene } from './bench.ts';
import { callsOf, simulatorsOf } from './mac.ts';

async function prove(context: TestContext, scene: Scene) {
  const { bin, proving } = bench(context, scene);
  const part = await proveIos(proving);
  expect(simulatorsOf(bin)).toEqual([]);
  return { ...part, bin, scratch: proving.scratch, texts: part.lines.map(({ text }) => text) };
}

describe.concurrent('the iOS proof', () => {
  test('passes a good change, and shows only the screen that differs', async (context) => {
    const part = await prove(context, {
      before: {},
      after: { 'App/screens/settings.txt': 'Settings\nSort by name', 'Tests/testName': 'screens/settings.txt name' },
      ios: { screens: ['notes://first'] },
      screens: ['notes://settings', 'notes://first'],
    });
    expect(part.texts).toEqual([
      'Xcode 26.1 ran this on a new iPhone 17 Pro simulator with iOS 26.10.',
      'The app built.',
      '3 of 3 tests passed. 1 is new.',
      'A fresh install launched and kept running.',
      '`notes://first` opened, and looks as it did.',
      '`notes://settings` opened, and looks different.',
    ]);
    expect([failures(part), part.log]).toEqual([[], '']);
    const [before, after] = ['before', 'after'].map((side) => `${part.scratch}/ios-${side}-2.png`);
    expect(part.shots).toEqual([{ title: 'notes://settings', before, after }]);
    expect(readFileSync(String(after), 'latin1')).toMatch(/^\x89PNG.*IEND/s);
    expect(readdirSync(part.scratch).filter((name) => !name.endsWith('.png'))).toEqual([]);
  });

  test('fails a link that crashes the app, has no app, or goes to the browser', async (context) => {
    const part = await prove(context, {
      after: { 'App/screens/share.txt': 'Share.swift:9: Fatal error: Index out of range' },
      screens: ['notes://share', 'other://x', 'notes://first', 'https://example.com/notes'],
    });
    expect(failures(part)).toEqual([
      'The app crashed on `notes://share`, or the link did not reach it.',
      "No app opens `other://x`. See that `other` is among the app's URL schemes.",
      'The app crashed on `https://example.com/notes`, or the link did not reach it.',
    ]);
    expect(part.log).toContain('Index out of range');
    expect(part.shots).toMatchObject([{ title: 'notes://first', before: null }]);
  });

  test('blames the change for the tests that it broke or dropped, and for no other', async (context) => {
    const old = { 'Tests/testOld': 'screens/first.txt Search' };
    const after = {
      ...old,
      'App/screens/first.txt': 'Memos',
      'Tests/testSorting': null,
      'Tests/testA': 'bundle-id com',
    };
    const part = await prove(context, { before: old, after });
    expect(failures(part)).toEqual([
      '1 test failed: `NotesTests/testTitle()`.',
      '1 test passed on the default branch and no longer ran: `NotesTests/testSorting()`.',
    ]);
    expect(part.texts).toContainEqual(expect.stringMatching(/default branch too.*testOld/));
    expect(part.log).toBe('FAILED NotesTests/testTitle()\nXCTAssertTrue failed - screens/first.txt lacks Notes');
    expect(part.shots).toMatchObject([{ title: 'The first screen', before: expect.any(String) }]);
  });

  test('passes the change that mends a default branch which does not build', async (context) => {
    const part = await prove(context, { before: { 'App/Note.swift': '#error oops' } });
    expect(failures(part)).toEqual([]);
    expect(part.texts).toContainEqual(expect.stringMatching(/no test results to compare with.*did not build/));
  });

  test("takes a workspace, and keeps a scheme's and a link's text from the shell", async (context) => {
    const scheme = `My 'App' $(touch ran) "x"`;
    const link = "notes://a?b=$(touch${IFS}ran)&c='`d`;";
    const ios = { project: 'Notes.xcworkspace/', scheme, screens: [link] };
    const part = await prove(context, { after: { 'Notes.xcworkspace/scheme': scheme }, ios });
    expect(failures(part)).toEqual([]);
    expect(callsOf(part.bin)).toContain(` ${link}\n`);
    expect(readdirSync(`${part.scratch}/../after`)).not.toContain('ran');
  });

  test.for<[string, Scene, string, string]>([
    ['a crash on launch', { after: { 'App/screens/first.txt': 'Notes Fatal error: nil' } }, 'crashed on launch', 'nil'],
    ['no tests', { after: { 'Tests/testTitle': null, 'Tests/testSorting': null } }, 'No test ran', 'test action'],
    ['a failed build', { after: { 'App/Note.swift': '#error no such type' } }, 'did not build', 'error: no such type'],
    ['a wrong scheme', { ios: { scheme: 'Nope' } }, '`Nope` did not build', 'does not contain a scheme'],
    ['no result bundle', { mac: { broken: ['bundle'] } }, 'left no result bundle', 'TEST SUCCEEDED'],
    ['an unreadable result bundle', { mac: { broken: ['get'] } }, 'could not be read', 'An error was'],
    ['a failed install', { mac: { broken: ['install'] } }, 'could not be installed', 'An error was'],
    ['a failed boot', { mac: { broken: ['bootstatus'] } }, "logged in to the Mac's desktop", 'An error was'],
    ['a failed creation', { mac: { broken: ['create'] } }, 'could not create', 'An error was'],
    ['no Xcode', { mac: { xcode: null } }, 'xcode-select --switch', 'requires Xcode'],
    ['an old Xcode', { mac: { xcode: '15.4' } }, 'Install Xcode 16 or later', ''],
    ['no runtime', { mac: { runtimes: [] } }, 'xcodebuild -downloadPlatform iOS', ''],
  ])('fails on %s', async ([, scene, line, log], context) => {
    const part = await prove(context, scene);
    expect(failures(part)).toEqual([expect.stringContaining(line)]);
    expect(part.log).toContain(log);
  });
});
