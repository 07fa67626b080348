/** Past any of these a call is refused at once. docs/limits.md lists them. */
export const LIMITS = {
  displaysPerPhone: 8,
  queuedInputs: 64,
  bodyBytes: 1 << 20,
  textLength: 100_000,
  batchSteps: 500,
  fingers: 10,
  gesturePoints: 2000,
  gestureMs: 60_000,
  waitMs: 120_000,
  shellOutputBytes: 8 << 20,
  sessions: 64,
  openPrompts: 32,
  questions: 16,
  options: 32,
  promptLength: 32_000,
  ownerWaitMs: 86_400_000,
} as const;
