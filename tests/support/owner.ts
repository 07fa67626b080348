import { until } from './adb-server.ts';
import type { Json } from './gateway.ts';
import type { Phone } from './phone.ts';

export const COMPANION = 'dev.offstage.companion';

/** The person who holds the phone: eyes and fingers that do not go through Offstage. */
export function ownerOf(phone: Phone) {
  const texts = async (): Promise<Json[]> => JSON.parse(await phone.sim('glance'));
  const find = async (words: string) => (await texts()).find(({ text }) => text.split('\n')[0] === words);
  const sees = (words: string) => until(`the owner sees "${words}"`, () => find(words));
  const notifications = async (): Promise<Json[]> => (await phone.record()).notifications ?? [];
  const notification = async (title: string) => (await notifications()).find((posted) => posted.title === title);
  const notified = (title: string) => until(`"${title}" is notified`, () => notification(title));

  return {
    find,
    sees,
    notifications,
    notification,
    notified,
    seesNo: (words: string) => until(`"${words}" is gone`, async () => !(await find(words))),
    async tap(words: string) {
      const { x, y } = await until(`"${words}" can be tapped`, async () => {
        const found = await find(words);
        return found?.enabled && found;
      });
      await phone.shell(`input tap ${x} ${y}`);
    },
    async tapNotification(title: string) {
      await notified(title);
      await phone.sim('notification', 'tap', COMPANION, title);
    },
    async pressAction(label: string) {
      await until(`a notification offers "${label}"`, async () =>
        (await notifications()).some(({ actions }) => actions.includes(label)),
      );
      await phone.sim('notification', 'action', COMPANION, label);
    },
    async screen(): Promise<Buffer> {
      const { stdout } = await phone.run(['exec-out', 'screencap -p'], { encoding: 'buffer' } as Json);
      return Buffer.from(stdout as Json);
    },
  };
}
