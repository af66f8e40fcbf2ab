// The format of store.sqlite, one entry for each version.
import type { Migration } from './database.ts';

export const STORE_MIGRATIONS: Migration[] = [
  `
  CREATE TABLE settings (name TEXT PRIMARY KEY, value TEXT NOT NULL);

  CREATE TABLE conversations (
    caller TEXT NOT NULL, id TEXT NOT NULL, title TEXT NOT NULL, updated_at TEXT NOT NULL,
    PRIMARY KEY (caller, id)
  );
  CREATE INDEX conversations_by_time ON conversations (caller, updated_at);

  CREATE TABLE turns (
    seq INTEGER PRIMARY KEY, caller TEXT NOT NULL, conversation_id TEXT NOT NULL, id TEXT NOT NULL,
    asked_at TEXT NOT NULL, question TEXT NOT NULL, searchable TEXT NOT NULL, answer TEXT NOT NULL, memory TEXT,
    UNIQUE (caller, conversation_id, id),
    FOREIGN KEY (caller, conversation_id) REFERENCES conversations (caller, id) ON DELETE CASCADE
  );

  CREATE TABLE pins (id TEXT PRIMARY KEY, position INTEGER NOT NULL, pin TEXT NOT NULL);

  CREATE TABLE rights (client TEXT PRIMARY KEY, rights TEXT);
  `,
];
