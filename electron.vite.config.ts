import react from '@vitejs/plugin-react';
import { defineConfig } from 'electron-vite';

export default defineConfig({
  main: {
    build: {
      outDir: 'out/electron/main',
      license: { fileName: 'licenses.md' },
      rollupOptions: { input: { index: 'electron/main/index.ts' } },
    },
  },
  preload: {
    build: {
      outDir: 'out/electron/preload',
      // A sandboxed preload can only be CommonJS.
      rollupOptions: {
        input: { index: 'electron/preload/index.ts' },
        output: { format: 'cjs', entryFileNames: '[name].cjs' },
      },
    },
  },
  renderer: {
    root: 'renderer',
    plugins: [react()],
    // The main process puts a fresh nonce here each time that it serves the page.
    html: { cspNonce: '__NONCE__' },
    build: {
      outDir: 'out/electron/renderer',
      minify: true,
      license: { fileName: 'licenses.md' },
      assetsInlineLimit: 0,
      reportCompressedSize: false,
      rollupOptions: { input: { index: 'renderer/index.html' } },
    },
  },
});
