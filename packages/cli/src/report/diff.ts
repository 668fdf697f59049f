import { type Html, html } from '@slipway/core';
import { runGit } from '../git.ts';

const KINDS: Readonly<Record<string, string>> = { '+': 'added', '-': 'removed', '@': 'hunk' };

/** What `head` changes since it left `base`, file by file, up to `limit` bytes. */
export function diffView(gitDir: string, base: string, head: string, limit: number): Html {
  const options = ['--patch', '--find-renames', '--no-prefix', '--merge-base'];
  const { stdout, stderr, status, error } = runGit(
    gitDir,
    ['--git-dir=.', '-c', 'core.quotePath=false', 'diff-tree', ...options, base, head],
    limit,
  );
  const tooLarge = error !== undefined && 'code' in error && error.code === 'ENOBUFS';
  if (!tooLarge && status !== 0) return html`<p class="cut">The diff could not be made: ${stderr}</p>`;

  // Not the `m` flag: for it a carriage return starts a line too, and a file could then pose as two.
  const files = `\n${stdout.slice(0, limit)}`.split('\ndiff --git ').slice(1);
  const cut =
    tooLarge &&
    html`<p class="cut">The rest is too large to show. See it with: git -C ${gitDir} diff ${base}...${head}</p>`;
  return html`${files.map(fileView)}${cut}`;
}

function fileView(patch: string): Html {
  const [names = '', ...rest] = patch.replace(/\n$/, '').split('\n');
  const firstHunk = rest.findIndex((line) => line.startsWith('@@'));
  const header = firstHunk < 0 ? rest : rest.slice(0, firstHunk);
  const lines = rest.slice(header.length);

  // Unless the file was renamed, the first line has its name twice.
  const renamed = header.find((line) => line.startsWith('rename to '));
  const name = renamed?.slice('rename to '.length) ?? names.slice(0, names.length / 2);
  const facts = header.filter((line) => !/^(index|---|\+\+\+|similarity|rename to) /.test(line));
  const tally = (sign: string): number => lines.filter((line) => line.startsWith(sign)).length;

  return html`<details class="card file" open>
    <summary><code>${name}</code><span class="tally"><ins>+${tally('+')}</ins> <del>−${tally('-')}</del></span></summary>
    <pre class="diff">${[...facts.map((fact) => html`<span class="hunk">${fact}</span>`), ...lines.map(lineView)]}</pre>
  </details>`;
}

function lineView(line: string): Html {
  return html`<span class="${KINDS[line.charAt(0)]}">${line.replace(/\r$/, '')}</span>`;
}
