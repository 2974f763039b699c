import type { PyodideConfig } from 'pyodide';
import { pyodideBuild, type FileName } from './files';
import { installModules } from './bridge';
import { createPythonEngine, type PythonEngine } from './engine';

const modules = import.meta.glob<string>('./*.py', { query: '?raw', import: 'default', eager: true });
const silenceMilliseconds = 30_000;

/**
 * Downloads and starts Python, in a worker whose script is one folder below the page. After a rejection,
 * retry in a new worker: this one remembers a failed import.
 */
export async function loadPython(onProgress: (fraction: number) => void): Promise<PythonEngine> {
  const { folder, sizes, lockFile } = pyodideBuild;
  const indexURL = new URL(`../${folder}/`, self.location.href).href;
  const total = Object.values(sizes).reduce((sum, size) => sum + size);
  let received = 0;
  const count = (bytes: number) => onProgress(Math.min(1, (received += bytes) / total));

  // The content security policy lets a script run only from its address, so it counts once it is whole.
  async function script<Module>(name: FileName) {
    const module = (await import(/* @vite-ignore */ indexURL + name)) as Module;
    count(sizes[name]);
    return module;
  }

  // Pyodide waits for ever when one of its own downloads fails, so it is handed finished ones.
  const [{ loadPyodide }, runtime, wasm, library] = await Promise.all([
    script<typeof import('pyodide')>('pyodide.js'),
    script<{ default: PyodideConfig['createPyodideModule'] }>('pyodide.asm.js'),
    download(`${indexURL}pyodide.asm.wasm`, sizes['pyodide.asm.wasm'], count),
    download(`${indexURL}python_stdlib.zip`, sizes['python_stdlib.zip'], count),
  ]).catch((cause: unknown) => {
    throw new Error('Python could not be downloaded. Check your connection and try again.', { cause });
  });

  // It has no setting for its WebAssembly's bytes, and can only be given them through `fetch`.
  const realFetch = fetch;
  const downloads = new Map([
    [`${indexURL}pyodide.asm.wasm`, new Response(wasm, { headers: { 'Content-Type': 'application/wasm' } })],
    [`${indexURL}python_stdlib.zip`, new Response(library)],
  ]);
  globalThis.fetch = async (input, init) =>
    (input instanceof URL && downloads.get(input.href)) || realFetch(input, init);
  try {
    // It would also wait for ever on WebAssembly that this browser cannot compile.
    await WebAssembly.compile(wasm);
    const pyodide = await loadPyodide({
      indexURL,
      lockFileContents: lockFile,
      createPyodideModule: runtime.default,
    });
    installModules(pyodide, modules);
    return createPythonEngine(pyodide);
  } catch (cause) {
    throw new Error('Python was downloaded, but could not start in this browser.', { cause });
  } finally {
    globalThis.fetch = realFetch;
  }
}

/** Fails on any other size than the build's, which catches a host that answers with its index page. */
async function download(url: string, size: number, count: (bytes: number) => void) {
  const silence = new AbortController();
  const wait = () => setTimeout(() => silence.abort(), silenceMilliseconds);
  let timer = wait();
  try {
    const response = await fetch(url, { signal: silence.signal });
    if (!response.ok || !response.body) throw new Error(`${url} answered ${response.status}`);
    const reader = response.body.getReader();
    const bytes = new Uint8Array(size);
    let length = 0;
    for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
      clearTimeout(timer);
      timer = wait();
      bytes.set(chunk.value, length);
      length += chunk.value.length;
      count(chunk.value.length);
    }
    if (length !== size) throw new Error(`${url} has ${length} bytes, not ${size}`);
    return bytes;
  } finally {
    clearTimeout(timer);
  }
}
