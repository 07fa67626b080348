import { z } from 'zod';
import type { Grants, Hello } from './link/protocol.ts';

const SYSTEM_UID = 1000;

export const holdsSchema = z.object({
  silent: z.boolean().describe("The owner's screen keeps its focus, its keyboard and its app"),
  keeps_activities: z.boolean().describe("An app's next screen opens on the hidden display"),
  keyboard_hidden: z.boolean().describe('No keyboard appears on the main screen'),
  works_locked: z.boolean().describe('It works while the phone is locked'),
  works_screen_off: z.boolean().describe('It stays awake when the main screen sleeps'),
});

/** The promises that a hidden display keeps on this phone. */
export type Holds = z.infer<typeof holdsSchema>;

export function holdsOf(grants: Grants, { sdk, uid }: Hello): Holds {
  // Android 11 keeps app-started activities off every virtual display that the system does not own.
  const keepsActivities = grants.trusted && (sdk > 30 || uid === SYSTEM_UID);
  return {
    silent: keepsActivities && grants.ownFocus,
    keeps_activities: keepsActivities,
    keyboard_hidden: grants.keyboardConfined || grants.ownFocus,
    works_locked: grants.alwaysUnlocked,
    works_screen_off: grants.ownPowerGroup,
  };
}

/** Why the display is not silent. */
export function disturbance(holds: Holds): string {
  return holds.keeps_activities
    ? "each tap or key takes the focus from the owner's app"
    : "an app's next screen flashes up on the main screen before it is brought back, and taps take the focus";
}
