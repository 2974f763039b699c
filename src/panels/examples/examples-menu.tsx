import { examples } from '../../learn/examples';
import { openWorkspace } from '../../store/opening';
import { MenuItem, Popover } from '../../ui/popover';

export function ExamplesMenu() {
  return (
    <Popover role="menu" label="Examples" className="button quiet">
      {examples.map(({ title, summary, workspace }) => (
        <MenuItem
          key={title}
          label={title}
          detail={summary}
          onSelect={() => openWorkspace(workspace, `“${title}”`)}
        />
      ))}
    </Popover>
  );
}
