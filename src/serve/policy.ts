/** CodeMirror writes its base styles into the page, and needs a nonce to. On a static page it cannot be a secret. */
export const styleNonce = 'Y29kZW1pcnJvcg';

export const contentSecurityPolicy = [
  "default-src 'self'",
  "script-src 'self' 'wasm-unsafe-eval'",
  `style-src 'self' 'nonce-${styleNonce}'`,
  "object-src 'none'",
  "frame-src 'none'",
  "base-uri 'none'",
  "form-action 'none'",
].join('; ');

/** The page carries the policy itself, but a worker is bound only by the headers of its own script. */
export const securityHeaders = {
  'Content-Security-Policy': contentSecurityPolicy,
  'Referrer-Policy': 'no-referrer',
  'X-Content-Type-Options': 'nosniff',
};
