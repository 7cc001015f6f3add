-- A table is a game, or the games of a match. `records` is a JSON list of game records.
-- `step` counts changes to them, and `revision` changes of any kind.
-- The columns from `options` on follow from the records, and spare the lists from reading them.
CREATE TABLE tables (
    id TEXT PRIMARY KEY,
    game TEXT NOT NULL,
    host TEXT NOT NULL,
    records TEXT NOT NULL,
    is_match INTEGER NOT NULL,
    seconds REAL NOT NULL,
    helped INTEGER NOT NULL,
    step INTEGER NOT NULL,
    revision INTEGER NOT NULL,
    asking INTEGER,
    rematch TEXT,
    options TEXT NOT NULL,
    status TEXT NOT NULL,
    over INTEGER NOT NULL,
    to_move INTEGER,
    updated TEXT NOT NULL DEFAULT (strftime('%Y-%m-%dT%H:%M:%fZ'))
);

-- A seat has a computer's `level`, or a `holder`, or neither while it waits for a friend.
-- `agrees` is to the take-back that the seat `asking` wants. `name` and `total` are for the lists.
CREATE TABLE table_seats (
    table_id TEXT NOT NULL REFERENCES tables ON DELETE CASCADE,
    seat INTEGER NOT NULL,
    name TEXT NOT NULL,
    level TEXT,
    holder TEXT,
    invitation TEXT NOT NULL,
    hints INTEGER NOT NULL,
    agrees INTEGER NOT NULL,
    total INTEGER NOT NULL,
    PRIMARY KEY (table_id, seat)
);

CREATE TABLE table_lists (
    visitor TEXT NOT NULL,
    table_id TEXT NOT NULL REFERENCES tables ON DELETE CASCADE,
    PRIMARY KEY (visitor, table_id)
);
CREATE INDEX table_lists_by_table ON table_lists (table_id);

-- A visitor's best one-player game under each set of options. It outlives its table.
CREATE TABLE solo_bests (
    visitor TEXT NOT NULL,
    game TEXT NOT NULL,
    options TEXT NOT NULL,
    score INTEGER NOT NULL,
    record TEXT NOT NULL,
    PRIMARY KEY (visitor, game, options)
);
