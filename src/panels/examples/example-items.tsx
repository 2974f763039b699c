import { urlExamples } from '../../learn/examples';
import { openWorkspace } from '../../store/opening';
import { MenuItem } from '../../ui/popover';

export default function ExampleItems() {
  return urlExamples.map(({ summary, workspace }) => (
    <MenuItem
      key={workspace.title}
      label={workspace.title}
      detail={summary}
      onSelect={() => openWorkspace(workspace, `“${workspace.title}”`)}
    />
  ));
}
