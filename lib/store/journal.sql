-- Permanent: rows are added, never changed. The newest entry is the head of the current branch.
CREATE TABLE entries (
    id INTEGER PRIMARY KEY,
    parent INTEGER REFERENCES entries,
    time INTEGER NOT NULL,
    turn INTEGER NOT NULL,
    phase TEXT NOT NULL,
    actor TEXT NOT NULL,
    reason TEXT NOT NULL,
    gm_is_party INTEGER NOT NULL,
    hash TEXT NOT NULL,    -- of the previous id's hash and the other columns
    command TEXT NOT NULL, -- JSON, like the next two
    events TEXT NOT NULL,
    setup TEXT
);
CREATE INDEX entries_by_turn ON entries (turn);

CREATE TABLE arrivals (
    id INTEGER PRIMARY KEY,
    time INTEGER NOT NULL,
    file TEXT NOT NULL,
    size INTEGER NOT NULL,
    sha256 TEXT NOT NULL,
    game_key TEXT NOT NULL,
    uploader INTEGER NOT NULL
);
CREATE INDEX arrivals_by_game ON arrivals (game_key);

CREATE TABLE files (sha256 TEXT PRIMARY KEY, bytes BLOB NOT NULL);

-- Beside the journal: work that is owed, and what the programs remember.
CREATE TABLE filings (
    arrival INTEGER PRIMARY KEY REFERENCES arrivals,
    signature TEXT NOT NULL DEFAULT '', -- of the outcome that `revision` stands for
    revision INTEGER NOT NULL DEFAULT 0,
    filed_revision INTEGER NOT NULL DEFAULT 0,
    replay_path TEXT NOT NULL DEFAULT '',
    receipt_path TEXT NOT NULL DEFAULT ''
);
CREATE INDEX filings_due ON filings (arrival) WHERE revision > filed_revision;

CREATE TABLE outbox (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    attempts INTEGER NOT NULL DEFAULT 0,
    json TEXT NOT NULL
);
CREATE TABLE tokens (token TEXT PRIMARY KEY, arrival INTEGER NOT NULL) WITHOUT ROWID;
CREATE TABLE links (holder TEXT PRIMARY KEY, hash TEXT NOT NULL) WITHOUT ROWID;
CREATE TABLE memos (name TEXT PRIMARY KEY, text TEXT NOT NULL) WITHOUT ROWID;
