import type { IncomingHttpHeaders } from 'node:http';
import { OffstageError } from '../../errors.ts';

export const LOOPBACK = ['127.0.0.1', 'localhost', '::1'];

/** Refuses a request that names another host, or that another site's page sent. */
export function requireOwnSite(
  { host = '', origin, 'sec-fetch-site': site = 'none' }: IncomingHttpHeaders,
  isOwnHost: (name: string) => boolean,
  embeddable = false,
): void {
  const [, v6, other] = /^(?:\[([\da-f:.]+)\]|([^:]+))(?::\d+)?$/.exec(host.toLowerCase()) ?? [];
  if (!isOwnHost(v6 ?? other ?? '')) {
    throw new OffstageError('foreign_host', 'The Host header does not name this gateway.', 'Use its IP address.');
  }
  const sites = ['none', 'same-origin', ...(embeddable ? ['same-site'] : [])];
  if ((origin !== undefined && origin !== `http://${host}`) || !sites.includes(String(site))) {
    throw new OffstageError(
      'foreign_origin',
      'Requests from other sites are refused.',
      'Call from a program, not a page.',
    );
  }
}
