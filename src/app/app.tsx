import { NotePanel } from '../panels/note/note-panel';
import { Notices } from '../panels/notices/notices';
import { PatternsPanel } from '../panels/patterns/patterns-panel';
import { TextPanel } from '../panels/text/text-panel';
import { UrlPartsPanel } from '../panels/url-parts/url-parts-panel';
import { VerdictsPanel } from '../panels/verdicts/verdicts-panel';
import { Header } from './header';

export function App() {
  return (
    <>
      <Header />
      <main className="layout">
        <div className="column">
          <NotePanel />
          <TextPanel />
        </div>
        <div className="column side">
          <PatternsPanel />
          <VerdictsPanel />
          <UrlPartsPanel />
        </div>
      </main>
      <Notices />
    </>
  );
}
