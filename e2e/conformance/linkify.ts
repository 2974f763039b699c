import { LinkifyIt } from 'linkify-it';

const linkify = new LinkifyIt({ urlAuth: true });

/** The http(s) links that linkify-it sees, as typed: the yardstick for the link finder. */
export function linkifyLinks(text: string): string[] {
  return (linkify.match(text) ?? []).filter(({ schema }) => /^https?:$/i.test(schema)).map(({ raw }) => raw);
}
