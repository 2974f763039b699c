import type { ExportFormat } from '../export/matches';
import { roleNames } from '../pattern/pattern';
import { download } from './hand-over';
import { matcher } from './matching';
import { releaseReport } from './news';
import { inform, refuse } from './notices';
import { useResults, type Results } from './results';
import { useWorkspace } from './workspace';

const extensions: Record<ExportFormat, string> = { json: 'json', csv: 'csv', text: 'txt', links: 'txt' };

/** What an export of the matches loses against the links in the text, or null. */
export function shortfall({ report }: Results): string | null {
  const { 'cut-short': cutShort = 0, missed = 0 } = report?.totals.boundaries ?? {};
  const parts = [
    cutShort > 0 && `${cutShort} ${cutShort === 1 ? 'match is' : 'matches are'} cut short`,
    missed > 0 && `${missed} ${missed === 1 ? 'link is' : 'links are'} missed`,
  ];
  return parts.filter(Boolean).join(' and ') || null;
}

export async function exportMatches(format: ExportFormat, unique: boolean): Promise<void> {
  inform('Preparing the export…');
  const outcome = await matcher().ask({ topic: 'export', ask: { format, unique } });
  if (outcome.status === 'failed') return refuse(`The export failed: ${outcome.message}.`);
  if (outcome.status === 'outdated')
    return refuse('Nothing was exported: the results changed first. Export again.');

  releaseReport();
  const results = useResults.getState();
  const { mode } = useWorkspace.getState().settings;
  if (format !== 'links' && results.problems[mode])
    return refuse(`Nothing was exported: the ${roleNames[mode]} pattern has an error.`);
  const { find, validate } = results.report?.stops ?? {};
  const isPartial = format !== 'links' && Boolean(find ?? (format !== 'text' && validate));
  const name = `${format === 'links' ? 'links' : 'matches'}${isPartial ? '-partial' : ''}.${extensions[format]}`;
  download(name, outcome.answer);

  const loss = format === 'links' ? null : shortfall(results);
  if (isPartial) inform(`Saved ${name}. It is partial, because a pattern was stopped.`);
  else if (results.problems.validate && (format === 'json' || format === 'csv'))
    inform(`Saved ${name} without verdicts, because the Validate pattern has an error.`);
  else if (!loss) inform(`Saved ${name}.`);
  else
    inform(`Saved ${name}, but ${loss}.`, {
      label: 'Links as text',
      run: () => void exportMatches('links', unique),
    });
}
