/** What the tools that touch the screen share. Once input has landed, nothing here throws: the model would repeat it. */
import { z } from 'zod';
import { type Reply, succeeded } from '../gateway.ts';
import { words } from './arguments.ts';
import { seesImages, shoot } from './shot.ts';
import type { Target } from './target.ts';

export const EXPECT_MS = 4000;

export type Acted<Fields = unknown> = Reply<Fields & { screen?: string; toasts?: string[]; crash?: object }>;

/** Sends input, and waits for the screen to react. */
export async function act<Fields>(target: Target, action: string, fields: object): Promise<Acted<Fields>> {
  const reply: Acted<Fields> = await target.attempt(action, { observe: 'full', no_system_ui: true, ...fields });
  return reply.performed ? reply : succeeded(reply);
}

/** The screen after the input: as a picture, and as text for a model that gets none. */
export async function aftermath(target: Target, { success, sentence, screen, toasts, crash }: Acted): Promise<object> {
  const shot = await shoot(target, 'jpeg').catch((error: Error) => ({ hint: `No screenshot: ${error.message}` }));
  const screenText = (await seesImages(target)) ? undefined : screen;
  return { ...shot, toasts, crash, note: success ? undefined : sentence, screenText };
}

export const expecting = z
  .object({
    expect_text: words.optional().describe('Text that should show after the tap'),
    expect_gone: words.optional().describe('Text that should be gone after the tap'),
  })
  .refine((given) => !(given.expect_text && given.expect_gone), 'Give expect_text or expect_gone, not both');

export function expectationOf({ expect_text, expect_gone }: z.output<typeof expecting>) {
  const text = expect_text ?? expect_gone;
  return text ? { text, mode: expect_text ? ('appear' as const) : ('disappear' as const) } : undefined;
}

export const since = (startedAt: number): number => Math.round(performance.now() - startedAt);
