import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { LIMITS } from '../src/report/limits.ts';
import { linksFrom } from '../src/report/links.ts';
import { markdown } from '../src/report/markdown.ts';
import { picturesIn } from '../src/report/pictures.ts';
import { shotsView } from '../src/report/shots.ts';
import { commit, git } from './fixtures.ts';
import { scratch } from './scratch.ts';

const REPOSITORY = 'http://github.localhost:1234/o/r';

const png = (size: number) => Buffer.concat([Buffer.from('\x89PNG\r\n\x1a\n', 'latin1')], size);

/** A repository that keeps `bytes` as the ledger keeps a screenshot. */
function ledgerWith(bytes: Buffer) {
  const dir = scratch();
  writeFileSync(join(dir, 'other.png'), bytes);
  const blob = git(dir, 'hash-object', 'other.png');
  writeFileSync(join(dir, `${blob}.png`), bytes);
  const url = `${REPOSITORY}/blob/${commit(dir, {})}/${blob}.png?raw=true`;
  const pictures = picturesIn(join(dir, '.git'));
  return { blob, url, pictures, render: (text: string) => markdown(text, linksFrom(REPOSITORY, pictures)).markup };
}

test('a screenshot is embedded, and its words stay text', () => {
  const { url, render } = ledgerWith(png(20));
  expect(render(`![a "b"](${url} "title")`)).toContain(
    `<img src="data:image/png;base64,${png(20).toString('base64')}" alt="a &quot;b&quot;">`,
  );
});

test('so is a photo that came with a message', () => {
  const dir = scratch();
  const name = `ask-${'a'.repeat(40)}.jpg`;
  writeFileSync(join(dir, name), Buffer.from('ffd8ffe0', 'hex'));
  const text = `![](${REPOSITORY}/blob/${commit(dir, {})}/${name}?raw=true)`;
  expect(markdown(text, linksFrom(REPOSITORY, picturesIn(join(dir, '.git')))).markup).toContain('data:image/jpeg;');
});

test('no other address is', () => {
  const { blob, url, render } = ledgerWith(png(20));
  const others = [
    url.replace('/o/r/', '/o/x/'),
    url.replace(':1234', ':4321'),
    url.replace(blob, 'other'),
    url.replace(/blob\/\w+/, 'blob/trunk'),
    url.replace(/blob\/\w+/, `blob/${'0'.repeat(40)}`),
    `data:image/png;base64,${png(20).toString('base64')}`,
  ];
  expect(others.filter((other) => render(`![x](${other})`).includes('<img'))).toEqual([]);
});

test.each([
  ['is no picture', Buffer.from('<svg onload="alert(1)"/>')],
  ['is too large', png(LIMITS.picture + 1)],
])('a file that %s is left out', (_, bytes) => {
  const { url, render } = ledgerWith(bytes);
  expect(render(`![Before](${url})`)).toContain('<p>[image: Before]</p>');
});

test.each([
  ['large', LIMITS.picture, Math.floor(LIMITS.allPictures / LIMITS.picture)],
  ['small', 20, LIMITS.pictureCount],
])('a %s picture cannot be repeated without end', (_, size, room) => {
  const { blob, pictures } = ledgerWith(png(size));
  expect(Array.from({ length: room + 1 }, () => Boolean(pictures(blob))).indexOf(false)).toBe(room);
});

test('a new view has no picture from before, and its title stays text', () => {
  const { blob, pictures } = ledgerWith(png(20));
  const { markup } = shotsView([{ title: '/"><b>', before: null, after: blob }], pictures);
  expect(markup).toMatch(/Before.*Not there.*After.*<img src="data:image\/png/s);
  expect(markup).not.toContain('<b>');
});
