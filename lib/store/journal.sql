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
    setup TEXT,
    format INTEGER NOT NULL DEFAULT 1 -- of that JSON; outside the hash
);
CREATE INDEX entries_by_turn ON entries (turn);

CREATE TABLE replay_files (
    id INTEGER PRIMARY KEY,
    time INTEGER NOT NULL,
    name TEXT NOT NULL,
    size INTEGER NOT NULL,
    sha256 TEXT NOT NULL,
    game_key TEXT NOT NULL,
    uploader INTEGER NOT NULL,
    started_at INTEGER NOT NULL DEFAULT 0,
    bundle INTEGER NOT NULL DEFAULT 0,
    bundle_name TEXT NOT NULL DEFAULT ''
);
CREATE INDEX replay_files_by_game ON replay_files (game_key);
CREATE INDEX replay_files_by_bundle ON replay_files (bundle) WHERE bundle <> 0;

CREATE TABLE contents (sha256 TEXT PRIMARY KEY, bytes BLOB NOT NULL);

-- The files that verdicts take into account. Their facts are a cache, made again when stale.
CREATE TABLE copies (
    file INTEGER PRIMARY KEY REFERENCES replay_files,
    game_key TEXT NOT NULL,
    checksum TEXT NOT NULL DEFAULT '',
    facts BLOB NOT NULL DEFAULT x''
);
CREATE INDEX copies_by_game ON copies (game_key);

-- Beside the journal: work that is owed, and what the programs remember.
CREATE TABLE filings (
    file INTEGER PRIMARY KEY REFERENCES replay_files,
    signature TEXT NOT NULL DEFAULT '', -- of the outcome that `revision` stands for
    revision INTEGER NOT NULL DEFAULT 0,
    filed_revision INTEGER NOT NULL DEFAULT 0,
    replay_path TEXT NOT NULL DEFAULT '',
    receipt_path TEXT NOT NULL DEFAULT ''
);
CREATE INDEX filings_due ON filings (file) WHERE revision > filed_revision;

CREATE TABLE outbox (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    attempts INTEGER NOT NULL DEFAULT 0,
    json TEXT NOT NULL, -- empty, unless format 1 wrote the row
    entry INTEGER NOT NULL DEFAULT 0,
    position INTEGER NOT NULL DEFAULT 0, -- of the event in that entry
    reader TEXT NOT NULL DEFAULT 'notify',
    kind TEXT NOT NULL DEFAULT 'verdict',
    turn INTEGER NOT NULL DEFAULT 0,
    battle TEXT NOT NULL DEFAULT '',
    key TEXT NOT NULL DEFAULT '',
    words TEXT NOT NULL DEFAULT '',
    told INTEGER NOT NULL DEFAULT 0 -- the row is then kept for its key
);
CREATE INDEX outbox_owed ON outbox (reader, id) WHERE told = 0;
CREATE UNIQUE INDEX outbox_by_key ON outbox (key, reader) WHERE key <> '';
CREATE TABLE chat_outbox (
    id INTEGER PRIMARY KEY,
    reply_to INTEGER NOT NULL,
    text TEXT NOT NULL,
    users TEXT NOT NULL,
    picture INTEGER NOT NULL,
    nonce TEXT NOT NULL,
    tried_after INTEGER NOT NULL DEFAULT 0
);
CREATE TABLE tokens (token TEXT PRIMARY KEY, file INTEGER NOT NULL) WITHOUT ROWID;
CREATE TABLE links (holder TEXT PRIMARY KEY, hash TEXT NOT NULL) WITHOUT ROWID;
CREATE TABLE memos (name TEXT PRIMARY KEY, text TEXT NOT NULL) WITHOUT ROWID;
-- What the share holds that a restored ledger lacks.
CREATE TABLE lost_files (path TEXT PRIMARY KEY, sha256 TEXT NOT NULL) WITHOUT ROWID;
