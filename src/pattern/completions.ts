import { classForms, escapesOf, groupFormsOf, propertiesOf, type Offer } from './completions-offers';
import type { EngineId, Pattern } from './pattern';

/** Offers that replace the source from `start` to the cursor. */
export interface Completions {
  start: number;
  offers: Offer[];
}

/** Reads the source as text: a pattern that is being typed seldom has a tree. */
function endsInClass(masked: string, engine: EngineId, flags: string): boolean {
  if (engine === 'javascript' && flags.includes('v'))
    return masked.split('[').length > masked.split(']').length;
  const classes = {
    javascript: /\[[^\]]*(\])?/g,
    python: /\[\^?\]?[^\]]*(\])?/g,
    go: /\[\^?\]?(?:\[:\^?[a-z]+:\]|[^\]])*(\])?/g,
  };
  return [...masked.matchAll(classes[engine])].some(([, closer]) => !closer);
}

/** Blanks each escape, so that what is left is syntax. */
const mask = (source: string) => source.replace(/\\[^]/g, '\\ ');

function referencesOf(engine: EngineId, source: string): Offer[] {
  if (engine === 'go') return [];
  const names = [...mask(source).matchAll(/\(\?P?<([\p{ID_Continue}$]+)>/gu)].map(([, name]) => name);
  return [...new Set(names)].flatMap((name) => {
    const detail = `the same text as group “${name}”`;
    if (engine === 'javascript') return { label: `\\k<${name}>`, detail };
    return [
      { label: `(?P=${name})`, detail },
      { label: `(?(${name})`, detail: `a choice that depends on group “${name}”` },
    ];
  });
}

/** What could finish the token before the cursor. With `isAsked`, there need not be one. */
export function completionsAt(
  engine: EngineId,
  { source, flags }: Pattern,
  cursor: number,
  isAsked = false,
): Completions | null {
  const before = source.slice(0, cursor);
  const masked = mask(before);
  const groupStart = masked.endsWith('(') && isAsked ? cursor - 1 : masked.lastIndexOf('(?');
  const inClass = endsInClass(masked, engine, flags);
  const properties = propertiesOf(engine, flags);
  const escapes = escapesOf(engine, inClass);
  const references = inClass ? [] : referencesOf(engine, source);
  const forms = inClass ? (engine === 'go' ? classForms : []) : groupFormsOf(engine);
  const offers = [...escapes, ...forms, ...references, ...properties];

  const starts = [masked.lastIndexOf('\\'), inClass ? masked.lastIndexOf('[:') : groupStart];
  for (const start of starts.filter((start) => start >= 0)) {
    const typed = before.slice(start);
    const name = /^\\p\{(\w+)$/i.exec(typed)?.[1]?.toLowerCase();
    const fits = ({ label }: Offer) =>
      label !== typed &&
      (label.startsWith(typed) ||
        (name !== undefined &&
          label.startsWith(typed.slice(0, 3)) &&
          label
            .toLowerCase()
            .split(/[{=]/)
            .slice(1)
            .some((word) => word.startsWith(name))));
    // The negated properties would double the list before anyone has asked for one.
    const fitting = offers.filter(fits).filter(({ label }) => typed !== '\\' || !label.startsWith('\\P'));
    if (fitting.length > 0) return { start, offers: fitting };
  }
  return isAsked ? { start: cursor, offers: [...escapes, ...forms, ...references] } : null;
}
