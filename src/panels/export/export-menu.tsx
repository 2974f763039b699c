import { Square, SquareCheck } from 'lucide-react';
import { useState } from 'react';
import { exportMatches, shortfall } from '../../store/exporting';
import { useResults } from '../../store/results';
import { saveWorkspaceFile } from '../../store/sharing';
import { MenuItem, Popover } from '../../ui/popover';

const formats = [
  ['json', 'Matches as JSON', 'Positions, groups, verdicts and URL parts'],
  ['csv', 'Matches as CSV', 'A column for each group'],
  ['text', 'Matches as text', 'One cleaned-up match a line'],
  ['links', 'Links as text', 'Every link in the text, whatever the patterns are'],
] as const;

export function ExportMenu() {
  const [unique, setUnique] = useState(false);
  const loss = useResults(shortfall);
  return (
    <Popover role="menu" label="Export" className="button quiet">
      {formats.map(([format, label, detail]) => (
        <MenuItem
          key={format}
          label={label}
          detail={format === 'links' && loss ? `Every link whole. With your pattern, ${loss}.` : detail}
          onSelect={() => void exportMatches(format, unique)}
        />
      ))}
      <button
        role="menuitemcheckbox"
        aria-checked={unique}
        className="menu-item inline"
        onClick={() => setUnique(!unique)}
      >
        {unique ? <SquareCheck aria-hidden /> : <Square aria-hidden />}
        Unique lines only, in text files
      </button>
      <hr />
      <MenuItem
        label="Workspace file"
        detail="Text and patterns, to open here again"
        onSelect={() => void saveWorkspaceFile()}
      />
    </Popover>
  );
}
