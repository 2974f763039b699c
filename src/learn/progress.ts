import * as v from 'valibot';
import { readVersioned } from '../workspace/file';
import { formatVersion, type Workspace } from '../workspace/schema';

export interface LessonProgress {
  isDone: boolean;
  /** How many hints were asked for. One more than there are shows the solution. */
  hints: number;
  /** The playground as the learner left it. */
  workspace: Workspace | null;
}

export const noProgress: LessonProgress = { isDone: false, hints: 0, workspace: null };

const storedSchema = v.pipe(
  v.string(),
  v.parseJson(),
  v.looseObject({ isDone: v.boolean(), hints: v.number() }),
);

export function writeProgress(progress: LessonProgress): string {
  return JSON.stringify({ matchbook: formatVersion, ...progress });
}

export function readProgress(stored: string | null): LessonProgress {
  const { success, output } = v.safeParse(storedSchema, stored);
  if (!success) return noProgress;
  const reading = readVersioned(output);
  return { isDone: output.isDone, hints: output.hints, workspace: reading.ok ? reading.workspace : null };
}
