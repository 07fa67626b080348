import { type BrowserContextOptions, chromium } from 'playwright-core';
import { ensureChromium } from '../../tools/setup/chromium.ts';

/** It only ends a hang. */
const PATIENCE_MS = 120_000;

export type Browser = Awaited<ReturnType<typeof startBrowser>>;

/** Headless Chromium, which can reach only this machine. */
export async function startBrowser() {
  const browser = await chromium.launch({
    executablePath: await ensureChromium(),
    args: [
      '--disable-gpu',
      '--disable-quic',
      '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost',
    ],
    timeout: PATIENCE_MS,
  });

  /** A page with storage of its own. `problems` gathers its uncaught errors and CSP refusals. */
  async function open(url: string, options: BrowserContextOptions = {}) {
    const page = await browser.newPage({ viewport: { width: 1280, height: 800 }, ...options });
    const problems: string[] = [];
    const requests: string[] = [];
    page.setDefaultTimeout(PATIENCE_MS);
    page.on('pageerror', (error) => problems.push(String(error)));
    page.on('console', (line) => /Content Security Policy/.test(line.text()) && problems.push(line.text()));
    page.on('request', (request) => requests.push(request.url()));
    await page.goto(url);
    return { page, problems, requests };
  }

  return { open, stop: () => browser.close() };
}
