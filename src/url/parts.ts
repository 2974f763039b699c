export type PartName = 'scheme' | 'user' | 'password' | 'host' | 'port' | 'path' | 'query' | 'fragment';

/** A piece of a URL: a named part, or the punctuation between two. */
export interface Piece {
  name: PartName | null;
  text: string;
}

/** The parser's normalised URL in pieces, which join up to its `href`. */
export function piecesOf(url: URL): Piece[] {
  const hasAuthority = url.href.startsWith('//', url.protocol.length);
  const [beforeHash = ''] = url.href.split('#', 1);
  const pieces: [PartName | null, string | false][] = [
    ['scheme', url.protocol.slice(0, -1)],
    [null, hasAuthority ? '://' : ':'],
    ['user', url.username],
    [null, url.password && ':'],
    ['password', url.password],
    [null, (url.username || url.password) && '@'],
    ['host', url.hostname],
    [null, url.port && ':'],
    ['port', url.port],
    ['path', url.pathname],
    [null, beforeHash.includes('?') && '?'],
    ['query', url.search.slice(1)],
    [null, url.href.includes('#') && '#'],
    ['fragment', url.hash.slice(1)],
  ];
  return pieces.flatMap(([name, text]) => (text ? [{ name, text }] : []));
}
