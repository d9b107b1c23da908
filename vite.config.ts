import react from '@vitejs/plugin-react';
import { defineConfig } from 'vite';
import { ISOLATION_HEADERS } from './src/base/page-headers.ts';

export default defineConfig({
  // Relative addresses let one build be hosted under any path.
  base: './',
  plugins: [react()],
  // plotly.js expects Node's `global`.
  define: { global: 'globalThis' },
  worker: { format: 'es' },
  // The content security policy forbids fonts in data: addresses.
  build: {
    outDir: 'dist/page',
    assetsInlineLimit: 0,
    chunkSizeWarningLimit: 2000,
    reportCompressedSize: false,
  },
  server: { headers: ISOLATION_HEADERS },
});
