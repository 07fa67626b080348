import type { FastifyInstance } from 'fastify';

const POLICY = [
  "default-src 'none'",
  "script-src 'self'",
  "style-src 'self'",
  "img-src 'self'",
  "connect-src 'self'",
  "base-uri 'none'",
  "form-action 'none'",
  "frame-ancestors 'none'",
  "require-trusted-types-for 'script'",
].join('; ');

const FILES = {
  '/': ['index.html', 'text/html'],
  '/console/page.js': ['page.js', 'text/javascript'],
  '/console/page.css': ['page.css', 'text/css'],
  '/console/icon.svg': ['icon.svg', 'image/svg+xml'],
} as const;

export function addPage(app: FastifyInstance): void {
  for (const [url, [name, type]] of Object.entries(FILES)) {
    app.get(url, { config: { public: true } }, async (_request, response) => {
      const { files } = await import('./page-files.ts');
      return response
        .headers({ 'content-security-policy': POLICY, 'referrer-policy': 'no-referrer' })
        .type(`${type}; charset=utf-8`)
        .send(files[name]);
    });
  }
}
