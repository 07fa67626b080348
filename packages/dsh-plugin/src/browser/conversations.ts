import type { Context, Sessions } from './dsh.ts';

/** Lets the companion app choose the conversation, by `?session=` or with no reload, and tells it which is open. */
export function switchConversations(context: Context & { sessions: Sessions }): () => void {
  const { sessions } = context;
  let wanted = new URLSearchParams(location.search).get('session');
  let reported: string | undefined;

  function follow(): void {
    // DSH throws for a conversation that its list does not have yet.
    if (wanted && Object.hasOwn(sessions.list.getSnapshot().byId, wanted)) {
      const id = wanted;
      const workspace = context.get('uiWorkspace');
      wanted = null;
      if (workspace?.openSession) workspace.openSession(id);
      else sessions.open(id);
    }
    const { current = '' } = sessions.list.getSnapshot();
    if (current !== reported) window.DSHOverlayBridge?.reportSession?.(current);
    reported = current;
  }

  window.DSH_SWITCH_SESSION = (id) => {
    wanted = id;
    follow();
  };
  const unsubscribe = sessions.list.subscribe(follow);
  follow();
  return () => {
    unsubscribe();
    window.DSH_SWITCH_SESSION = undefined;
  };
}
