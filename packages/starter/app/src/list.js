const LONGEST_NAME = 80;

/** A request that the list cannot grant. The message is written for the person who made it. */
export class ListError extends Error {}

export class NotFoundError extends ListError {}

export class ShoppingList {
  #items = new Map();
  #nextId = 1;

  /** Every item, oldest first. */
  all() {
    return [...this.#items.values()];
  }

  add(text) {
    const name = tidyName(text);
    const item = { id: this.#nextId++, name, bought: false };
    this.#items.set(item.id, item);
    return item;
  }

  setBought(id, bought) {
    if (typeof bought !== 'boolean') throw new ListError('Set "bought" to true or false.');
    return Object.assign(this.#get(id), { bought });
  }

  remove(id) {
    const item = this.#get(id);
    this.#items.delete(id);
    return item;
  }

  #get(id) {
    if (!this.#items.has(id)) throw new NotFoundError('That item is no longer on the list.');
    return this.#items.get(id);
  }
}

function tidyName(text) {
  const name = typeof text === 'string' ? text.trim().replace(/\s+/g, ' ') : '';
  if (name === '') throw new ListError('Type what to buy.');
  if (name.length > LONGEST_NAME) throw new ListError(`Keep the name to ${LONGEST_NAME} characters.`);
  return name;
}
