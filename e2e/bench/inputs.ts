import { megabyte } from '../../src/workspace/limits';
import { readmeCollection } from './readmes';

/** A URL that stands first and last in every input, for the timed edits to work on. */
export const landmark = 'https://bench.example/left,right';
export const landmarkLine = `${landmark} here`;

/** An access log in the combined format, the same on every run. Each line has one URL, its referrer. */
function accessLog(bytes: number): string {
  let seed = 1;
  const below = (limit: number) => (seed = (seed * 48_271) % 2_147_483_647) % limit;
  const oneOf = (...choices: string[]) => choices[below(choices.length)] ?? '';
  const path = () => `/${oneOf('docs', 'api/v2/items', 'blog/2024', 'static/img')}/${below(100_000)}`;
  const lines = [];
  for (let length = 0; length < bytes;) {
    const client = `10.${below(256)}.${below(256)}.${below(256)}`;
    const host = oneOf('example.com', 'www.example.org', 'shop.example.net', 'staging.example.com:8080');
    const query = oneOf('', '', `?page=${below(50)}`, `?q=regex&ids=${below(999)},${below(999)}`);
    const request = `"${oneOf('GET', 'GET', 'POST')} ${path()} HTTP/1.1" ${oneOf('200', '200', '304', '404')}`;
    const time = `[12/Mar/2024:10:${10 + below(50)}:${10 + below(50)} +0000]`;
    const line = `${client} - - ${time} ${request} ${below(90_000)} "https://${host}${path()}${query}" "Mozilla/5.0 (X11; Linux x86_64)"\n`;
    lines.push(line);
    length += line.length;
  }
  return lines.join('');
}

const kinds = {
  log: accessLog,
  READMEs: readmeCollection,
  'one-line log': (bytes: number) => accessLog(bytes).replaceAll('\n', ' '),
};

export interface Input {
  kind: keyof typeof kinds;
  megabytes: number;
}

export function nameOf({ kind, megabytes }: Input): string {
  return `${megabytes < 1 ? `${megabytes * 1000} KB` : `${megabytes} MB`} ${kind}`;
}

export function textOf({ kind, megabytes }: Input): string {
  const gap = kind === 'one-line log' ? ' ' : '\n';
  return [landmarkLine, kinds[kind](megabytes * megabyte), landmarkLine].join(gap);
}
