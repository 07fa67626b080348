/** What the gateway and `vd mcp`, which loads no library, both know of a line of JSON-RPC. */

export const RpcError = { parse: -32700, invalid: -32600, internal: -32603 } as const;

export type RequestId = string | number;

interface Parsed {
  json: { method?: unknown; params?: { requestId?: RequestId } } | null;
  id: RequestId | undefined;
}

/** It drops the byte order mark that PowerShell puts before piped text. */
const utf8 = new TextDecoder('utf-8', { fatal: true });

/** Undefined for a line that is not JSON in UTF-8. */
export function parseLine(line: Buffer): Parsed | undefined {
  try {
    const json = JSON.parse(utf8.decode(line));
    return { json, id: ['string', 'number'].includes(typeof json?.id) ? json.id : undefined };
  } catch {
    return undefined;
  }
}

export const refusalLine = (id: RequestId | undefined, code: number, message: string): string =>
  `${JSON.stringify({ jsonrpc: '2.0', id: id ?? null, error: { code, message } })}\n`;
