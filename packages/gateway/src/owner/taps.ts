import { signInUrl } from '../actions/console.ts';
import { newCaller } from '../actions/core/call.ts';
import { runAction } from '../actions/core/run.ts';
import { handoff } from '../actions/modes.ts';
import { logFailure } from '../log.ts';
import type { Companion } from './companion.ts';
import type { Page, Tap } from './messages.ts';

/** Does what the owner asked for in the app. */
export async function onTap(companion: Companion, tap: Tap): Promise<void> {
  const { gateway, phone, takeover } = companion;
  switch (tap.type) {
    case 'stop':
    case 'resume':
      return gateway.companions.setStopped(phone, tap.type === 'stop');
    case 'handoff':
      return sendToBackground(companion);
    case 'accept':
    case 'decline':
      return takeover?.id === tap.subject ? takeover?.[tap.type]() : undefined;
    case 'done':
      return gateway.companions.handBack(phone);
    case 'answer':
      return gateway.questions.answer(tap.subject, tap.answers);
    case 'skip':
      return gateway.questions.cancel(tap.subject ?? '', 'The owner skipped the question.');
    case 'viewing':
      gateway.work.viewed = tap.subject;
      return;
    case 'open': {
      const page = tap.page === 'live' ? await livePage(companion) : gateway.harness.page();
      await companion.channel?.post({ type: 'page', page: tap.page, ...page });
    }
  }
}

async function sendToBackground({ gateway, phone }: Companion): Promise<void> {
  const seat = [...phone.seats.values()].find(({ mode }) => mode === 'foreground');
  if (!seat) return;
  const reply = await runAction(gateway, handoff, { device: phone.serial, display: seat.name }, newCaller('owner'));
  // The owner gets the screen back even where the work cannot go on out of sight.
  if (!reply.success) seat.endForeground(`The owner took the main screen back. ${reply.message}`);
}

async function livePage({ gateway, phone }: Companion): Promise<Page> {
  const seats = [...phone.seats.values()].filter(({ hidden }) => hidden);
  const latest = seats.sort((a, b) => Math.sign((b.hidden?.drivenAt ?? 0) - (a.hidden?.drivenAt ?? 0)) || 0)[0];
  const url = signInUrl(gateway, { device: phone.serial, display: latest?.name });
  const { origin, port } = new URL(url);
  try {
    await phone.transport.lendPort?.(Number(port));
    return { origin, url };
  } catch (error) {
    // Whatever has that port on the phone must not be sent the code.
    logFailure('Opening the live console on the phone')(error);
    return { origin };
  }
}
