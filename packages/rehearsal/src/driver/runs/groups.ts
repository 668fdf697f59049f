import { whenAborted } from '../signals.ts';
import type { Contexts } from '../syntax/expressions.ts';
import type { Field } from '../syntax/field.ts';

export interface GroupRule {
  name: string;
  cancelInProgress: boolean;
}

interface Member {
  cancel: AbortController;
  admit(): void;
}

/** Reads the `concurrency` of a workflow or job. `held` are the groups that its callers are in. */
export function groupRule(owner: Field, contexts: Contexts, held: readonly string[]): GroupRule | undefined {
  const concurrency = owner.get('concurrency');
  if (!concurrency) return undefined;
  const name = (concurrency.get('group') ?? concurrency).string(contexts).toLowerCase();
  if (name === '') throw concurrency.error('The name of this concurrency group is empty. Give it one.');
  if (held.includes(name)) {
    throw concurrency.error(
      `This would wait for ever, as its own run holds the group \`${name}\`. Rename one of them.`,
    );
  }
  return { name, cancelInProgress: concurrency.get('cancel-in-progress')?.boolean(contexts) ?? false };
}

/** In a concurrency group one member runs and one waits. A newcomer cancels the one that waits. */
export class Groups {
  readonly #groups = new Map<string, { running: Member; waiting?: Member }>();

  /** Resolves to what `work` gives, or to undefined if the member was cancelled before its turn. */
  async within<T>(
    rule: GroupRule | undefined,
    cancel: AbortController,
    work: () => Promise<T>,
  ): Promise<T | undefined> {
    if (cancel.signal.aborted) return undefined;
    if (!rule) return work();

    const turn = Promise.withResolvers<void>();
    const member = { cancel, admit: turn.resolve };
    using _cancelled = whenAborted(cancel.signal, turn.resolve);
    this.#join(rule, member);
    try {
      await turn.promise;
      return cancel.signal.aborted ? undefined : await work();
    } finally {
      this.#leave(rule.name, member);
    }
  }

  #join({ name, cancelInProgress }: GroupRule, member: Member): void {
    const group = this.#groups.get(name);
    if (!group) {
      this.#groups.set(name, { running: member });
      member.admit();
      return;
    }
    group.waiting?.cancel.abort();
    group.waiting = member;
    if (cancelInProgress) group.running.cancel.abort();
  }

  #leave(name: string, member: Member): void {
    const group = this.#groups.get(name);
    if (group?.waiting === member) group.waiting = undefined;
    if (group?.running !== member) return;
    if (group.waiting) this.#groups.set(name, { running: group.waiting });
    else this.#groups.delete(name);
    group.waiting?.admit();
  }
}
