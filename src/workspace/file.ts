import * as v from 'valibot';
import { formatVersion, newerVersion, readWorkspace, type Reading, type Workspace } from './schema';

export const workspaceExtension = '.matchbook';

const envelope = v.object({
  matchbook: v.pipe(v.number(), v.minValue(1)),
  workspace: v.nonNullish(v.unknown()),
});

export function writeWorkspaceFile(workspace: Workspace): string {
  return JSON.stringify({ matchbook: formatVersion, workspace }, null, 2) + '\n';
}

/** Reads the envelope that files and drafts share. */
export function readVersioned(data: unknown): Reading {
  if (!v.is(envelope, data)) return { ok: false, reason: 'it is damaged, or not a Matchbook workspace' };
  return data.matchbook > formatVersion ? newerVersion : readWorkspace(data.workspace);
}

export function readWorkspaceFile(json: string): Reading {
  const parsed = v.safeParse(v.pipe(v.string(), v.parseJson()), json);
  return readVersioned(parsed.success ? parsed.output : null);
}
