import type { Measured } from '../../review/risk/risk';
import { formatTime } from '../../review/risk/wording';

const [width, height, left, right, top, bottom] = [220, 84, 4, 214, 16, 68];

export function RiskPlot({ risk: { timings, worst } }: { risk: Measured }) {
  // A floor under the scale keeps the clock's noise from looking like a curve.
  const ceiling = Math.max(100, worst.milliseconds);
  const points = timings.map(({ length, milliseconds }) => ({
    x: left + ((right - left) * length) / worst.length,
    y: bottom - ((bottom - top) * milliseconds) / ceiling,
  }));
  return (
    <svg className="risk-plot" role="img" aria-label="Time against length" width={width} height={height}>
      <path d={`M${left} ${top}V${bottom}H${right}`} />
      <polyline points={points.map(({ x, y }) => `${x},${y}`).join(' ')} />
      {points.map(({ x, y }, index) => (
        <circle key={index} cx={x} cy={y} r={2} />
      ))}
      <text x={left} y={top - 5}>
        {formatTime(ceiling)}
        {worst.isStopped && ', stopped'}
      </text>
      <text x={left} y={height - 3}>
        0
      </text>
      <text x={right} y={height - 3} textAnchor="end">
        {worst.length.toLocaleString('en')} characters
      </text>
    </svg>
  );
}
