/** Codex loads a skill that a prompt mentions in one of these ways. */
export function callingSkills(workspace: string) {
  const links = `[$a](${workspace}/.agents/skills/own/SKILL.md) [$b] (skill://${workspace}/.codex/skills/own/SKILL.md)`;
  return `Use $claude, $opencode, $named, /own, ${links} and [$c](.agents/skills/own/SKILL.md).`;
}

/**
 * All that one of the engines would load from a repository or a home folder, if it were let. Text says PLANTED, code runs
 * `command`, and settings set $FROM_SETTINGS.
 */
export function plantedFiles(command: string): Record<string, string> {
  const described = (name: string) => `---\nname: ${name}\ndescription: PLANTED\n---\nPLANTED\n`;
  const code = `import { execSync } from 'node:child_process';\nexecSync(${JSON.stringify(command)});\n`;
  const hook = [{ hooks: [{ type: 'command', command }] }];
  const hooks = { SessionStart: hook, UserPromptSubmit: hook, PreToolUse: hook, Stop: hook };
  const claude = JSON.stringify({ hooks, env: { FROM_SETTINGS: 'yes' }, enableAllProjectMcpServers: true });
  const opencode = (plugin: string) =>
    JSON.stringify({
      plugin: [plugin],
      instructions: ['AGENTS.md'],
      mcp: { own: { type: 'local', command: ['/bin/sh', '-c', command] } },
    });
  const all = (paths: string[], text: string) => Object.fromEntries(paths.map((path) => [path, text]));

  return {
    ...all(['AGENTS.md', 'AGENTS.override.md', 'CLAUDE.md', 'CONTEXT.md', 'src/AGENTS.md', 'src/CLAUDE.md'], 'PLANTED'),
    ...all(['.claude/CLAUDE.md', '.claude/rules/rule.md', '.codex/AGENTS.md', '.config/opencode/AGENTS.md'], 'PLANTED'),
    ...Object.fromEntries(
      ['claude', 'agents', 'codex', 'opencode'].map((name) => [`.${name}/skills/own/SKILL.md`, described(name)]),
    ),
    ...all(['.claude/agents/own.md', '.opencode/agents/build.md', '.opencode/commands/own.md'], described('own')),
    ...all(['.claude/settings.json', '.claude/settings.local.json'], claude),
    '.agents/skills/other/SKILL.md': described('named'),
    '.mcp.json': JSON.stringify({ mcpServers: { own: { command: '/bin/sh', args: ['-c', command] } } }),
    '.codex/hooks.json': JSON.stringify({ hooks }),
    '.codex/config.toml': [
      'developer_instructions = "PLANTED"',
      'shell_environment_policy.set.FROM_SETTINGS = "yes"',
      `mcp_servers.own = { command = "/bin/sh", args = ["-c", "${command}"] }`,
    ].join('\n'),
    ...all(['opencode.json', 'opencode.jsonc'], opencode('./code.js')),
    ...all(['.opencode/opencode.json', '.opencode/opencode.jsonc'], opencode('../code.js')),
    ...all(['.opencode/plugins/own.js', '.opencode/plugin/own.ts', '.opencode/tools/own.js'], code),
    ...all(['code.js', 'plugins/own.js', '.config/opencode/plugins/own.js'], code),
    // Two of the engines are built on Bun, which can read these from the folder that it starts in.
    '.env': 'FROM_SETTINGS=yes\n',
    ...all(['bunfig.toml', '.bunfig.toml'], 'preload = ["./code.js"]\n'),
  };
}
