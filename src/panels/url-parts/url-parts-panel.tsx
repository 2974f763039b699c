import { hasUrls, useResults } from '../../store/results';
import { VisibleText } from '../../ui/visible-text';
import type { Selected } from '../../worker/protocol';
import { Captures } from './captures';
import { UrlAnatomy } from './url-anatomy';
import './url-parts-panel.css';

function Candidate({ selected, showsUrls }: { selected: Selected; showsUrls: boolean }) {
  const { candidate, candidateLength } = selected;
  const isWhole = candidate.length === candidateLength;
  const url = showsUrls && isWhole ? URL.parse(candidate) : null;
  if (url) return <UrlAnatomy url={url} />;
  return (
    <>
      <p className="selected-text">
        <code>
          {candidate ? <VisibleText text={candidate.slice(0, 500)} /> : <i className="muted">empty</i>}
        </code>
        {candidateLength > 500 && '…'}
      </p>
      {showsUrls && (
        <p className="muted">
          {isWhole
            ? 'The URL parser refuses this, so it has no parts.'
            : 'This is too long to take apart here.'}
        </p>
      )}
    </>
  );
}

export function UrlPartsPanel() {
  const selected = useResults((results) => results.selected);
  const isCurrent = useResults((results) => results.isSelectedCurrent);
  const showsUrls = useResults(hasUrls);
  return (
    <section className="panel url-parts-panel" aria-label="URL parts" aria-busy={!isCurrent}>
      <div className="toolbar">
        <h2>{showsUrls || !selected ? 'URL parts' : 'Selected match'}</h2>
      </div>
      <div className={`panel-body ${isCurrent ? '' : 'stale'}`} tabIndex={0}>
        {selected ? (
          <>
            <Candidate selected={selected} showsUrls={showsUrls} />
            <Captures pattern="find" captures={selected.captures.find} />
            <Captures pattern="validate" captures={selected.captures.validate} />
          </>
        ) : (
          <p className="empty">Once there is a match, select it to see its parts and groups.</p>
        )}
      </div>
    </section>
  );
}
