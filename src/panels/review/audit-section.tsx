import { useCallback, useEffect, useMemo } from 'react';
import { useShallow } from 'zustand/react/shallow';
import { auditFind } from '../../review/audit/find';
import { auditValidate } from '../../review/audit/validate';
import { probe } from '../../store/probing';
import { useWorkspace } from '../../store/workspace';
import { useAnswer } from '../../ui/use-answer';
import { useSettled } from '../../ui/use-settled';
import { patternOf } from '../../workspace/schema';
import { AuditRow } from './audit-row';
import { auditFinding, groupsOf, notesOf, type Group } from './audit-rows';
import { working, type SectionProps } from './section';
import { useTests } from './use-tests';
import './audit.css';

function useAudits() {
  const current = useWorkspace(
    useShallow(({ settings: { engine, mode, find, findFlags, validate, validateFlags, cleanup } }) => ({
      engine,
      // Find rests in Validate mode, so its faults are not held against the workspace.
      find: mode === 'find' ? find : '',
      findFlags,
      validate,
      validateFlags,
      cleanup,
    })),
  );
  const settled = useSettled(current, 200);
  const { answer, isCurrent } = useAnswer(
    useCallback(
      async (signal) => {
        const { engine, cleanup } = settled;
        const [validate, find] = await Promise.all([
          auditValidate(probe, engine, patternOf(settled, 'validate'), signal),
          auditFind(probe, engine, patternOf(settled, 'find'), cleanup, signal),
        ]);
        return { validate, find };
      },
      [settled],
    ),
  );
  return { audits: answer, isCurrent: isCurrent && settled === current };
}

function GroupList({ group: { title, rows, isSettled } }: { group: Group }) {
  return (
    <details open={!isSettled}>
      <summary>
        {title} <span className="muted">{rows.length}</span>
      </summary>
      <ul aria-label={title}>
        {rows.map((row) => (
          <AuditRow key={row.role + row.kind} row={row} />
        ))}
      </ul>
    </details>
  );
}

export function AuditSection({ onFinding }: SectionProps) {
  const { audits, isCurrent } = useAudits();
  const tests = useTests();
  const groups = useMemo(() => (audits ? groupsOf(audits, tests) : []), [audits, tests]);
  useEffect(
    () => onFinding(audits && isCurrent ? auditFinding(audits, groups) : working),
    [onFinding, audits, isCurrent, groups],
  );
  const body = useMemo(() => groups.map((group) => <GroupList key={group.title} group={group} />), [groups]);

  if (!audits) return <p className="muted">Trying generated URLs…</p>;
  return (
    <div className={`audit ${isCurrent ? '' : 'stale'}`} tabIndex={-1} inert={!isCurrent}>
      {body}
      <p className="muted">
        {notesOf(audits).join(' ') || 'A pattern for URLs is tried here on generated URLs and near misses.'}
      </p>
    </div>
  );
}
