import type { Plugin } from 'vite';
import { contentSecurityPolicy } from '../serve/policy.ts';

/** Puts the policy into the built page, so that it holds on any static host. The dev server needs a looser one. */
export function pagePolicy(): Plugin {
  return {
    name: 'page-policy',
    transformIndexHtml: (html, { server }) =>
      server
        ? html
        : html.replace(
            /<meta charset.*>/,
            `$&\n    <meta http-equiv="Content-Security-Policy" content="${contentSecurityPolicy}" />`,
          ),
  };
}
