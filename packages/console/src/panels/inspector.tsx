import { ScanSearch } from 'lucide';
import { useState } from 'preact/hooks';
import { useChoice } from '../hooks.ts';
import type { Inspected, Trouble } from '../protocol.ts';
import { idOfLine } from '../screen/overlays.tsx';
import { Notice, Segments } from '../widgets.tsx';

const FORMATS = { compact: 'Compact (MCP)', flat: 'Flat (REST)' };

export type Inspection = ReturnType<typeof useInspection>;

/** What the picture and the panel share: the stream reports, and the panel points. */
export function useInspection() {
  const [found, report] = useState<{ screen?: Inspected; trouble?: Trouble }>({});
  const [pointed, point] = useState(Number.NaN);
  return { format: useChoice('format', FORMATS), found, report, pointed, point };
}

export function Inspector({ inspection, oneDisplay }: { inspection: Inspection; oneDisplay: boolean }) {
  const { format, found, point } = inspection;
  if (found.trouble) return <Notice shape={ScanSearch} title={found.trouble.message} text={found.trouble.hint} />;
  const waiting = oneDisplay ? 'The text comes with the picture.' : 'Pick one display to see its text.';
  return (
    <div class="inspector">
      <div class="heading">
        <h2>What the agent reads</h2>
        <Segments label="Format" {...format} />
      </div>
      {found.screen ? (
        // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, which a keyboard must be able to do
        <pre tabIndex={0} onPointerLeave={() => point(Number.NaN)}>
          {found.screen.text.split(/(?<=\n)/).map((line, at) => {
            const [, indent, id = '', rest = line] = /^(\s*)(\d+)( .*)$/s.exec(line) ?? [];
            return (
              <span key={at} onPointerEnter={() => point(idOfLine(line))}>
                {indent}
                <b>{id}</b>
                {rest}
              </span>
            );
          })}
        </pre>
      ) : (
        <Notice shape={ScanSearch} title="Nothing is read yet" text={waiting} />
      )}
    </div>
  );
}
