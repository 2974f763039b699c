import type { ReactNode } from 'react';
import { CopyButton } from '../../ui/copy-button';
import { VisibleText } from '../../ui/visible-text';

interface Props {
  label: ReactNode;
  /** What to call it on the copy button. */
  what: string;
  value: string;
  /** The value as it is shown, where that is not what is copied. */
  shown?: string;
  /** Drawn in place of the value. */
  children?: ReactNode;
}

export function ValueRow({ label, what, value, shown = value, children }: Props) {
  return (
    <tr>
      <th scope="row">{label}</th>
      <td>
        {children ??
          (value ? (
            <code>
              <VisibleText text={shown} />
            </code>
          ) : (
            <i className="muted">empty</i>
          ))}
      </td>
      <td className="copy-cell">{value && <CopyButton what={what} text={value} />}</td>
    </tr>
  );
}
