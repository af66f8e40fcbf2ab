import './app.css';
import { type ComponentType, lazy, Suspense, useEffect } from 'react';
import { I18nProvider } from 'react-aria-components/I18nProvider';
import type { View } from '../../runtime/contracts/window.ts';
import { AskView } from '../ask/AskView.tsx';
import { pendingImport } from '../data/importing.ts';
import { onMenuCommand } from '../hub/client.ts';
import { LOCALES } from '../i18n/format.ts';
import { useLanguage } from '../i18n/language.ts';
import { useStore } from '../store.ts';
import { Toaster } from '../ui/Toaster.tsx';
import { Boundary } from './Boundary.tsx';
import { COMMANDS, overlay } from './commands.ts';
import { DropTarget } from './DropTarget.tsx';
import { route } from './route.ts';
import { ServiceNotice } from './ServiceNotice.tsx';
import { Sidebar } from './Sidebar.tsx';

// Only what a first question needs is loaded at the start.
const VIEWS: Record<View, ComponentType> = {
  ask: AskView,
  board: lazy(() => import('../board/BoardView.tsx')),
  data: lazy(() => import('../data/DataView.tsx')),
  agents: lazy(() => import('../agents/AgentsView.tsx')),
  audit: lazy(() => import('../audit/AuditView.tsx')),
  settings: lazy(() => import('../settings/SettingsView.tsx')),
};
const ImportDialog = lazy(() => import('../data/ImportDialog.tsx'));
const Palette = lazy(() => import('./Palette.tsx'));
const Shortcuts = lazy(() => import('./Shortcuts.tsx'));

export function App() {
  const { view } = useStore(route);
  const shown = useStore(overlay);
  const importing = useStore(pendingImport);
  const lang = useLanguage();
  const CurrentView = VIEWS[view];
  useEffect(() => onMenuCommand((command) => COMMANDS[command].run()), []);

  return (
    <I18nProvider locale={LOCALES[lang]}>
      <div className="app">
        <Sidebar />
        <div className="stage">
          <ServiceNotice />
          <Boundary key={view}>
            <CurrentView />
          </Boundary>
        </div>
      </div>
      <Suspense>
        {importing && <ImportDialog paths={importing} onClose={() => pendingImport.set(undefined)} />}
        {shown === 'palette' && <Palette onClose={() => overlay.set(undefined)} />}
        {shown === 'shortcuts' && <Shortcuts onClose={() => overlay.set(undefined)} />}
      </Suspense>
      <DropTarget />
      <Toaster />
    </I18nProvider>
  );
}
