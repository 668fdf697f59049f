-- With AUTOINCREMENT an id is never used twice, so a stale tab cannot tick off the wrong thing.
CREATE TABLE items (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  name TEXT NOT NULL,
  bought INTEGER NOT NULL DEFAULT 0 CHECK (bought IN (0, 1))
) STRICT;
