import { mountConsole } from '../mount.tsx';

/** The page at `/`. Its sign-in is kept in the tab's storage, which unlike a cookie belongs to this port alone. */

const SESSION = 'offstage-session';

async function post(path: string, body: object): Promise<Record<string, string>> {
  const headers = { authorization: `Bearer ${sessionStorage.getItem(SESSION)}` };
  const response = await fetch(path, { method: 'POST', headers, body: JSON.stringify(body) }).catch(() => {
    throw new Error('The gateway does not answer. Start it with `vd serve`.');
  });
  const reply = await response.json();
  if (response.ok) return reply;
  throw Object.assign(new Error(`${reply.message} ${reply.error.hint}`), { final: response.status < 500 });
}

async function signIn(linked: string | null, tokenPrefix: string | undefined): Promise<void> {
  const code = tokenPrefix ? (await post(`${tokenPrefix}/console/code`, {})).code : linked;
  if (code) sessionStorage.setItem(SESSION, (await post('/console/session', { code })).session as string);
  if (sessionStorage.getItem(SESSION)) return;
  throw Object.assign(new Error('Run `vd console` to open this page signed in.'), { final: true });
}

const link = new URLSearchParams(location.hash.slice(1));
const signedIn = signIn(link.get('code'), /^\/t\/[^/]+/.exec(location.pathname)?.[0]).catch((error: unknown) => {
  // A used link does not sign out a tab that is signed in.
  if (!sessionStorage.getItem(SESSION)) throw error;
});
history.replaceState(null, '', '/');
// A new link pasted into this tab differs only in its fragment.
addEventListener('hashchange', () => location.reload());

mountConsole(document.getElementById('console') as HTMLElement, {
  base: '/',
  device: link.get('device') ?? undefined,
  display: link.get('display') ?? undefined,
  async grant(request) {
    await signedIn;
    return (await post('/console/grant', request)).path as string;
  },
});
