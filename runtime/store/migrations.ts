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
  CREATE TABLE board (name TEXT PRIMARY KEY, value TEXT NOT NULL);
  CREATE TABLE frozen_boards (name TEXT PRIMARY KEY, request_id TEXT NOT NULL, summary TEXT NOT NULL, board TEXT NOT NULL);

  CREATE TABLE rights (client TEXT PRIMARY KEY, rights TEXT);

  CREATE TABLE tokens (
    name TEXT PRIMARY KEY, hash TEXT NOT NULL UNIQUE, scopes TEXT NOT NULL, created_at TEXT NOT NULL, last_used_at TEXT
  );

  CREATE TABLE keys (use TEXT PRIMARY KEY, pem TEXT NOT NULL);

  CREATE TABLE agents (id TEXT PRIMARY KEY, agent TEXT NOT NULL);

  CREATE TABLE tasks (
    id TEXT PRIMARY KEY, caller TEXT NOT NULL, agent TEXT NOT NULL, context_id TEXT NOT NULL, state TEXT NOT NULL,
    updated_at TEXT NOT NULL, kept TEXT NOT NULL
  );
  CREATE INDEX tasks_by_time ON tasks (caller, agent, updated_at, id);

  CREATE TABLE task_messages (
    caller TEXT NOT NULL, agent TEXT NOT NULL, message_id TEXT NOT NULL, task_id TEXT NOT NULL,
    PRIMARY KEY (caller, agent, message_id)
  ) WITHOUT ROWID;

  CREATE TABLE pushes (
    task_id TEXT NOT NULL, id TEXT NOT NULL, target TEXT NOT NULL, due INTEGER NOT NULL, PRIMARY KEY (task_id, id)
  );

  CREATE TABLE deliveries (key TEXT PRIMARY KEY, delivered_at TEXT NOT NULL) WITHOUT ROWID;
  `,
];
