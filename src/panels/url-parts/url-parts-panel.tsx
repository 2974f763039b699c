import { hasUrls, useResults } from '../../store/results';
import { Candidate } from './candidate';
import './url-parts-panel.css';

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
          <Candidate selected={selected} showsUrls={showsUrls} />
        ) : (
          <p className="empty">Once there is a match, select it to see its parts and groups.</p>
        )}
      </div>
    </section>
  );
}
