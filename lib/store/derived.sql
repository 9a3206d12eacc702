-- Folded from the current branch of the journal. Factions and territories are indices into the
-- setup, -1 for none.
CREATE TABLE branch (
    entry INTEGER PRIMARY KEY,
    turn INTEGER NOT NULL,
    quiet INTEGER NOT NULL -- it only judges a replay or notes a post
);
CREATE INDEX branch_by_turn ON branch (turn) WHERE NOT quiet;

CREATE TABLE setups (entry INTEGER PRIMARY KEY);
CREATE TABLE snapshot (
    id INTEGER PRIMARY KEY CHECK (id = 1),
    entry INTEGER NOT NULL,
    state TEXT NOT NULL,
    sha256 TEXT NOT NULL
);
CREATE TABLE turns (
    turn INTEGER PRIMARY KEY,
    entry INTEGER NOT NULL, -- the one that opened it
    state TEXT NOT NULL,
    sha256 TEXT NOT NULL
);

CREATE TABLE battles (
    id TEXT PRIMARY KEY COLLATE NOCASE,
    territory INTEGER NOT NULL,
    map TEXT NOT NULL,
    turn INTEGER NOT NULL,
    began_at INTEGER NOT NULL,
    opening_entry INTEGER NOT NULL,
    seats TEXT NOT NULL DEFAULT '', -- a digit for each faction
    winner INTEGER NOT NULL DEFAULT -1,
    cause TEXT NOT NULL DEFAULT 'none',
    defended INTEGER NOT NULL DEFAULT 0, -- the winner already held the land
    replay INTEGER NOT NULL DEFAULT 0,
    entry INTEGER NOT NULL DEFAULT 0,
    closed_turn INTEGER NOT NULL DEFAULT 2147483647,
    voided_at INTEGER NOT NULL DEFAULT 0,
    files_when_voided INTEGER NOT NULL DEFAULT 0,
    game_started_at INTEGER NOT NULL DEFAULT 0
) WITHOUT ROWID;
CREATE INDEX battles_by_closing ON battles (closed_turn);
CREATE INDEX battles_by_game ON battles (game_started_at, began_at);

CREATE TABLE mentions (
    battle TEXT NOT NULL,
    entry INTEGER NOT NULL,
    PRIMARY KEY (entry, battle)
) WITHOUT ROWID;
CREATE INDEX mentions_by_battle ON mentions (battle);

-- The battle by which each territory's owner holds it.
CREATE TABLE conquests (territory INTEGER PRIMARY KEY, battle TEXT NOT NULL);

CREATE TABLE postings (
    faction INTEGER NOT NULL,
    turn INTEGER NOT NULL,
    entry INTEGER NOT NULL,
    position INTEGER NOT NULL,
    credits INTEGER NOT NULL,
    balance INTEGER NOT NULL,
    cause TEXT NOT NULL,
    territory INTEGER NOT NULL,
    battle TEXT NOT NULL,
    post INTEGER NOT NULL,
    PRIMARY KEY (faction, turn, entry, position)
) WITHOUT ROWID;

CREATE TABLE standings (
    turn INTEGER NOT NULL,
    faction INTEGER NOT NULL,
    credits INTEGER NOT NULL,
    income INTEGER NOT NULL,
    PRIMARY KEY (turn, faction)
) WITHOUT ROWID;

CREATE TABLE seats (
    battle TEXT NOT NULL,
    slot INTEGER NOT NULL, -- for a forfeit, -1 less the faction
    entry INTEGER NOT NULL,
    turn INTEGER NOT NULL,
    player TEXT NOT NULL, -- the name, folded
    name TEXT NOT NULL,
    faction INTEGER NOT NULL,
    race TEXT NOT NULL,
    guest INTEGER NOT NULL,
    won INTEGER NOT NULL,
    PRIMARY KEY (battle, slot)
) WITHOUT ROWID;
CREATE INDEX seats_by_player ON seats (player, entry);

CREATE TABLE players (
    player TEXT PRIMARY KEY,
    name TEXT NOT NULL,
    wins INTEGER NOT NULL,
    losses INTEGER NOT NULL,
    as_guest INTEGER NOT NULL
) WITHOUT ROWID;

CREATE TABLE posts (
    thread TEXT NOT NULL,
    number INTEGER NOT NULL,
    faction INTEGER NOT NULL,
    digest TEXT NOT NULL,
    PRIMARY KEY (thread, number)
) WITHOUT ROWID;
CREATE INDEX posts_by_number ON posts (number);

-- A file with no row here was judged only in turns that a rewind undid.
CREATE TABLE outcomes (
    file INTEGER PRIMARY KEY,
    sha256 TEXT NOT NULL,
    outcome TEXT NOT NULL,
    reason TEXT NOT NULL,
    battle TEXT NOT NULL,
    holds_up INTEGER NOT NULL,
    unrelated INTEGER NOT NULL,
    words TEXT NOT NULL, -- its message and remedy, as JSON
    turn INTEGER NOT NULL,
    game_key TEXT NOT NULL
);
CREATE INDEX outcomes_by_game ON outcomes (game_key, outcome, reason);
CREATE INDEX outcomes_held ON outcomes (holds_up, reason) WHERE outcome = 'held';
CREATE INDEX outcomes_by_battle ON outcomes (battle) WHERE battle <> '' AND NOT unrelated;
