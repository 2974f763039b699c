const urlOpening = /^(?:https?:|[a-z][a-z\d+.-]{0,31}:\/\/)/i;

/** The parser skips leading spaces and control characters, and tabs and newlines anywhere. */
const httpOpening = /^[\0- ]*h[\t\n\r]*t[\t\n\r]*t/i;

/** Whether a reader would take this for an attempt at a URL. */
export function looksLikeUrl(candidate: string): boolean {
  return urlOpening.test(candidate);
}

export function isHttp(url: URL): boolean {
  return url.protocol === 'http:' || url.protocol === 'https:';
}

/** The parser's verdict: an http(s) URL with a host. `URL` refuses http(s) without a host by itself. */
export function isHttpUrl(candidate: string): boolean {
  const url = httpOpening.test(candidate) ? URL.parse(candidate) : null;
  return url !== null && isHttp(url);
}
