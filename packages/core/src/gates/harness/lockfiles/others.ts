import { json, lines, table, tables, text, toml } from '../formats.ts';
import { isRubyTool } from '../tools.ts';
import { claim, type Locked, oneOff, USUAL } from './locked.ts';

const CRATES_IO = 'registry+https://github.com/rust-lang/crates.io-index';

export function cargoLock(source: string): Locked[] {
  return tables(toml(source).package).map((entry) => {
    const name = text(entry.name);
    // A crate without a source is one that a manifest names by its path.
    const from = text(entry.source) || CRATES_IO;
    const origin = /^(registry|sparse)\+/.test(from) ? from : oneOff(name, from);
    return {
      name,
      version: text(entry.version),
      origin: from === CRATES_IO ? USUAL : origin,
      hash: text(entry.checksum),
    };
  });
}

export function goSum(source: string): Locked[] {
  return lines(source).map((line) => {
    const [, name, version, hash] = /^(\S+) (v\S+) (h1:\S+)$/.exec(line) ?? [];
    if (!name || !version || !hash) throw new SyntaxError('This is not a line of go.sum.');
    return { name, version, origin: USUAL, hash };
  });
}

export function gemfileLock(source: string): Locked[] {
  return source.split(/^(?=[A-Z])/m).flatMap((section) => {
    const [title = '', ...rows] = lines(section);
    if (/^(GIT|PATH|PLUGIN SOURCE)$/.test(title)) {
      // The version of the project's own gem, and what it depends on, change with everyday work.
      const gems = [...section.matchAll(/^ {4}(\S+) \(/gm)].map(([, name = '']) => name);
      return gems.map((name) => claim(name, title, ...rows.filter((row) => /^\w+: /.test(row))));
    }
    return rows.flatMap((row): Locked[] => {
      if (row.startsWith('remote:')) return row === 'remote: https://rubygems.org/' ? [] : [claim(row)];
      const [, name = '', version = '', hash = ''] = /^(\S+) \(([^)]+)\)(?: (.+))?$/.exec(row) ?? [];
      if (title === 'GEM' && isRubyTool(name)) return [claim(name)];
      return title === 'CHECKSUMS' ? [{ name, version, origin: USUAL, hash }] : [];
    });
  });
}

export function packageResolved(source: string): Locked[] {
  const data = json(source);
  return tables(data.pins ?? table(data.object).pins).map((pin) => {
    const name = text(pin.identity ?? pin.package);
    const { version, revision } = table(pin.state);
    const origin = oneOff(name, pin.location ?? pin.repositoryURL, version ? 'a release' : revision);
    return { name, version: text(version ?? revision), origin, hash: text(revision) };
  });
}
