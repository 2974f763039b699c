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
