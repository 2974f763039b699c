import { useEffect, useMemo, useRef, type PointerEvent } from 'react';
import { regionAt, regionsFor } from '../../pattern/diagram/regions';
import type { Diagram } from '../../pattern/diagram/shapes';
import type { PatternRole } from '../../pattern/pattern';
import { point, usePointed } from '../../store/pointing';
import { Drawing } from './drawing';

interface Props {
  diagram: Diagram;
  scale: number;
  role: PatternRole;
  /** False while the diagram lags behind the pattern, when its spans mean nothing. */
  isCurrent: boolean;
}

/** The diagram, linked both ways to whatever else shows the pattern. */
export function Railroad({ diagram, scale, role, isCurrent }: Props) {
  const span = usePointed(({ pointed }) => (isCurrent && pointed?.role === role ? pointed.span : null));
  const lit = useMemo(() => (span ? regionsFor(diagram, span) : []), [diagram, span]);
  const svg = useRef<SVGSVGElement>(null);
  const isPointing = useRef(false);

  function pointAt({ currentTarget, clientX, clientY }: PointerEvent) {
    const { x, y } = currentTarget.getBoundingClientRect();
    const region = isCurrent ? regionAt(diagram, [(clientX - x) / scale, (clientY - y) / scale]) : undefined;
    isPointing.current = true;
    point(region ? { role, span: region.span, group: region.group } : null);
  }

  function stopPointing() {
    if (isPointing.current) point(null);
    isPointing.current = false;
  }
  useEffect(() => stopPointing, [diagram]);

  // Only the diagram's own view moves: scrollIntoView would also move the page from under the pointer.
  useEffect(() => {
    const [mark, view] = [svg.current?.querySelector('.rail-lit'), svg.current?.parentElement];
    if (!mark || !view || isPointing.current) return;
    const [inner, outer] = [mark.getBoundingClientRect(), view.getBoundingClientRect()];
    view.scrollBy(
      Math.min(inner.left - outer.left, Math.max(0, inner.right - outer.right)),
      Math.min(inner.top - outer.top, Math.max(0, inner.bottom - outer.bottom)),
    );
  }, [lit]);

  return (
    <svg
      ref={svg}
      role="img"
      aria-label="Railroad diagram"
      viewBox={`0 0 ${diagram.width} ${diagram.height}`}
      width={diagram.width * scale}
      height={diagram.height * scale}
      onPointerMove={pointAt}
      onPointerDown={pointAt}
      onPointerLeave={({ pointerType }) => pointerType !== 'touch' && stopPointing()}
      onPointerCancel={stopPointing}
    >
      <Drawing diagram={diagram} />
      {lit.map(({ x, y, width, height }, index) => (
        <rect
          key={index}
          className="rail-lit"
          x={x - 2}
          y={y - 2}
          width={width + 4}
          height={height + 4}
          rx={7}
        />
      ))}
    </svg>
  );
}
