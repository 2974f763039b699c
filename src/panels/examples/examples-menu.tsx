import { lazy } from 'react';
import { Guarded } from '../../ui/guarded';
import { Popover } from '../../ui/popover';

const ExampleItems = lazy(() => import('./example-items'));

export function ExamplesMenu() {
  return (
    <Popover role="menu" label="Examples" className="button quiet">
      <Guarded name="The examples">
        <ExampleItems />
      </Guarded>
    </Popover>
  );
}
