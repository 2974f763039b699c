import type { FoundMatch } from '../../engines/trial';
import { inlineCode, type Line, type Quote } from '../../export/markdown';
import { engineIds, engineNames, roleNames, type EngineId } from '../../pattern/pattern';
import type { Tests } from '../../review/audit/standing';
import { generatedTexts } from '../../review/audit/urls';
import type { Compared, Comparison, Difference, EngineRun } from '../../review/engine-differences';
import { tellingTexts } from '../../review/telling-texts';
import { plural } from '../../ui/count';
import { patternless, working, type Finding } from './section';

const mostListed = 10;

/** Each holds a character that the engines' classes, anchors or case folding read differently. */
const telling = [
  'https://example.com/docs\n',
  'https://example.com/a\u00a0b',
  'https://example.com/😀',
  'https://example.com:٨٠/',
  'abc',
  'abc\n',
  'abc\r',
  'café',
  '123',
  '١٢٣',
];

export function portabilityTexts(
  { home, pattern, task }: Omit<Comparison, 'texts'>,
  { mustAccept, mustReject, findTests }: Tests,
): string[] {
  const tests = task === 'find' ? findTests.map(({ text }) => text) : [...mustAccept, ...mustReject];
  return [...new Set([...tests, ...generatedTexts, ...telling, ...tellingTexts(home, pattern)])];
}

/** One pattern in the three engines. */
export interface PatternPortability {
  isWorking: boolean;
  refusing: EngineId[];
  untried: EngineId[];
  isStopped: boolean;
  differences: number;
  lines: Line[];
}

const listOf = (engines: EngineId[]) =>
  new Intl.ListFormat('en').format(engines.map((id) => engineNames[id]));

/** The engines often differ on a character that would not show, so it is written as an escape. */
const visibleCode = (text: string) =>
  inlineCode(text.replace(/(?! )[\p{Z}\p{Cf}]/gu, (hidden) => `\\u{${hidden.codePointAt(0)?.toString(16)}}`));

function lineOf({ index, matches, cause }: Difference, { task, texts }: Comparison): Quote {
  const text = texts[index] ?? '';
  const quoted = ({ start, end }: { start: number; end: number }) => visibleCode(text.slice(start, end));
  const groupsOf = ({ groups }: FoundMatch) =>
    groups.length > 0
      ? ` (groups ${groups.map((group) => (group ? quoted(group) : 'unset')).join(', ')})`
      : '';
  const answers = engineIds.flatMap((engine) => {
    const found = matches[engine];
    if (!found) return [];
    const answer =
      task === 'find'
        ? `finds ${found.map((match) => quoted(match) + groupsOf(match)).join(', ') || 'nothing there'}`
        : found[0]
          ? `accepts${groupsOf(found[0])}`
          : 'rejects';
    return `${engineNames[engine]} ${answer}`;
  });
  return { test: text, line: `  - ${visibleCode(text)}: ${answers.join('; ')}.${cause ? ` ${cause}` : ''}` };
}

export function portabilityOf(
  { comparison, runs, differences }: Compared,
  isPythonWanted: boolean,
): PatternPortability {
  const having = (status: EngineRun['status']) =>
    engineIds.filter((engine) => runs[engine]?.status === status);
  const [compiling, refusing] = [having('ran'), having('invalid')];
  const untried = engineIds.filter((engine) => !compiling.includes(engine) && !refusing.includes(engine));
  const ran = Object.values(runs).filter((run) => run?.status === 'ran');
  const isStopped = ran.some(({ trials }) => trials.some(({ status }) => status !== 'done'));
  const sentences = [
    compiling.length > 0 && `Compiles in ${listOf(compiling)}.`,
    ...ran.map(
      ({ engine, respelled }) =>
        respelled && `${engineNames[engine]} spells it ${inlineCode(respelled.source)}.`,
    ),
    ...Object.values(runs).map(
      (run) =>
        run?.status === 'invalid' && `${engineNames[run.engine]} refuses it: ${inlineCode(run.message)}`,
    ),
    untried.length > 0 && `Not tried in ${listOf(untried)}.`,
    ran.length > 1 &&
      `${plural(differences.length, 'difference')} on ${comparison.texts.length} tests and examples.`,
    isStopped && 'Some runs were stopped, and are undecided.',
  ];
  return {
    isWorking: engineIds.some((engine) => !runs[engine] && (engine !== 'python' || isPythonWanted)),
    refusing,
    untried,
    isStopped,
    differences: differences.length,
    lines: [
      `- ${roleNames[comparison.task]}: ${sentences.filter(Boolean).join(' ')}`,
      ...differences.slice(0, mostListed).map((difference) => lineOf(difference, comparison)),
      ...(differences.length > mostListed ? [`  - And ${differences.length - mostListed} more.`] : []),
    ],
  };
}

export function portabilityFinding(patterns: PatternPortability[], isCurrent: boolean): Finding {
  const lines = patterns.flatMap((each) => each.lines);
  const finding = (severity: Finding['severity'], headline: string) => ({ severity, headline, lines });
  if (!isCurrent || patterns.some(({ isWorking }) => isWorking)) return working;
  if (patterns.length === 0) return patternless;

  const among = (key: 'refusing' | 'untried') =>
    engineIds.filter((engine) => patterns.some((each) => each[key].includes(engine)));
  const [refusing, untried] = [among('refusing'), among('untried')];
  const differences = patterns.reduce((sum, each) => sum + each.differences, 0);
  const gap = untried.length > 0 ? `; ${listOf(untried)} not tried` : '';
  if (refusing.length > 0) return finding('noted', `Does not compile in ${listOf(refusing)}${gap}`);
  if (differences > 0) return finding('noted', plural(differences, 'difference') + gap);
  if (patterns.some(({ isStopped }) => isStopped)) return finding('undecided', `Partly undecided${gap}`);
  return finding(gap ? 'undecided' : 'fine', `No difference found${gap}`);
}
