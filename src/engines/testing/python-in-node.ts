import { readdirSync, readFileSync } from 'node:fs';
import { loadPyodide, type PyodideAPI } from 'pyodide';
import { installModules } from '../python/bridge';
import { createPythonEngine, type PythonEngine } from '../python/engine';

let loading: ReturnType<typeof loadPythonInNode> | undefined;

/** The page's Python engine for tests and the conformance run, started once in each process. */
export function loadPythonInNode(): Promise<{ engine: PythonEngine; pyodide: PyodideAPI }> {
  return (loading ??= loadPyodide().then((pyodide) => {
    const folder = new URL('../python/', import.meta.url);
    const names = readdirSync(folder).filter((name) => name.endsWith('.py'));
    const read = (name: string) => [name, readFileSync(new URL(name, folder), 'utf8')] as const;
    installModules(pyodide, Object.fromEntries(names.map(read)));
    return { engine: createPythonEngine(pyodide), pyodide };
  }));
}
