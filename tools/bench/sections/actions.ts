import { fakeProject, fakeSdk } from '../../../tests/support/android-sdk.ts';
import { type Scene, timeScene, warmUp } from '../cases/case.ts';
import { DEVELOPER_SCENES, sdkScene } from '../cases/developer.ts';
import { MANAGE_SCENES, QUITTING } from '../cases/manage.ts';
import { OWNER_SCENES } from '../cases/owner.ts';
import { SCREEN_SCENES } from '../cases/screen.ts';
import { interfacesOf } from '../interfaces.ts';
import { type Rig, type Section, withRig } from '../rig.ts';

export default {
  title: 'Each action, through each interface',
  async run(rig, report) {
    const play = (scenes: Scene[]) => async (on: Rig) => {
      await on.gateway.vd('allow', 'privileged');
      const interfaces = await interfacesOf(on);
      for (const scene of scenes) await timeScene(on, interfaces, scene, report);
    };
    await warmUp(rig);
    await play([...SCREEN_SCENES, ...MANAGE_SCENES, ...OWNER_SCENES, ...DEVELOPER_SCENES, QUITTING])(rig);
    await rig.gateway.vd('quit');
    const [sdk, project] = [fakeSdk(rig.phone.adb), await fakeProject()];
    try {
      await withRig(rig.phone, play([sdkScene(project.folder)]), sdk.env);
    } finally {
      sdk.stop();
      project.stop();
    }
  },
} satisfies Section;
