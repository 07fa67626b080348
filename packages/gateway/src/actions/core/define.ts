import { z } from 'zod';
import type { OffstageError } from '../../errors.ts';
import { LIMITS } from '../../limits.ts';
import type { Frame } from '../../phone/frames.ts';
import type { Call } from './call.ts';

export const envelope = z.object({
  success: z.boolean(),
  message: z.string().optional(),
  data: z.string().optional(),
  notice: z.string().optional().describe('Something that happened between calls. Sent once'),
  error: z.object({ code: z.string(), hint: z.string(), cause: z.string().optional() }).optional(),
});

/** What a handler returns. Success is assumed. */
export type Outcome = Partial<z.infer<typeof envelope>> & {
  /** The screen after an input. */
  screen?: string;
  /** Not sent as JSON: each surface has its own way to hand out an image. */
  image?: Frame;
  /** Not sent as JSON: a sentence for readers, where `message` has to be something else. */
  summary?: string;
  /** Not sent as JSON: the time that the call spent inside Android. */
  androidMs?: number;
};

export type Reply = Outcome & { success: boolean } & Record<string, unknown>;

/**
 * `read` and `input` work on a screen, and can be steps of a batch. `manage` changes displays and modes.
 * `privileged` needs the owner's switch. `owner` exists only as a `vd` command.
 */
export type Effect = 'read' | 'input' | 'manage' | 'privileged' | 'owner';

type Fields<Input extends z.ZodObject> = ((keyof z.input<Input> & string) | keyof typeof addressing)[];

export interface Definition<Input extends z.ZodObject = z.ZodObject, Output extends z.ZodObject = z.ZodObject> {
  /** Its route is `/api/` and this. */
  name: string;
  summary: string;
  effect: Effect;
  input: Input;
  /** What its reply has beside the envelope. */
  output?: Output;
  /** It answers with an image in place of the envelope. `vd` saves that in the file that its argument names. */
  image?: boolean;
  /** It is no `read`, but changes nothing, always or with such input. Broken off, it has then merely timed out. */
  looks?: true | ((input: z.output<Input>) => boolean);
  /** Milliseconds that it takes by design, beside any `timeout_ms`. Its default deadline grows by them. */
  takes?(input: z.output<Input>): number;
  /** Its `vd` command, if it has one. */
  command?: {
    name?: string;
    aliases?: string[];
    /** Fields that can be given by position: one list for each accepted count. */
    args?: Fields<Input>[];
    /** The list that takes the arguments after those. */
    rest?: Fields<Input>[number];
    /** All its words, from the first that is no option of ours, are joined into one argument. */
    verbatim?: boolean;
    /** Fields that name a file, which `vd` takes as relative to the caller's folder. */
    paths?: Fields<Input>;
    /** The field that `--stdin` fills. */
    stdin?: Fields<Input>[number];
    /** It needs no running gateway, so none is started for it. */
    offline?: boolean;
    /** Its output, where that is not the reply's data or message. */
    print?(reply: Outcome & z.infer<Output>): string;
  };
  /** Its entry among the default MCP tools, with the fields that are worth their tokens. */
  tool?: { name?: string; summary?: string; fields: Fields<Input> };
}

export interface Action extends Definition {
  run(call: Call, input: Record<string, unknown>): Promise<Outcome>;
}

export const displayName = z
  .string()
  .regex(/^[\p{L}\p{N}][\p{L}\p{N}_.-]{0,39}$/u, 'expected a name of up to 40 letters, digits, dots and dashes');

export const addressing = {
  device: z.string().min(1).max(200).optional().describe("The phone's adb serial, when there are several"),
  display: displayName.optional().describe('`main`, or the name of a hidden display'),
};

/** Every action takes these, except those that only `vd` has. */
export const commonFields = {
  ...addressing,
  deadline_ms: z
    .int()
    .min(100)
    .max(LIMITS.deadlineMs)
    .optional()
    .describe('Answer within this time, queue included. By default a minute more than the call asks for'),
};

export type NoOutput = z.ZodObject<{ success: z.ZodBoolean }>;

export type Handled<Output extends z.ZodObject> = Promise<Outcome & Partial<z.infer<Output>>>;

export function defineAction<Input extends z.ZodObject, Output extends z.ZodObject = NoOutput>(
  definition: Definition<Input, Output> & { run(call: Call, input: z.output<Input>): Handled<Output> },
): Action {
  const input = definition.effect === 'owner' ? definition.input : definition.input.safeExtend(commonFields as never);
  return { ...definition, input } as Action;
}

export function failure({ code, message, hint }: OffstageError): Reply {
  return { success: false, message, error: { code, hint } };
}

/** A reply as JSON surfaces send it. */
export function jsonOf({ image: _image, summary: _summary, androidMs: _ms, ...json }: Reply): Record<string, unknown> {
  return json;
}

/** A reply's sentence, with the next step if it failed. */
export function sentenceOf({ summary, message = '', error }: Outcome): string {
  return error ? `${error.cause ?? message} ${error.hint}` : (summary ?? message);
}
