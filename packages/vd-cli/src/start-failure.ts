import { OffstageError } from '@offstage/gateway/errors';

/** Why a gateway ended, from what it wrote to its log. */
export function startFailure(said: string, logFile: string): OffstageError {
  const [, cause, code = 'gateway_failed'] = /^vd: (.*?) \((\w+)\)$/ms.exec(said) ?? [];
  return new OffstageError(code, 'The gateway could not start.', cause ?? `See ${logFile}.`);
}
