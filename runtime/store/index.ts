// What the user keeps, in the home's store.sqlite. Only the broker opens it.
import { join } from 'node:path';
import { AgentStore } from './agents.ts';
import { BoardStore } from './board.ts';
import { ConversationStore } from './conversations.ts';
import { openDatabase } from './database.ts';
import { DeliveryStore } from './deliveries.ts';
import { KeyStore } from './keys.ts';
import { STORE_MIGRATIONS } from './migrations.ts';
import { PushStore } from './pushes.ts';
import { RightsStore } from './rights.ts';
import { SettingsStore } from './settings.ts';
import { TaskStore } from './tasks.ts';
import { TokenStore } from './tokens.ts';

export interface Store {
  settings: SettingsStore;
  conversations: ConversationStore;
  board: BoardStore;
  rights: RightsStore;
  tokens: TokenStore;
  keys: KeyStore;
  agents: AgentStore;
  tasks: TaskStore;
  pushes: PushStore;
  deliveries: DeliveryStore;
  close(): void;
}

export function openStore(home: string): Store {
  const database = openDatabase(join(home, 'store.sqlite'), STORE_MIGRATIONS);
  return {
    settings: new SettingsStore(database),
    conversations: new ConversationStore(database),
    board: new BoardStore(database),
    rights: new RightsStore(database),
    tokens: new TokenStore(database),
    keys: new KeyStore(database),
    agents: new AgentStore(database),
    tasks: new TaskStore(database),
    pushes: new PushStore(database),
    deliveries: new DeliveryStore(database),
    close: () => database.close(),
  };
}
