import { TOOL_TITLES } from '../wire.ts';
import { Capsule } from './capsule.tsx';
import { Card } from './card.tsx';
import { switchConversations } from './conversations.ts';
import type { Context } from './dsh.ts';
import { Panel } from './panel.tsx';
import styles from './styles.css' with { type: 'text' };

/** Only what every DSH has: its page does not load while a service named here is absent. */
export const inject = ['slots'];

export function apply(context: Context): void {
  const { slots } = context;
  const seat: (...given: Parameters<typeof slots.register>) => void = (where, view) =>
    slots.inject(where.name, () => slots.register(where, view));
  seat({ name: 'shell.overlay', id: 'offstage' }, Panel);
  seat({ name: 'conversation.input.dock', id: 'offstage' }, Capsule);
  for (const key of Object.keys(TOOL_TITLES)) seat({ name: 'tool.call.toolview', key }, Card);
  context.inject(['sessions'], (inner) => inner.effect(() => switchConversations(inner)));
  context.effect(() => {
    const sheet = document.head.appendChild(Object.assign(document.createElement('style'), { textContent: styles }));
    return () => sheet.remove();
  });
}
