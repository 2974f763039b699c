import { defineConfig } from 'vite';

export default defineConfig({
  publicDir: false,
  logLevel: 'warn',
  // A global install from a git URL loses its dependencies, so the command carries its own.
  ssr: { noExternal: true },
  build: {
    license: { fileName: 'licences.md' },
    ssr: 'src/serve/matchbook.ts',
    outDir: 'bin',
    target: 'node20',
  },
});
