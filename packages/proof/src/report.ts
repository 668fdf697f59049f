import { lstat, opendir, realpath } from 'node:fs/promises';
import { join, relative, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { bytes, count, named, type ReportedCase, type TestRun } from '@slipway/core';
import { readLeftFile } from '@slipway/workspace';
import { parseJUnit } from './junit.ts';

const MAX_BYTES = 30_000_000;
const MAX_ENTRIES = 20_000;
const MAX_DEPTH = 20;
const NO_REPORT = 'The test command wrote no report. Have `tests.run` write JUnit XML to the file `$SLIPWAY_JUNIT`.';

/**
 * Reads the file, or the folder of XML files, that a test command left at `path` once that command has ended. A test
 * gets the same names whichever `workspace` it ran in.
 */
export async function readReport(path: string, workspace: string): Promise<TestRun['report']> {
  const files = (await isFolder(path)) ? await filesIn(path) : [path];
  if ('problem' in files) return files;
  if (files.length === 0) return { problem: NO_REPORT };

  const parts: ReportedCase[][] = [];
  let room = MAX_BYTES;
  for (const file of files) {
    const content = await readLeftFile(file, room);
    if (content === 'missing') return { problem: NO_REPORT };
    if (content === 'too-large')
      return { problem: `The JUnit report is over ${bytes(MAX_BYTES)}. Leave the tests' output out of it.` };
    room -= content.length;
    const part = parseJUnit(new TextDecoder().decode(content));
    if ('problem' in part)
      return file === path ? part : { problem: `${part.problem} The file is ${named(relative(path, file))}.` };
    parts.push(part.cases);
  }
  return { cases: await withoutWorkspace(parts.flat(), workspace) };
}

async function isFolder(path: string): Promise<boolean> {
  const stats = await lstat(path).catch((error: NodeJS.ErrnoException) => {
    if (error.code !== 'ENOENT') throw error;
  });
  return stats?.isDirectory() ?? false;
}

async function filesIn(top: string): Promise<string[] | { problem: string }> {
  const refuse = (what: string): { problem: string } => ({
    problem: `The folder \`$SLIPWAY_JUNIT\` ${what}. Put only copies of the JUnit XML files there.`,
  });
  const files: string[] = [];
  const folders = [{ folder: top, depth: 0 }];
  let entries = 0;
  for (const { folder, depth } of folders) {
    if (depth > MAX_DEPTH) return refuse(`is more than ${count(MAX_DEPTH, 'folder')} deep`);
    for await (const entry of await opendir(folder)) {
      const path = join(folder, entry.name);
      if (++entries > MAX_ENTRIES) return refuse(`holds more than ${count(MAX_ENTRIES, 'file')}`);
      if (entry.isDirectory()) folders.push({ folder: path, depth: depth + 1 });
      // To pass over a link would leave a part of the report out.
      else if (!entry.isFile()) return refuse(`holds a link or a special file, ${named(relative(top, path))}`);
      else if (/\.xml$/i.test(entry.name)) files.push(path);
    }
  }
  return files.sort();
}

async function withoutWorkspace(cases: readonly ReportedCase[], workspace: string): Promise<ReportedCase[]> {
  const roots = [resolve(workspace), await realpath(workspace)];
  const spellings = roots.flatMap((root) => [pathToFileURL(root).href, root]).sort((a, b) => b.length - a.length);
  const anyRoot = spellings.map((root) => root.replaceAll(/[^\w/]/g, (sign) => `\\${sign}`)).join('|');
  const prefix = new RegExp(`(?:${anyRoot})(/|(?![\\w-]))`, 'g');
  const strip = (text: string): string => text.replaceAll(prefix, (_, slash) => (slash ? '' : '.'));
  return cases.map((test) => ({
    ...test,
    name: strip(test.name),
    suites: test.suites.map(strip),
    className: strip(test.className),
    detail: strip(test.detail),
  }));
}
