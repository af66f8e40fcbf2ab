// What the user keeps, in the home's store.sqlite. Only the broker opens it.
import { join } from 'node:path';
import { BoardStore } from './board.ts';
import { ConversationStore } from './conversations.ts';
import { openDatabase } from './database.ts';
import { STORE_MIGRATIONS } from './migrations.ts';
import { RightsStore } from './rights.ts';
import { SettingsStore } from './settings.ts';

export interface Store {
  settings: SettingsStore;
  conversations: ConversationStore;
  board: BoardStore;
  rights: RightsStore;
  close(): void;
}

export function openStore(home: string): Store {
  const database = openDatabase(join(home, 'store.sqlite'), STORE_MIGRATIONS);
  return {
    settings: new SettingsStore(database),
    conversations: new ConversationStore(database),
    board: new BoardStore(database),
    rights: new RightsStore(database),
    close: () => database.close(),
  };
}
