import { groupColour, roleNames, type PatternRole } from '../../pattern/pattern';
import { masked } from '../../url/parts';
import type { Capture } from '../../worker/protocol';
import { ValueRow } from './value-row';

interface Props {
  pattern: PatternRole;
  captures: Capture[];
  password: string | null | undefined;
}

export function Captures({ pattern, captures, password }: Props) {
  if (captures.length === 0) return null;
  return (
    <table className="values">
      <caption>Groups of the {roleNames[pattern]} pattern</caption>
      <tbody>
        {captures.map(({ name, text }, index) => (
          <ValueRow
            key={index}
            label={
              <span className={`group-label ${groupColour(index + 1)}`}>
                {name ? `${index + 1}: ${name}` : `Group ${index + 1}`}
              </span>
            }
            what={`group ${name ?? index + 1}`}
            value={text ?? ''}
            shown={masked(text ?? '', password)}
          >
            {text === null ? <i className="muted">took no part</i> : undefined}
          </ValueRow>
        ))}
      </tbody>
    </table>
  );
}
