import { deflateRawSync } from 'node:zlib';

/** The hash of a version 1 link, made without the page's own codec. */
export function versionedLink(content: object): string {
  return `#v1.${deflateRawSync(JSON.stringify(content)).toString('base64url')}`;
}
