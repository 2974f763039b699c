import { defineConfig } from 'vite';

export default defineConfig({
  publicDir: false,
  logLevel: 'warn',
  build: { ssr: 'src/serve/matchbook.ts', outDir: 'bin', target: 'node20' },
});
