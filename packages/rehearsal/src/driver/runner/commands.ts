import { type Command, parseCommand } from './command-syntax.ts';
import type { Log } from './log.ts';

const NAMES = new Set([
  'add-mask',
  'add-matcher',
  'add-path',
  'debug',
  'echo',
  'endgroup',
  'error',
  'group',
  'notice',
  'remove-matcher',
  'save-state',
  'set-env',
  'set-output',
  'stop-commands',
  'warning',
]);
const LONGEST_UNMASKED_TOKEN = 6;

/** Reads what one step prints, and carries out the workflow commands in it. */
export class Commands {
  readonly outputs = new Map<string, string>();
  /** A command that cannot be carried out fails the step, whatever its exit code. */
  failed = false;
  readonly #log: Log;
  #stopToken: string | undefined;

  constructor(log: Log) {
    this.#log = log;
  }

  read(line: string): void {
    const command = parseCommand(line, (name) => NAMES.has(name) || name === this.#stopToken);
    if (command && this.#stopToken === undefined) {
      this.#carryOut(command, line);
      return;
    }
    if (command?.name === this.#stopToken) this.#stopToken = undefined;
    this.#log.write(line);
  }

  #carryOut({ name, properties, data }: Command, line: string): void {
    switch (name) {
      case 'stop-commands':
        this.#stop(data, line);
        break;
      case 'add-mask':
        this.#log.masks.add(data);
        break;
      case 'group':
      case 'endgroup':
        this.#log.write(`##[${name}]${data}`);
        break;
      case 'error':
      case 'warning':
      case 'notice':
        this.#log.annotate({
          level: name,
          message: data,
          title: properties.get('title'),
          file: properties.get('file'),
          line: Number(properties.get('line')),
        });
        break;
      case 'set-output':
        this.#setOutput(properties.get('name'), data);
        break;
      case 'set-env':
      case 'add-path':
        this.#fail(`The \`${name}\` command is turned off. Write to GITHUB_ENV or GITHUB_PATH instead.`);
        break;
      case 'add-matcher':
        this.#log.annotate({ level: 'warning', message: 'Rehearsal does not apply problem matchers.' });
        break;
      default:
      // The others show nothing without debug logging, problem matchers or post steps.
    }
  }

  #stop(token: string, line: string): void {
    const name = token.toLowerCase();
    if (name === '' || name === 'pause-logging' || NAMES.has(name)) {
      this.#fail('The token for `stop-commands` is empty or the name of a command. Use a random one.');
      return;
    }
    this.#stopToken = name;
    if (token.length > LONGEST_UNMASKED_TOKEN) this.#log.masks.add(token);
    this.#log.write(line);
  }

  #setOutput(name: string | undefined, value: string): void {
    if (name) this.outputs.set(name, value);
    else this.#fail('The `set-output` command needs a name.');
  }

  #fail(message: string): void {
    this.failed = true;
    this.#log.error(message);
  }
}
