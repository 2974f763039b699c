import { piecesOf } from '../../url/parts';
import { ValueRow } from './value-row';

export function UrlAnatomy({ url }: { url: URL }) {
  const pieces = piecesOf(url);
  return (
    <>
      <p className="url-drawing">
        {pieces.map(({ name, text }, index) => (
          <code key={index} className={name ? `url-piece part-${name}` : 'url-joint'} data-name={name}>
            {name === 'password' ? '••••' : text}
          </code>
        ))}
      </p>
      <table className="values" aria-label="Parts">
        <tbody>
          {pieces.map(
            ({ name, text }) =>
              name && (
                <ValueRow key={name} label={name} what={name} value={text}>
                  {name === 'password' ? '••••' : undefined}
                </ValueRow>
              ),
          )}
        </tbody>
      </table>
      {url.search && (
        <table className="values">
          <caption>Query, decoded</caption>
          <tbody>
            {[...url.searchParams].map(([key, value], index) => (
              <ValueRow key={index} label={<code>{key}</code>} what={`the value of ${key}`} value={value} />
            ))}
          </tbody>
        </table>
      )}
    </>
  );
}
