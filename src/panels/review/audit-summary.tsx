import type { MouseEvent } from 'react';
import { roleNames, type PatternRole } from '../../pattern/pattern';
import { plural } from '../../ui/count';
import { noteOn, type Audits, type Row } from './audit-rows';
import { addTests, addVerdictTests, withUndo } from './audit-tests';
import { useTests } from './use-tests';

interface Props {
  role: PatternRole;
  audits: Audits;
  /** The pattern's findings that are not settled. */
  rows: Row[];
}

/** How one pattern did, and what can be done about all of its kinds at once. */
export function AuditSummary({ role, audits, rows }: Props) {
  const { mustAccept, mustReject } = useTests();
  const note = noteOn(role, audits[role]);
  if (!note) return null;
  const untested = rows.filter(({ standing }) => standing === 'open');
  const agreed = role === 'validate' && audits.validate.status === 'audited' ? audits.validate.agreed : [];
  const unkept = agreed.filter(({ text }) => !mustAccept.includes(text) && !mustReject.includes(text));

  const action = (label: string, title: string, message: string, change: () => void) => (
    <button
      className="button small"
      title={title}
      onClick={({ currentTarget }: MouseEvent<HTMLElement>) => {
        // The button is about to go, and the focus must not go with it.
        currentTarget.parentElement?.focus({ preventScroll: true });
        withUndo(message, change);
      }}
    >
      {label}
    </button>
  );
  return (
    <div className="audit-summary" role="group" aria-label={`Kinds of ${roleNames[role]}`} tabIndex={-1}>
      <p>{note}</p>
      {untested.length > 0 &&
        action(
          'Add all as tests',
          'For each finding, add a test that expects the right answer',
          `Added ${plural(untested.length, 'test')}, to fail until the pattern is mended.`,
          () => addTests(untested, 'right'),
        )}
      {rows.length > 0 &&
        action(
          'Mark all intended',
          'For each finding, add a test that expects what the pattern does now',
          `Marked ${plural(rows.length, 'kind')} as intended, with a test for each.`,
          () => addTests(rows, 'present'),
        )}
      {rows.length === 0 &&
        unkept.length > 0 &&
        action(
          'Keep them as tests',
          'For each kind that the pattern gets right, add a test that keeps it so',
          `Added ${plural(unkept.length, 'passing test')}.`,
          () => addVerdictTests(unkept, 'right'),
        )}
    </div>
  );
}
