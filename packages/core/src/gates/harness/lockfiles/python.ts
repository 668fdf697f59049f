import { z } from 'zod';
import { json, type Table, table, tables, text, toml } from '../formats.ts';
import { isPlainPipenv } from '../manifests/python.ts';
import { isPythonTool, pythonName } from '../tools.ts';
import { claim, type Locked, oneOff, USUAL } from './locked.ts';

const PYPI = ['https://pypi.org/simple', 'https://files.pythonhosted.org'];
const checksums = z.array(z.string().regex(/^\w+:[\da-f]+$/));

export function uvLock(source: string): Locked[] {
  return tables(toml(source).package).flatMap((entry) => {
    const { registry, virtual, editable } = table(entry.source);
    const files = tables(entry.wheels).concat(entry.sdist ? table(entry.sdist) : []);
    if ((virtual ?? editable) === '.' && files.length === 0) return [];
    if (!registry) return [claim(text(entry.name), entry.source, files)];
    return [
      release(entry, text(registry)),
      ...files.map((file) => {
        const { origin, pathname } = new URL(text(file.url));
        return download(entry, origin, decodeURIComponent(pathname.split('/').at(-1) ?? ''), text(file.hash));
      }),
    ];
  });
}

export function poetryLock(source: string): Locked[] {
  return tables(toml(source).package).flatMap((entry) => {
    const { type = 'legacy', url = PYPI[0] } = table(entry.source);
    if (type !== 'legacy') return [claim(text(entry.name), entry.source)];
    const files = tables(entry.files).map((file) => download(entry, text(url), text(file.file), text(file.hash)));
    return [release(entry, text(url)), ...files];
  });
}

export function pipfileLock(source: string): Locked[] {
  const { _meta, ...groups } = json(source);
  const indexes = tables(table(_meta).sources);
  const foreign = indexes.filter(({ url, verify_ssl }) => !PYPI.includes(text(url).replace(/\/$/, '')) || !verify_ssl);
  const packages = Object.values(groups).flatMap((group) => Object.entries(table(group)));
  return [
    ...foreign.map((index) => claim(text(index.name), index)),
    ...packages.map(([name, entry]) => {
      const { hashes = [], index, ...spec } = table(entry);
      if (!isPlainPipenv(name, spec)) return claim(name, spec);
      const registry = foreign.find((one) => one.name === index)?.url ?? PYPI[0];
      const hash = checksums.parse(hashes).toSorted().join();
      return { ...release({ name, version: spec.version }, text(registry)), hash };
    }),
  ];
}

function release(entry: Table, registry: string): Locked {
  const name = text(entry.name);
  // The package that asks for a tool may be an ordinary one, so the manifest alone does not show it.
  if (isPythonTool(name)) return claim(name, registry);
  return { name, version: text(entry.version), origin: PYPI.includes(registry) ? USUAL : registry, hash: '' };
}

/** A release may gain files later, so each file has a checksum of its own. */
function download(entry: Table, host: string, file: string, hash: string): Locked {
  const name = text(entry.name);
  const isItsOwn = pythonName(file).startsWith(pythonName(`${name}-${text(entry.version)}-`));
  const origin = PYPI.includes(host) ? USUAL : host;
  return { name, version: file, origin: isItsOwn ? origin : oneOff(name, host, file), hash };
}
