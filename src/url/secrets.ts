const anyUrl = /:\\?\/\\?\/[^\s"<>]*/g;

const secretSigns = [
  /^:\/\/[^/?#@:]*:[^/?#@]+@/, // user:password@
  /^:\/\/[^/?#@]{16,}@/, // a token in place of a user name
  /[?&#;[][\w.-]{0,40}(?:token|secret|passw(?:or)?d|signature|credential|key|session|sessid|jwt)[\w.\]-]{0,40}=[^&#]/i,
  /[?&#;](?:[\w.-]{0,40}[_.-])?(?:pwd?|pass|sig|auth|authorization|code|sid|otp|ticket|bearer)=[^&#]/i,
  /\beyJ[\w-]{8,200}\.eyJ/, // a JSON Web Token
  /\/(?:webhooks\/\d+|services\/T\w{6,20}\/B\w{6,20})\/[\w-]{16}|\/bot\d{5,15}:[\w-]{20}/, // chat hooks
];

/** Undoes the escaping of a URL inside JSON, or inside another URL's query. */
function unescape(url: string): string {
  return url
    .replaceAll('\\/', '/')
    .replace(/(?:%|\\u00)([2-5][\da-f])/gi, (_, code: string) => String.fromCharCode(parseInt(code, 16)));
}

/** Whether any URL in the text, of any scheme, appears to carry a password or a token. */
export function holdsSecretUrl(text: string): boolean {
  for (const [url] of text.matchAll(anyUrl)) {
    // One run of text can hold several URLs, as a CSV row does.
    const parts = [...new Set([url, unescape(url)])].flatMap((form) => form.split(/(?=:\\?\/\\?\/)/));
    if (parts.some((part) => secretSigns.some((sign) => sign.test(part)))) return true;
  }
  return false;
}
