import type { PyodideAPI } from 'pyodide';
import { DeadlinePassed } from '../engine';

/** The numbers of one batch, and why it ended: `done`, `more`, `overdue` or Python's error. */
export type Batch = [numbers: Int32Array, ending: string];

type Search = (
  pattern: number,
  text: number,
  position: number,
  afterEmpty: boolean,
  limit: number,
  deadline: number,
) => Batch;

/** matchbook.py. Patterns and texts are keys, positions are code points, and reports are JSON. */
export interface Bridge {
  version: string;
  drop: (key: number) => void;
  keep_pattern: (key: number, source: string, flags: string) => string;
  keep_text: (key: number, text: string | Uint8Array) => number;
  search: Search;
  search_groups: Search;
  accept: (pattern: number, texts: string | Uint8Array, areLines: boolean, deadline: number) => Batch;
  whole_groups: (pattern: number, text: string, deadline: number) => Batch;
  template: (pattern: number, template: string) => string;
  findall_item: (texts: string) => string;
  url: (text: string) => string;
}

const sigint = 2;
const tickMilliseconds = 2;
const encoder = new TextEncoder();

/** Puts this folder's Python files, given by path, where `import` finds them. */
export function installModules(pyodide: PyodideAPI, sources: Record<string, string>): void {
  for (const [path, source] of Object.entries(sources)) pyodide.FS.writeFile(path, source);
}

export function openBridge(pyodide: PyodideAPI): Bridge {
  let nextTick = Infinity;
  // Pyodide only reads and resets element 0, so a getter can stand in for the shared memory that a static
  // page cannot have. This is not documented, which is why Pyodide's version is pinned.
  const ticker = {
    get 0() {
      if (performance.now() < nextTick) return 0;
      nextTick = performance.now() + tickMilliseconds;
      return sigint;
    },
    set 0(_handled) {},
  };
  const python = pyodide.pyimport('matchbook') as Bridge;
  pyodide.setInterruptBuffer(ticker as unknown as Int32Array);

  function watched<Inputs extends unknown[]>(run: (...inputs: Inputs) => Batch) {
    return (...inputs: Inputs) => {
      nextTick = performance.now() + tickMilliseconds;
      try {
        return run(...inputs);
      } finally {
        nextTick = Infinity;
      }
    };
  }

  // Each reading of a function makes a proxy, so each is read once.
  const { version, drop, keep_pattern, keep_text, template, findall_item, url } = python;
  return {
    version,
    drop,
    keep_pattern,
    keep_text,
    template,
    findall_item,
    url,
    search: watched(python.search),
    search_groups: watched(python.search_groups),
    accept: watched(python.accept),
    whole_groups: watched(python.whole_groups),
  };
}

/** UTF-8 crosses many times faster than a string, but cannot carry a lone surrogate. */
export function forTransfer(text: string): string | Uint8Array {
  return text.length > 1000 && text.isWellFormed() ? encoder.encode(text) : text;
}

export function throwIfStopped(ending: string): void {
  if (ending === 'overdue') throw new DeadlinePassed('The match made no progress before its deadline.');
  if (ending !== 'done' && ending !== 'more') throw new Error(ending);
}
