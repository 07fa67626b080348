import { BASE } from '../wire.ts';

/** Calls one of the plugin's own routes. */
export async function callHost<Result>(method: 'GET' | 'POST', route: string, fields: object = {}): Promise<Result> {
  const query = new URLSearchParams(Object.entries(fields).filter(([, value]) => value !== undefined));
  const response = await fetch(`${BASE}/${route}?${query}`, { method });
  const body = await response.json();
  if (response.ok) return body;
  throw Object.assign(new Error(body.message), { final: response.status === 401 || response.status === 403 });
}
