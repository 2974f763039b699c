import { VisibleText } from '../../ui/visible-text';
import { asTyped } from '../../url/as-typed';
import { masked } from '../../url/parts';
import type { Selected } from '../../worker/protocol';
import { Captures } from './captures';
import { UrlAnatomy } from './url-anatomy';

/** The selected candidate: its parts where it is a URL, and what the groups captured. */
export default function Candidate({ selected, showsUrls }: { selected: Selected; showsUrls: boolean }) {
  const { candidate, candidateLength, captures } = selected;
  const isWhole = candidate.length === candidateLength;
  const url = showsUrls && isWhole && selected.parser.kind !== 'not-a-url' ? URL.parse(candidate) : null;
  const password = showsUrls ? asTyped(candidate)?.password : null;
  return (
    <>
      {url ? (
        <UrlAnatomy url={url} selected={selected} />
      ) : (
        <p className="selected-text">
          <code>
            {candidate ? (
              <VisibleText text={masked(candidate, password).slice(0, 500)} />
            ) : (
              <i className="muted">empty</i>
            )}
          </code>
          {candidateLength > 500 && '…'}
        </p>
      )}
      {showsUrls && !url && (
        <p className="muted">
          {isWhole
            ? `This has no parts. ${selected.parser.reasons[0]?.detail ?? ''}`
            : 'This is too long to take apart here.'}
        </p>
      )}
      <Captures pattern="find" captures={captures.find} password={password} />
      <Captures pattern="validate" captures={captures.validate} password={password} />
    </>
  );
}
