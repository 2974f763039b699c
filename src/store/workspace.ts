import { create } from 'zustand';
import type { EngineId } from '../pattern/pattern';
import { emptyWorkspace, type Settings } from '../workspace/schema';

/** The file that the text was read from. */
export interface TextFile {
  name: string;
  /** Whether some of its bytes did not decode, until the user accepts that. */
  isGarbled?: boolean;
  /** Kept while the encoding is in doubt, so that it can be read again. A stored draft does not have them. */
  bytes?: File;
  /** The encoding that the user named. */
  encoding?: string;
}

interface WorkspaceState {
  settings: Settings;
  file: TextFile | null;
  /** The engine that the user last switched from, in whose spelling the patterns may still be. */
  previousEngine: EngineId | null;
  /** True while a link or a file is being read: the results on show are about to be replaced. */
  isOpening: boolean;
  /** Goes up whenever another workspace is put in place. */
  generation: number;
}

const { text: _, ...emptySettings } = emptyWorkspace;

export const useWorkspace = create<WorkspaceState>(() => ({
  settings: emptySettings,
  file: null,
  previousEngine: null,
  isOpening: true,
  generation: 0,
}));

export function useSetting<Key extends keyof Settings>(key: Key): Settings[Key] {
  return useWorkspace((state) => state.settings[key]);
}

export function changeSettings(changes: Partial<Settings>): void {
  useWorkspace.setState(({ settings }) => ({ settings: { ...settings, ...changes } }));
}

export function switchEngine(engine: EngineId): void {
  useWorkspace.setState(({ settings }) => ({
    settings: { ...settings, engine },
    previousEngine: settings.engine,
  }));
}
