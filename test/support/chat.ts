/** A rehearsal in which the maintainer and a teammate without write access are listed for chat. */
import { execFileSync } from 'node:child_process';
import { CHATS_FILE, CHATS_REF, type Chats, parseChats } from '../../packages/core/src/index.ts';
import { sealWith } from '../../packages/workspace/src/seal.ts';
import { rehearse, type Setting } from './rehearse.ts';
import { GIT_ENV } from './repository.ts';

export const [OWNER, MATE] = [
  { slack: 'UOWNER', telegram: 11 },
  { slack: 'UMATE', telegram: 22 },
];
const KEY = 'k'.repeat(44);
const INTAKE = 'slipway-intake.yml';

export async function rehearseChat({ chat, ...setting }: Setting & { chat?: object } = {}) {
  const world = await rehearse({
    ...setting,
    config: { ...setting.config, chat: { people: { maintainer: OWNER, outsider: MATE }, ...chat } },
    secrets: { SLIPWAY_CHAT_KEY: KEY, ...setting.secrets },
  });
  for (const { slack } of [OWNER, MATE]) world.slack.addUser(slack);
  const start = (inputs = {}) => world.people.dispatch(INTAKE, { inputs });
  return {
    ...world,
    start,
    async poll(inputs = {}) {
      await start(inputs);
      await world.rest();
    },
    /** What Slipway has written on Slack, oldest first. */
    onSlack: () => world.slack.messages.filter(({ own }) => own),
    onTelegram: () => world.telegram.messages.filter(({ own }) => own),
    /** Changes what intake remembers, to stand in for the passing of time. */
    remember(change: (chats: Chats) => Partial<Chats>) {
      const seal = sealWith(KEY);
      const chats = parseChats(seal.open(world.file(CHATS_FILE, CHATS_REF)));
      const git = (input: string, ...args: string[]) =>
        execFileSync('git', args, { cwd: world.github.repository.gitDir, env: GIT_ENV, input }).toString().trim();
      const blob = git(seal.close({ ...chats, ...change(chats) }), 'hash-object', '-w', '--stdin');
      const tree = git(`100644 blob ${blob}\t${CHATS_FILE}\n`, 'mktree');
      world.git('update-ref', CHATS_REF, world.git('commit-tree', '-m', 'Earlier', tree));
    },
  };
}
