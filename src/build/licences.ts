import { readdirSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import type { Plugin } from 'vite';

/** In the build without passing through the bundler: Python, and what the service worker is made of. */
const copiedPackages = [
  'pyodide',
  'idb',
  ...['core', 'expiration', 'precaching', 'routing', 'strategies'].map((part) => `workbox-${part}`),
];

/** What a package's own files leave unsaid. */
const additions: Record<string, string> = {
  pyodide: [
    'Mozilla Public License 2.0: https://mozilla.org/MPL/2.0/. Source: https://github.com/pyodide/pyodide.',
    'It holds CPython, Copyright (c) 2001 Python Software Foundation; All Rights Reserved, under the PSF License',
    'Agreement, and the software that CPython incorporates: https://docs.python.org/3/license.html.',
  ].join('\n'),
  recheck: [
    'It is compiled from Scala, and holds the Scala and Scala.js libraries and circe (Apache License 2.0,',
    'https://www.apache.org/licenses/LICENSE-2.0), and cats, fastparse and sourcecode (MIT License).',
  ].join('\n'),
  tldts:
    'Its data is the Public Suffix List (https://publicsuffix.org/), under the Mozilla Public License 2.0.',
};

function noticeOf(folder: string): string {
  const { name, version, license } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8')) as Record<
    'name' | 'version' | 'license',
    string
  >;
  const files = readdirSync(folder).filter((file) => /^(?:licen[cs]e|notice|copying)/i.test(file));
  const texts = files.map((file) => readFileSync(join(folder, file), 'utf8').trim());
  return [`${name} ${version} (${license})`, ...texts, additions[name]].filter(Boolean).join('\n\n');
}

/** Writes `licences.txt`. Workers are bundled apart from the page, so `collect` goes into their builds too. */
export function licences(): { collect: () => Plugin; write: () => Plugin } {
  const folders = new Set(
    copiedPackages.map((name) => dirname(createRequire(import.meta.url).resolve(`${name}/package.json`))),
  );
  return {
    collect: () => ({
      name: 'collect-licences',
      renderChunk(_, { moduleIds }) {
        for (const id of moduleIds) {
          const [folder] = /^[^\0].*\/node_modules\/(?:@[^/]+\/)?[^/]+/.exec(id) ?? [];
          if (folder) folders.add(folder);
        }
      },
    }),
    write: () => ({
      name: 'write-licences',
      generateBundle() {
        const notices = [...new Set([...folders].map(noticeOf))].sort();
        const source = ['Matchbook includes the following software.', ...notices].join(
          `\n\n${'='.repeat(80)}\n`,
        );
        this.emitFile({ type: 'asset', fileName: 'licences.txt', source: `${source}\n` });
      },
    }),
  };
}
