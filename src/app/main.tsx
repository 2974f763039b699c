import '../ui/theme.css';
import '../ui/controls.css';
import '../ui/editor.css';
import { createRoot } from 'react-dom/client';
import { startingWorkspace } from '../learn/starting';
import { startMatching } from '../store/matching';
import { openLink, openWorkspace } from '../store/opening';
import { useWorkspace } from '../store/workspace';
import { App } from './app';
import { acceptDroppedFiles } from './file-drop';
import { listenForShortcuts } from './shortcuts';
import './layout.css';

async function openAddress() {
  if (location.hash.length > 1) await openLink(location.hash.slice(1));
}

startMatching();
acceptDroppedFiles();
listenForShortcuts();
window.addEventListener('hashchange', () => void openAddress());

await openAddress();
if (useWorkspace.getState().generation === 0) openWorkspace(startingWorkspace, 'the example');
useWorkspace.setState({ isOpening: false });

const root = document.getElementById('root');
if (root) createRoot(root).render(<App />);
