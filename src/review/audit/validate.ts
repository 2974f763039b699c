import type { Probe } from '../../engines/trial';
import type { EngineId, Pattern } from '../../pattern/pattern';
import { isAboutUrls } from '../../url/boundaries';
import { parserVerdict } from '../../url/reasons';
import { isUrl } from '../../url/verdict';
import { sortKinds, tryTexts, type Audit } from './kinds';
import { nearMisses, plainUrls, urlKinds, urlOf } from './urls';

/** A string on which the Validate pattern and the URL parser disagree. */
export interface ValidateExample {
  text: string;
  /** The parser's verdict. The pattern's is the opposite. */
  isUrl: boolean;
}

/** A pattern that takes URLs only because it takes nearly anything takes one of these too. */
const decoys = ['hello', 'Some plain words, on 2027-01-02.', 'notes/2027/Report:final.txt', 'me@example.com'];

/** The kinds of real URL that a Validate pattern rejects, and the kinds of non-URL that it accepts. */
export async function auditValidate(
  probe: Probe,
  engine: EngineId,
  pattern: Pattern,
  signal?: AbortSignal,
): Promise<Audit<ValidateExample>> {
  const run = (texts: string[]) => tryTexts(probe, engine, { pattern, task: 'validate', texts }, signal);
  const firstTexts = [...plainUrls.map((parts) => urlOf(parts)), ...decoys];
  const first = await run(firstTexts);
  if (!(first instanceof Map)) return first;
  const accepts = (text: string) => Boolean(first.get(text)?.matches.length);
  const plain = plainUrls.find((parts) => accepts(urlOf(parts)));
  if (!isAboutUrls(pattern.source, 0, 0) && (!plain || decoys.some(accepts)))
    return { status: 'not-about-urls' };
  if (!plain) return { status: first.size < firstTexts.length ? 'stopped' : 'too-narrow' };

  const kinds = [...urlKinds(plain), ...nearMisses(plain)].map((kind) => ({
    ...kind,
    texts: kind.changes.map((change) => urlOf(plain, change)),
  }));
  const trials = await run(kinds.flatMap(({ texts }) => texts));
  if (!(trials instanceof Map)) return trials;

  function outcomeOf(text: string, trial: { matches: unknown[] } | undefined) {
    if (!trial) return 'undecided';
    const verdict = parserVerdict(text);
    // A string that the parser has to mend may fairly be taken or left.
    if (verdict.kind === 'repaired' || trial.matches.length > 0 === isUrl(verdict)) return 'right';
    return { text, isUrl: isUrl(verdict) };
  }
  return sortKinds<ValidateExample>(
    kinds.map((kind) => ({ ...kind, outcomes: kind.texts.map((text) => outcomeOf(text, trials.get(text))) })),
  );
}
