// What differs between the engines, as a model sees them.
import type { IncomingHttpHeaders } from 'node:http';
import type { EngineName } from '@slipway/core';
import type { Call, Reply } from './wire/format.ts';
import { ANSWER_TOOL } from './wire/messages.ts';

export interface Caller {
  engine: EngineName;
  userAgent: RegExp;
  sessionHeader: string;
  shell(command: string): Call;
  /** The call that waits for a command, if `output` says that it is still running. */
  wait?(output: string): Call | undefined;
  answer(value: object): Reply;
}

const inWords = (value: object): Reply => ({ text: JSON.stringify(value) });

const CALLERS: Caller[] = [
  {
    engine: 'claude',
    userAgent: /^claude-cli\//,
    sessionHeader: 'x-claude-code-session-id',
    shell: (command): Call => ({ tool: 'Bash', input: { command } }),
    answer: (input): Reply => ({ tool: ANSWER_TOOL, input }),
  },
  {
    engine: 'codex',
    userAgent: /^codex_exec\//,
    sessionHeader: 'session-id',
    shell: (cmd): Call => ({ tool: 'exec_command', input: { cmd } }),
    wait(output): Call | undefined {
      const id = /^Process running with session ID (\d+)$/m.exec(output.split('\nOutput:')[0] ?? '')?.[1];
      if (id === undefined) return undefined;
      return { tool: 'write_stdin', input: { session_id: Number(id), chars: '', yield_time_ms: 300_000 } };
    },
    answer: inWords,
  },
  {
    engine: 'opencode',
    userAgent: /^opencode\//,
    sessionHeader: 'x-session-affinity',
    shell: (command): Call => ({ tool: 'bash', input: { command, description: 'Runs the script' } }),
    answer: inWords,
  },
];

export function callerOf(headers: IncomingHttpHeaders): { caller: Caller; session: string } {
  const caller = CALLERS.find(({ userAgent }) => userAgent.test(headers['user-agent'] ?? ''));
  const session = caller && headers[caller.sessionHeader];
  if (!caller || !session) throw new Error('The request names no engine and session that the scripted model knows.');
  return { caller, session: String(session) };
}
