-- From format 1 to format 2. The rows of `entries` keep their content and their hashes, and the
-- derived tables are folded again afterwards.
ALTER TABLE entries ADD COLUMN format INTEGER NOT NULL DEFAULT 1;

ALTER TABLE files RENAME TO contents;
ALTER TABLE arrivals RENAME TO replay_files;
ALTER TABLE replay_files RENAME COLUMN file TO name;
ALTER TABLE replay_files ADD COLUMN started_at INTEGER NOT NULL DEFAULT 0;
ALTER TABLE replay_files ADD COLUMN bundle INTEGER NOT NULL DEFAULT 0;
ALTER TABLE replay_files ADD COLUMN bundle_name TEXT NOT NULL DEFAULT '';
DROP INDEX arrivals_by_game;
CREATE INDEX replay_files_by_game ON replay_files (game_key);
CREATE INDEX replay_files_by_bundle ON replay_files (bundle) WHERE bundle <> 0;

CREATE TABLE copies (
    file INTEGER PRIMARY KEY REFERENCES replay_files,
    game_key TEXT NOT NULL,
    checksum TEXT NOT NULL DEFAULT '',
    facts BLOB NOT NULL DEFAULT x''
);
CREATE INDEX copies_by_game ON copies (game_key);
INSERT INTO copies (file, game_key)
SELECT min(id), game_key FROM replay_files JOIN contents USING (sha256)
WHERE game_key <> '' GROUP BY game_key, sha256, uploader;

CREATE TABLE chat_outbox (
    id INTEGER PRIMARY KEY,
    reply_to INTEGER NOT NULL,
    text TEXT NOT NULL,
    users TEXT NOT NULL,
    picture INTEGER NOT NULL,
    nonce TEXT NOT NULL,
    tried_after INTEGER NOT NULL DEFAULT 0
);
CREATE TABLE lost_files (path TEXT PRIMARY KEY, sha256 TEXT NOT NULL) WITHOUT ROWID;

ALTER TABLE filings RENAME COLUMN arrival TO file;
ALTER TABLE tokens RENAME COLUMN arrival TO file;
ALTER TABLE outbox ADD COLUMN entry INTEGER NOT NULL DEFAULT 0;
ALTER TABLE outbox ADD COLUMN position INTEGER NOT NULL DEFAULT 0;
ALTER TABLE outbox ADD COLUMN reader TEXT NOT NULL DEFAULT 'notify';
ALTER TABLE outbox ADD COLUMN kind TEXT NOT NULL DEFAULT 'verdict';
ALTER TABLE outbox ADD COLUMN turn INTEGER NOT NULL DEFAULT 0;
ALTER TABLE outbox ADD COLUMN battle TEXT NOT NULL DEFAULT '';
ALTER TABLE outbox ADD COLUMN key TEXT NOT NULL DEFAULT '';
ALTER TABLE outbox ADD COLUMN words TEXT NOT NULL DEFAULT '';
ALTER TABLE outbox ADD COLUMN told INTEGER NOT NULL DEFAULT 0;
CREATE INDEX outbox_owed ON outbox (reader, id) WHERE told = 0;
CREATE UNIQUE INDEX outbox_by_key ON outbox (key, reader) WHERE key <> '';
