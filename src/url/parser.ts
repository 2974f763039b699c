const urlOpening = /^(?:https?:|[a-z][a-z\d+.-]{0,31}:\/\/)/i;

/** The parser skips leading spaces and control characters, and tabs and newlines anywhere. */
const httpScheme = /^[\0- ]*h[\t\n\r]*t[\t\n\r]*t[\t\n\r]*p[\t\n\r]*(?:s[\t\n\r]*)?:/i;

/** Whether a reader would take this for an attempt at a URL. */
export function looksLikeUrl(candidate: string): boolean {
  return urlOpening.test(candidate);
}

export function isHttp(url: URL): boolean {
  return url.protocol === 'http:' || url.protocol === 'https:';
}

/** The parser's verdict: an http(s) URL with a host. `URL` refuses http(s) without a host by itself. */
export function isHttpUrl(candidate: string): boolean {
  return httpScheme.test(candidate) && URL.parse(candidate) !== null;
}

/** In printable ASCII, nothing after the authority can make the parser refuse a URL. */
const plainAuthority = /^https?:\/\/[\w.:-]+\/(?=[!-~]*$)/;
const mostAuthorities = 10_000;

/** `isHttpUrl` for many candidates, which asks the parser once for all the plain ones that share an authority. */
export function isHttpUrlRemembering(): (candidate: string) => boolean {
  const known = new Map<string, boolean>();
  return (candidate) => {
    const authority = plainAuthority.exec(candidate)?.[0];
    let verdict = authority === undefined ? undefined : known.get(authority);
    if (verdict !== undefined) return verdict;
    verdict = isHttpUrl(candidate);
    if (authority !== undefined && known.size < mostAuthorities) known.set(authority, verdict);
    return verdict;
  };
}
