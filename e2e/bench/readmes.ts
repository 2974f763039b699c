import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

const PACKAGES = fileURLToPath(new URL('../../node_modules', import.meta.url));

function markdownFiles(): string[] {
  return readdirSync(PACKAGES, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile() && /\.md$/i.test(entry.name))
    .map((entry) => join(entry.parentPath, entry.name))
    .sort();
}

/**
 * Real Markdown of at most `bytes` in UTF-8, cut between characters: the installed packages' own files in
 * path order, repeated if they run out. The lock file makes it the same text on every run.
 */
export function readmeCollection(bytes: number): string {
  const everything = markdownFiles()
    .map((file) => `${readFileSync(file, 'utf8')}\n`)
    .join('');
  if (everything === '') throw new Error('No Markdown in node_modules: run `npm ci` first.');
  // A streaming decoder holds back a character that the cut has split.
  return new TextDecoder().decode(Buffer.alloc(bytes, everything), { stream: true });
}
