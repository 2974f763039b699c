import { engineNames, type EngineId, type PatternProblem } from '../pattern/pattern';

export interface Flag {
  letter: string;
  name: string;
  meaning: string;
}

const common: Flag[] = [
  { letter: 'i', name: 'Ignore case', meaning: 'Upper and lower case letters match each other.' },
  { letter: 'm', name: 'Multiline', meaning: '^ and $ also match at the start and end of each line.' },
  { letter: 's', name: 'Dot all', meaning: 'The dot also matches line ends.' },
];

export const flagsOf: Record<EngineId, Flag[]> = {
  javascript: [
    ...common,
    {
      letter: 'u',
      name: 'Unicode',
      meaning: 'An emoji is one character, \\p{…} works, and escapes are strict.',
    },
    {
      letter: 'v',
      name: 'Unicode sets',
      meaning: 'As u, with && and -- inside classes. Not together with u.',
    },
    { letter: 'y', name: 'Sticky', meaning: 'Each match must start exactly where the last one ended.' },
    {
      letter: 'd',
      name: 'Indices',
      meaning: 'Gives code the positions of groups. The matches are the same.',
    },
    { letter: 'g', name: 'Global', meaning: 'Finds every match. Find always does, with or without it.' },
  ],
  python: [
    ...common,
    { letter: 'x', name: 'Verbose', meaning: 'Spaces and line ends are ignored, and # starts a comment.' },
    { letter: 'a', name: 'ASCII', meaning: '\\w, \\d, \\s and \\b know only ASCII characters.' },
  ],
  go: [
    ...common,
    { letter: 'U', name: 'Ungreedy', meaning: 'Swaps greedy and lazy: x* takes little, x*? takes much.' },
  ],
};

/** The complaint about the first letter that an engine has no flag for. `g` is always accepted. */
export function unknownFlag(letters: string, engine: EngineId): PatternProblem | null {
  const unknown = [...letters].find(
    (letter) => letter !== 'g' && !flagsOf[engine].some((flag) => flag.letter === letter),
  );
  return unknown
    ? { message: `${engineNames[engine]} has no flag “${unknown}”. Turn it off under Flags.`, span: null }
    : null;
}
