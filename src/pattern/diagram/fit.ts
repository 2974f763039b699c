import type { Tree } from '../tree';
import { layOut } from './layout';
import type { Diagram } from './shapes';

export interface Size {
  width: number;
  height: number;
}

/** The smallest scale at which a diagram's captions can still be read. */
export const readableScale = 0.9;
const scales = [1.2, 1, readableScale, 0.75, 0.6, 0.5, 0.4, 0.3, 0.2, 0.1];

/**
 * The largest layout that shows whole in `view`: a smaller scale leaves room for longer rows.
 * It stops shrinking at `leastScale`, and the rest is then reached by panning.
 */
export function fit(tree: Tree, view: Size, leastScale: number): { diagram: Diagram; scale: number } {
  for (let step = 0; ; step++) {
    const scale = scales[step] ?? 0.05;
    const diagram = layOut(tree, view.width / scale);
    const whole = Math.min(view.width / diagram.width, view.height / diagram.height);
    if (whole >= scale) return { diagram, scale: Math.min(whole, scales[step - 1] ?? scale) };
    if (scale <= leastScale || step === scales.length) return { diagram, scale: Math.max(whole, leastScale) };
  }
}
