import react from '@vitejs/plugin-react';
import { defineConfig } from 'vitest/config';
import { pyodideFiles } from './src/engines/python/vite-plugin';

export default defineConfig({
  // Relative addresses let dist/ work under any sub-path.
  base: './',
  plugins: [react(), pyodideFiles()],
  worker: { format: 'es' },
  build: { target: 'es2023', chunkSizeWarningLimit: 800 },
  test: { include: ['src/**/*.test.ts'], testTimeout: 60_000 },
});
