import { inlineCode, markdownLink } from '../../export/markdown';
import { engineNames, roleNames } from '../../pattern/pattern';
import { writeLink } from '../../workspace/link';
import { patternOf, type Settings } from '../../workspace/schema';
import { severities, type Finding } from './section';

export function worstFirst<Item>(
  items: Item[],
  findingOf: (item: Item) => Pick<Finding, 'severity'>,
): Item[] {
  const rank = (item: Item) => severities.indexOf(findingOf(item).severity);
  return items.toSorted((a, b) => rank(a) - rank(b));
}

/** The review for a pull request. Its link holds the patterns and tests, but no text, title or note. */
export async function reportOf(
  findings: (Finding & { title: string })[],
  settings: Settings,
  page: string,
): Promise<string> {
  const link = await writeLink(page, { ...settings, text: '', title: '', note: '' });
  const patterns = (['find', 'validate'] as const).flatMap((role) => {
    const { source, flags } = patternOf(settings, role);
    if (source === '') return [];
    const cleanup = role === 'find' ? `, clean-up ${settings.cleanup}` : '';
    return `- ${roleNames[role]}: ${inlineCode(source)}${flags && `, flags ${inlineCode(flags)}`}${cleanup}`;
  });
  const parts = worstFirst(findings, (finding) => finding).flatMap(
    ({ title, severity, headline, markdown }) => {
      if (severity === 'idle') return [];
      if (severity === 'working') return [`### ${title}`, 'Not finished when this report was copied.'];
      return [`### ${title}: ${headline}`, markdown];
    },
  );
  const paragraphs = [
    `## Pattern review (${engineNames[settings.engine]})`,
    patterns.join('\n'),
    ...parts,
    link
      ? markdownLink('Open the patterns and tests in Matchbook', link)
      : 'The tests are too large for a link.',
  ];
  return `${paragraphs.filter(Boolean).join('\n\n')}\n`;
}
