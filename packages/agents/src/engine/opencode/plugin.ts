// Runs inside OpenCode, which starts in a folder of Slipway's, and makes it work as if it had started in the workspace.
// It is copied into the sandbox, so it imports only Node's own modules.
import { resolve } from 'node:path';

/** Where each tool takes its path. One that is left out means the working folder. */
const PATHS: Record<string, string> = {
  bash: 'workdir',
  read: 'filePath',
  edit: 'filePath',
  write: 'filePath',
  grep: 'path',
  glob: 'path',
};
const PATH_IN_PATCH = /^(\*\*\* (?:(?:Add|Update|Delete) File|Move to):)(.*)$/gm;
const OWN_VARIABLE = /^(OPENCODE_.*|XDG_(CONFIG|DATA|CACHE|STATE)_HOME)$/;

export function inWorkspace({ directory }: { directory: string }, { workspace }: { workspace: string }): object {
  const retold = (text: string): string => text.replaceAll(directory, () => workspace);
  return {
    'tool.execute.before'({ tool }: { tool: string }, { args }: { args: Record<string, string | undefined> }): void {
      const name = PATHS[tool];
      if (name) args[name] = resolve(workspace, args[name] ?? '.');
      if (tool !== 'apply_patch') return;
      args.patchText = args.patchText?.replace(
        PATH_IN_PATCH,
        (_, start, path) => `${start} ${resolve(workspace, path.trim())}`,
      );
    },
    'shell.env'(_: unknown, { env }: { env: Record<string, undefined> }): void {
      for (const name of Object.keys(process.env)) if (OWN_VARIABLE.test(name)) env[name] = undefined;
    },
    'tool.definition'(_: unknown, tool: { description: string }): void {
      tool.description = retold(tool.description);
    },
    'experimental.chat.system.transform'(_: unknown, { system }: { system: string[] }): void {
      for (const [index, text] of system.entries()) {
        system[index] = retold(text).replace(/\n {2}Workspace root folder: .*\n {2}Is directory a git repo: no/, '');
      }
    },
  };
}
