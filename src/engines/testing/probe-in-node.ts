import { go } from '../go/engine';
import { javascript } from '../javascript/engine';
import { loadPythonInNode } from './python-in-node';
import { runTrials, type Probe } from '../trial';

/** The real engines, for tests and the conformance run. Nothing here can stop a JavaScript match. */
export const probeInNode: Probe = async (engine, request) =>
  runTrials(engine === 'python' ? (await loadPythonInNode()).engine : { javascript, go }[engine], request);
