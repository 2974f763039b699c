import * as v from 'valibot';
import { formatVersion, newerVersion, readWorkspace, type Reading, type Workspace } from './schema';

export const workspaceExtension = '.matchbook';

const envelope = v.object({ matchbook: v.pipe(v.number(), v.minValue(1)), workspace: v.unknown() });

export function writeWorkspaceFile(workspace: Workspace): string {
  return JSON.stringify({ matchbook: formatVersion, workspace }, null, 2) + '\n';
}

export function readWorkspaceFile(json: string): Reading {
  const result = v.safeParse(v.pipe(v.string(), v.parseJson(), envelope), json);
  if (!result.success) return { ok: false, reason: 'it is damaged, or not a Matchbook workspace' };
  return result.output.matchbook > formatVersion ? newerVersion : readWorkspace(result.output.workspace);
}
