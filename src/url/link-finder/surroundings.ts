import { matchesAt } from './characters';

// Bounded, so that a line full of links is still read in linear time.
const LOOK_BACK = 120;

const ENDS_A_PHRASE = /[A-Za-z\d./!?)\]]/;

/** Whether a quote or emphasis mark was opened before the link, on its line, and is still open. */
export function isOpenBefore(text: string, linkStart: number, mark: string): boolean {
  const limit = Math.max(0, linkStart - LOOK_BACK);
  for (let at = linkStart - 1; at >= limit && text[at] !== '\n'; at--) {
    if (text[at] !== mark) continue;
    if (at === linkStart - 1) return true;
    if (text[at + 1] === ' ') return false;
    while (at > limit && text[at - 1] === mark) at--;
    return !ENDS_A_PHRASE.test(text.charAt(at - 1));
  }
  return false;
}

/** What stands before a link that markup holds whole, by the character that closes it. */
const OPENERS: Record<string, RegExp> = {
  ')': /(?<=\]\()/y,
  '>': /(?<=<)/y,
  '"': /(?<=(?:\w=|": ?)")/y,
  "'": /(?<=\w=')/y,
};

/** Whether `start…end` is all of a Markdown target, an attribute or a JSON value, where no sentence ends. */
export function isDelimited(text: string, start: number, end: number): boolean {
  const opener = OPENERS[text.charAt(end)];
  return opener !== undefined && matchesAt(opener, text, start);
}
