import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ToolError } from '../setup/report.ts';

export const DEFAULT_PROFILE = 'android-15';

// The framework jar and the JDK have to be chosen before any Java runs, so the levels are read from the enum's source.
const declarations = readFileSync(join(import.meta.dirname, 'src/main/java/dev/offstage/sim/Profile.java'), 'utf8');
const LEVELS = new Map(
  Array.from(declarations.matchAll(/^ +([A-Z\d_]+)\((\d+)/gm), ([, name = '', level]) => [
    name.toLowerCase().replaceAll('_', '-'),
    Number(level),
  ]),
);

export const PROFILES = [...LEVELS.keys()];

export function apiLevelOf(profile: string): number {
  const level = LEVELS.get(profile);
  if (!level) throw new ToolError(`There is no profile "${profile}". Choose one of ${PROFILES.join(', ')}.`);
  return level;
}
