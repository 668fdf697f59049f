const LONGEST_NAME = 80;

/** A request that the list cannot grant. The message is written for the person who made it. */
export class ListError extends Error {}

export class NotFoundError extends ListError {}

export class ShoppingList {
  #database;

  constructor(database) {
    this.#database = database;
  }

  /** Every item, oldest first. */
  all() {
    return this.#database.prepare('SELECT * FROM items ORDER BY id').all().map(toItem);
  }

  add(text) {
    const name = tidyName(text);
    return this.#change('INSERT INTO items (name) VALUES (?)', name);
  }

  setBought(id, bought) {
    if (typeof bought !== 'boolean') throw new ListError('Set "bought" to true or false.');
    return this.#change('UPDATE items SET bought = ? WHERE id = ?', Number(bought), id);
  }

  remove(id) {
    return this.#change('DELETE FROM items WHERE id = ?', id);
  }

  /** Runs a statement that changes one item, and returns that item. */
  #change(sql, ...values) {
    const row = this.#database.prepare(`${sql} RETURNING *`).get(...values);
    if (!row) throw new NotFoundError('That item is no longer on the list.');
    return toItem(row);
  }
}

function toItem(row) {
  return { ...row, bought: row.bought === 1 };
}

function tidyName(text) {
  const name = typeof text === 'string' ? text.trim().replace(/\s+/g, ' ') : '';
  if (name === '') throw new ListError('Type what to buy.');
  if (name.length > LONGEST_NAME) throw new ListError(`Keep the name to ${LONGEST_NAME} characters.`);
  return name;
}
