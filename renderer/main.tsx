import './styles/tokens.css';
import './styles/base.css';
import './styles/controls.css';
import './styles/tabs.css';
import './styles/surfaces.css';
import './styles/code.css';
import './styles/tables.css';
import './styles/overlays.css';
import { QueryClientProvider } from '@tanstack/react-query';
import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { App } from './app/App.tsx';
import { queryClient } from './hub/queries.ts';

createRoot(document.getElementById('root') as HTMLElement).render(
  <StrictMode>
    <QueryClientProvider client={queryClient}>
      <App />
    </QueryClientProvider>
  </StrictMode>,
);
