/** @jsxImportSource react */
import { useEffect } from 'react';
import { TOOL_TITLES } from '../wire.ts';
import type { CallBlock } from './dsh.ts';
import { canDock, show } from './shown.ts';
import { summarize } from './summary.ts';

const OPENERS = ['android_boot', 'android_build_run'];
/** A call that ended longer ago is history, and opens nothing. */
const FRESH_MS = 10_000;

/** Cards are drawn again and again, and a panel that the user has closed must stay so. */
const opened = new Set<string>();

interface Props {
  callId: string;
  toolName: keyof typeof TOOL_TITLES;
  block: CallBlock;
}

/** One line for a call, which unfolds to its result. */
export function Card({ callId, toolName, block }: Props) {
  const { tone, line, place, text } = summarize(block);
  useEffect(() => {
    const fresh = 'kind' in block && !block.isError && Date.now() - block.time < FRESH_MS;
    if (!fresh || !OPENERS.includes(toolName) || opened.has(callId)) return;
    opened.add(callId);
    if (canDock()) show(place);
  });
  return (
    <div className="offstage-card" data-tool={toolName}>
      <details>
        <summary>
          <span className="offstage-dot" data-tone={tone} role="img" aria-label={tone} />
          <b>{TOOL_TITLES[toolName]}</b>
          <span className="offstage-line">{line}</span>
        </summary>
        <pre>{text}</pre>
      </details>
      <button type="button" title="Show the phone in the panel" onClick={() => show(tone === 'failed' ? {} : place)}>
        Show
      </button>
    </div>
  );
}
