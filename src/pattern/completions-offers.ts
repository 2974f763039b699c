import { categories, commonScripts, nameProperty, posixPhrases } from './explain/properties';
import type { EngineId } from './pattern';
import { readsCodePoints } from './syntax/meaning';

export interface Offer {
  /** What is put in. The word `name` in angle brackets is left selected, to be typed over. */
  label: string;
  detail: string;
}

/** An entry without engines is for all three. */
type Table = [label: string, detail: string, ...engines: EngineId[]][];

const characters: Table = [
  ['\\d', 'a digit'],
  ['\\w', 'a word character'],
  ['\\s', 'white space'],
  ['\\D', 'not a digit'],
  ['\\W', 'not a word character'],
  ['\\S', 'not white space'],
  ['\\.', 'a full stop'],
  ['\\\\', 'a backslash'],
  ['\\n', 'a line feed'],
  ['\\r', 'a carriage return'],
  ['\\t', 'a tab'],
];

const positions: Table = [
  ['\\b', 'the edge of a word'],
  ['\\B', 'not at the edge of a word'],
  ['\\A', 'the start of the text', 'python', 'go'],
  ['\\Z', 'the very end of the text', 'python'],
  ['\\z', 'the very end of the text', 'go'],
  ['\\Q', 'plain text, up to \\E', 'go'],
];

const groupForms: Table = [
  ['(?:', 'a group that does not capture'],
  ['(?<name>', 'a named group', 'javascript'],
  ['(?P<name>', 'a named group', 'python', 'go'],
  ['(?=', 'only if followed by', 'javascript', 'python'],
  ['(?!', 'only if not followed by', 'javascript', 'python'],
  ['(?<=', 'only if preceded by', 'javascript', 'python'],
  ['(?<!', 'only if not preceded by', 'javascript', 'python'],
  ['(?>', 'a group that gives nothing back', 'python'],
  ['(?i:', 'a group in which case is ignored'],
  ['(?#', 'a comment', 'python'],
];

function offersOf(table: Table, engine: EngineId): Offer[] {
  return table
    .filter(([, , ...engines]) => engines.length === 0 || engines.includes(engine))
    .map(([label, detail]) => ({ label, detail }));
}

export const escapesOf = (engine: EngineId, inClass: boolean) =>
  offersOf(inClass ? characters : [...characters, ...positions], engine);

export const groupFormsOf = (engine: EngineId) => offersOf(groupForms, engine);

export const classForms = Object.entries(posixPhrases).map(([name, detail]) => ({
  label: `[:${name}:]`,
  detail,
}));

const binaryProperties = [
  'Alphabetic',
  'ASCII',
  'Emoji',
  'Emoji_Presentation',
  'Extended_Pictographic',
  'White_Space',
];

/** Python has none, and JavaScript has them only with u or v. */
export function propertiesOf(engine: EngineId, flags: string): Offer[] {
  if (engine === 'python' || !readsCodePoints(engine, flags)) return [];
  const isGo = engine === 'go';
  const names = [...categories.map(([short]) => short), ...commonScripts, ...(isGo ? [] : binaryProperties)];
  return names.flatMap((name) => {
    const inside = !isGo && commonScripts.includes(name) ? `Script=${name}` : name;
    const detail = nameProperty(null, name);
    return [
      { label: `\\p{${inside}}`, detail },
      { label: `\\P{${inside}}`, detail: `not ${detail}` },
    ];
  });
}
