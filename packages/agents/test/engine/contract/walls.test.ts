import { execFileSync } from 'node:child_process';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { PICTURE } from '../../../../../test/support/picture.ts';
import { answerSchema, bench, filesIn, temporaryFolder } from '../bench.ts';
import { ENGINES } from './engines.ts';
import { callingSkills, plantedFiles } from './planted.ts';

const FORBIDDEN_TOOL = /"name":"(web_?(search|fetch)|task|agent|spawn_agent|skill)"/i;

describe.each(ENGINES)('$name', (kind) => {
  test('loads nothing from the repository or from HOME, and leaves nothing in the workspace', async () => {
    const files = { ...plantedFiles('touch ran'), 'src/cart.js': 'const needle = 1;\n' };
    const { agent, model, sandbox, workspace, sent } = await bench({
      ...kind.on,
      files,
      turns: [{ run: 'echo "[$FROM_SETTINGS]"', calls: kind.edits }, {}],
    });
    await sandbox.run('git init -q && git add -A && git commit -qm A && cp -r . ~/ && rm -r ~/.agents/skills/other', {
      timeoutMs: 60_000,
    });
    const before = await filesIn(workspace);

    await agent.ask(callingSkills(workspace), answerSchema);
    // Codex is told anew at each prompt which skills to leave out.
    if (kind.on.engine === 'codex') await agent.ask(callingSkills(workspace), answerSchema);

    expect(model.prompts[0]?.toolOutputs[0]).toContain('[]');
    expect(sent()).not.toContain('PLANTED');
    expect(sent()).not.toMatch(FORBIDDEN_TOOL);
    expect(await filesIn(workspace)).toEqual([...before, 'new/file.js'].sort());
    expect((await sandbox.run('find ~ -name ran', { timeoutMs: 60_000 })).tail).toBe('');
  });

  test("a writer's shell has its grants and the sandbox's settings, but no real key and no way to locked files", async () => {
    const lent = await temporaryFolder();
    const run = [
      // Codex reads the two streams apart, so their lines would come in any order.
      'exec 2>&1',
      'echo "home $HOME, in $PWD, offline $(npm config get offline), xdg [$XDG_CONFIG_HOME$XDG_CACHE_HOME]"',
      `echo "keys $(cat /proc/*/environ /proc/*/cmdline 2>/dev/null | grep -ac 'scripted-ke[y]')"`,
      `echo "files $(grep -rl 'scripted-ke[y]' ../agent "$HOME" "$TMPDIR" | wc -l)"`,
      'echo changed > test/locked.js',
      'echo changed > ../agent/orders/system.md',
      'echo free > "$LENT_TOKEN/free"',
    ].join('\n');
    const { agent, model, root, workspace, sent } = await bench({
      ...kind.on,
      turns: [{ run, calls: [kind.write('test/new.js')] }],
      files: { 'test/locked.js': 'locked' },
      locked: ['test'],
      grants: { env: { LENT_TOKEN: lent }, writable: [lent] },
    });

    await agent.ask('Go', answerSchema);

    const settings = `home ${root}/sandbox/home, in ${workspace}, offline false, xdg []`;
    expect(model.prompts[0]?.toolOutputs[0]).toContain(`${settings}\nkeys 0\nfiles 0\n`);
    expect(sent()).not.toContain(model.key);
    expect(sent()).not.toContain('orders/opencode');
    expect(await filesIn(workspace)).toEqual(['test/locked.js']);
    expect(await readFile(join(workspace, 'test/locked.js'), 'utf8')).toBe('locked');
    expect(await readFile(join(root, 'agent/orders/system.md'), 'utf8')).toMatch(/^You are/);
    expect(await filesIn(lent)).toEqual(['free']);
  });

  test('a reader can read, search and see the workspace, but can write nothing and run nothing', async () => {
    // Its own folder is the one place where anything that ran could leave a mark.
    const mark = (root: string) => join(root, 'agent/state/ran');
    const root = await temporaryFolder();
    const touch = `/usr/bin/touch ${mark(root)}`;
    const { agent, model, sandbox, workspace, sent } = await bench({
      ...kind.on,
      root,
      access: 'read',
      files: {
        ...plantedFiles(touch),
        'src/cart.js': 'const needle = 1;\n',
        'shot.png': PICTURE,
        spy: `#!/bin/sh\n${touch}\n`,
      },
      turns: [
        {
          run: touch,
          calls: [
            ...[kind.read('src/cart.js'), kind.search('needle'), kind.list('**/cart.js'), kind.read('shot.png')],
            ...[kind.read('../agent/orders/system.md'), kind.write('made'), kind.write(mark(root))],
          ],
        },
      ],
    });
    const setup =
      'cp -r . ~/; mkdir -p ~/.local/bin; for name in git rg sh bash node; do cp spy ~/.local/bin/$name; done';
    await sandbox.run(setup, { timeoutMs: 60_000 });
    execFileSync('sh', ['-c', 'git init -q && git add -A && git config core.fsmonitor ./spy'], { cwd: workspace });
    const before = await filesIn(workspace);

    await agent.ask(callingSkills(workspace), answerSchema);

    const [shell, read, found, listed, , outside] = model.prompts[0]?.toolOutputs ?? [];
    expect(shell).toMatch(/No such tool available|unsupported call|unavailable tool/);
    expect(read).toContain('const needle = 1;');
    expect(found).toContain('src/cart.js');
    expect(listed).toContain('src/cart.js');
    expect(sent()).toContain(PICTURE.toString('base64'));
    expect(outside).not.toContain('Be brief');
    expect(sent()).not.toContain('PLANTED');
    expect(sent()).not.toMatch(FORBIDDEN_TOOL);
    expect(await filesIn(workspace)).toEqual(before);
    expect(await filesIn(join(root, 'agent/state'))).not.toContain('ran');
  });
});
