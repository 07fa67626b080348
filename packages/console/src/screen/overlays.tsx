import type { Inspection } from '../panels/inspector.tsx';
import type { Mark } from './stream.ts';

const percent = (part: number, whole: number): string => `${(100 * part) / whole}%`;

/** The inspector's elements, over the picture. Touches pass through. */
export function Boxes({ inspection: { found, pointed } }: { inspection: Inspection }) {
  if (!found.screen) return null;
  const { width, height, elements, text } = found.screen;
  const named = new Set(text.split('\n').map(idOfLine));
  return (
    <div class="boxes" aria-hidden="true">
      {elements
        .filter(({ id }) => named.has(id))
        .map(({ id, active, bounds: [left, top, right, bottom] }) => (
          <div
            key={id}
            data-active={active}
            data-pointed={id === pointed}
            style={{
              left: percent(left, width),
              top: percent(top, height),
              width: percent(right - left, width),
              height: percent(bottom - top, height),
            }}
          >
            <span>{id}</span>
          </div>
        ))}
    </div>
  );
}

/** Both text formats start an element's line with its id. */
export const idOfLine = (line: string): number => Number(/^\s*(\d+) /.exec(line)?.[1]);

/** Where an agent's fingers landed. Each fades by itself. */
export function Marks({ marks, width, height }: { marks: Mark[]; width: number; height: number }) {
  return (
    <svg class="marks" viewBox={`0 0 ${width} ${height}`} aria-hidden="true">
      {marks.map(({ id, points }) => (
        <g key={id}>
          <polyline points={points.join(' ')} />
          <circle cx={points.at(-1)?.[0]} cy={points.at(-1)?.[1]} r={Math.min(width, height) / 18} />
        </g>
      ))}
    </svg>
  );
}
