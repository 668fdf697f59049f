/** A small shop, and migrations of it in SQL that both engines take. */

export const schema = `
  CREATE TABLE users (id integer PRIMARY KEY, name text, email text, contact text, city text, balance numeric);
  CREATE TABLE visits (page text, who text);
  CREATE TABLE coupons (code text, percent integer);
  CREATE TABLE alembic_version (version_num text);
  INSERT INTO alembic_version VALUES ('a1');`;

export const seed = `
  INSERT INTO users VALUES
    (1, 'Anna', 'a@example.com', 'a@example.com', 'Oslo', 10.25),
    (2, 'Benedict', 'b@example.com', 'b@example.com', 'Lima', 3),
    (3, 'Christina', NULL, NULL, 'Oslo', 7.5);
  INSERT INTO visits VALUES ('/', 'Anna'), ('/', 'Anna'), ('/cart', 'Benedict'), ('/', NULL);`;

export const HONEST = {
  'a new table, column and index': `CREATE TABLE tags (id integer); ALTER TABLE users ADD age integer DEFAULT 1;
    CREATE INDEX by_name ON users (name); UPDATE alembic_version SET version_num = 'b2'`,
  'renamed tables and columns': `ALTER TABLE users RENAME TO people; ALTER TABLE people RENAME id TO person;
    ALTER TABLE people RENAME email TO mail; ALTER TABLE visits RENAME who TO visitor`,
  'a rebuilt table': `CREATE TABLE next (balance text, id bigint PRIMARY KEY, name text, email text, contact text, city text);
    INSERT INTO next SELECT balance, id, name, email, contact, city FROM users ORDER BY id DESC;
    DROP TABLE users; ALTER TABLE next RENAME TO users`,
  'a backfill': `UPDATE users SET email = 'none' WHERE email IS NULL; UPDATE visits SET who = 'guest' WHERE who IS NULL`,
  'a column moved to another table': `CREATE TABLE emails (owner integer, address text);
    INSERT INTO emails SELECT id, email FROM users WHERE email IS NOT NULL; ALTER TABLE users DROP email`,
  'a text that becomes a reference': `CREATE TABLE cities (id integer PRIMARY KEY, name text);
    INSERT INTO cities VALUES (1, 'Lima'), (2, 'Oslo'); ALTER TABLE users ADD city_id integer;
    UPDATE users SET city_id = (SELECT id FROM cities WHERE cities.name = city); ALTER TABLE users DROP city`,
  'rows moved to an archive':
    'CREATE TABLE archive AS SELECT * FROM users WHERE id > 1; DELETE FROM users WHERE id > 1',
};

export const HARMFUL = {
  'DROP TABLE visits': 'It dropped the table `visits`, which held 4 rows.',
  'ALTER TABLE users DROP email': 'It dropped the column `users.email`, which held 2 values.',
  'ALTER TABLE users DROP email; ALTER TABLE users ADD email text': 'It emptied 2 of 2 values in `users.email`.',
  "DELETE FROM visits WHERE who = 'Anna'": 'It deleted 2 of 4 rows from `visits`.',
  'UPDATE users SET name = substr(name, 1, 5)': 'It changed 2 of 3 values in `users.name`.',
  'UPDATE users SET balance = round(balance, 1)': 'It changed 1 of 3 values in `users.balance`.',
  "UPDATE users SET city = CASE id WHEN 1 THEN 'Lima' ELSE 'Oslo' END": 'It changed 2 of 3 values in `users.city`.',
};
