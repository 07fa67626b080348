import manifest from '../../package.json' with { type: 'json' };
import { ToolError } from '../setup/report.ts';

/** Android and the root managers order releases by one integer: 0.6.2 is 602. A pre-release shares its release's. */
export function versionCode(version: string): number {
  const [, major, minor, patch] = /^(\d{1,5})\.(\d{1,2})\.(\d{1,2})([-+].+)?$/.exec(version) ?? [];
  const code = Number(major) * 10_000 + Number(minor) * 100 + Number(patch);
  if (code > 0) return code;
  throw new ToolError(`The version ${version} has no versionCode. Use SemVer above 0.0.0, minor and patch below 100.`);
}

/** The one version of `vd`, the root module and the companion app. */
export const VERSION = { name: manifest.version, code: versionCode(manifest.version) };
