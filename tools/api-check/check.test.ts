import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { filesUnder } from '../build/cache.ts';
import { xposedApi } from '../build/companion.ts';
import { dex } from '../build/dex.ts';
import { compileForAndroid } from '../build/javac.ts';
import { apiProblems } from './check.ts';

const ALL = 'API [30, 31, 32, 33, 34, 35, 36, 37]';

const REFLECT = `package dev.offstage.daemon.android;
public class Reflect {
  public static Object field(String name) throws Exception { return Class.forName(name).getDeclaredField(name); }
  public static Object method(String name) { return name; }
  public static Object constructor(String name) { return name; }
  public static Object vendorField(Object target, String name) { return name; }
  public static Object type(String name) { return name; }
}`;

/** Each is a program: the body of main, then other members. UiAutomation.clearCache() arrived in API 34. */
const PROGRAMS = {
  Missing: [
    `System.in.readAllBytes(); "%d".formatted(1); ui.clearCache();
     System.out.println(android.window.BackEvent.class + Build.SOC_MODEL);`,
  ],
  WrongGuards: [
    `if (Build.VERSION.SDK_INT >= 33) early();
     if (Build.VERSION.SDK_INT >= 34 || args.length > 0) either();
     if (Build.VERSION.SDK_INT >= 34) shared();
     new Thread(() -> shared()).start();
     try { Integer.parseInt(args[0]); } catch (NumberFormatException e) { handler(); }
     Api34.call();
     System.out.println(Lazy.value);
     Task task = new Clear(); task.go();`,
    `${['early', 'either', 'shared', 'handler'].map((name) => `static void ${name}() { ui.clearCache(); }`).join('')}
     static class Api34 { static void call() { ui.clearCache(); } }
     static class Lazy { static boolean value = ui.clearCache(); }
     interface Task { void go(); }
     static class Clear implements Task { public void go() { ui.clearCache(); } }`,
  ],
  Guarded: [
    `int sdk = Build.VERSION.SDK_INT;
     boolean modern = sdk > 33;
     if (modern && args.length > 0) ui.clearCache();
     if (sdk >= Build.VERSION_CODES.UPSIDE_DOWN_CAKE) { callee(); new Thread(() -> ui.clearCache()).start(); }
     switch (sdk) { case 30, 31, 32, 33 -> System.out.println(); default -> ui.clearCache(); }
     Reflect.method(sdk < 31 ? "android.app.IActivityTaskManager#moveStackToDisplay(int,int)"
         : "android.app.IActivityTaskManager#moveRootTaskToDisplay(int,int)");
     Reflect.field("android.app.ActivityThread#mSystemThread");
     Reflect.constructor("android.app.ActivityThread$AppBindData()");
     Reflect.method("android.os.Parcel#writeByteArray(byte[])");
     Reflect.vendorField(ui, args[0]);
     System.out.println(java.util.List.of(new Pair(1, "backported")).toString());
     if (sdk < 33) return;
     System.in.readAllBytes();`,
    `static void callee() { ui.clearCache(); }
     static void unused() { ui.clearCache(); }
     record Pair(int number, String text) {}`,
  ],
  Reflective: [
    `Reflect.method("android.app.IActivityTaskManager#moveStackToDisplay(int,int)");
     Reflect.method("android.app.Activity#finish(long)");
     Reflect.field("android.app.Activity#mBase");
     Reflect.constructor("android.app.NoSuchClass()");
     Reflect.method("android.app.Activity#finish");
     Reflect.field(args[0]);
     Reflect.type("android.app.Activity");
     Class.forName("android.app.Activity");`,
  ],
  Hooking: [
    '',
    `public static class Screen extends android.app.Activity {
       protected void onResume() {
         try { Reflect.method("com.android.server.display.LogicalDisplay#setDisplayGroupNameLocked(java.lang.String)"); }
         finally { new Bridge(); }
       }
     }
     static class Bridge { @android.webkit.JavascriptInterface public void clear() { ui.clearCache(); } }`,
  ],
  Inheriting: [
    `new Listener(); new Info(); new Callback(); new Screen();`,
    `static class Listener extends android.view.IDisplayWindowListener.Stub {
       public void onDisplayAdded(int id) {}
       public void onDisplayRemoved(int id) {}
       public void onDisplayConfigurationChanged(int id, android.content.res.Configuration configuration) {}
       public void onFixedRotationStarted(int id, int rotation) {}
       public void onFixedRotationFinished(int id) {}
       public void onKeepClearAreasChanged(int id, java.util.List<Rect> a, java.util.List<Rect> b) {}
     }
     static class Info extends android.service.contentcapture.ContentCaptureServiceInfo {
       Info() throws Exception { super(null, null, false, 0); }
     }
     static class Callback implements android.media.MediaRouter2Manager.Callback {}
     static class Screen extends android.app.Activity { public void onPictureInPictureUiStateChanged(
         android.app.PictureInPictureUiState state) {}
       public android.content.AttributionSource getAttributionSource() { return null; } }`,
  ],
};

const folder = mkdtempSync(join(tmpdir(), 'offstage-api-'));
const jar = join(folder, 'dex.jar');
const problemsOf = async (program) => (await apiProblems(jar, program)).sort();

function write(file, source) {
  mkdirSync(dirname(join(folder, file)), { recursive: true });
  writeFileSync(join(folder, file), source);
}

beforeAll(async () => {
  write('dev/offstage/daemon/android/Reflect.java', REFLECT);
  for (const [name, [main, members = '']] of Object.entries(PROGRAMS)) {
    write(
      `${name}.java`,
      `import android.graphics.Rect; import android.os.Build; import dev.offstage.daemon.android.Reflect;
       public class ${name} {
         static android.app.UiAutomation ui;
         public static void main(String[] args) throws Exception { ${main} }
         ${members}
       }`,
    );
  }
  await compileForAndroid(filesUnder(folder), join(folder, 'classes'));
  await dex(join(folder, 'classes'), jar);
});
afterAll(() => rmSync(folder, { recursive: true }));

test('names the levels that lack a Java method, or an Android class, method or field', async () => {
  expect(await problemsOf('Missing')).toEqual([
    expect.stringContaining('API [30, 31, 32, 33]: missing method android.app.UiAutomation#clearCache()'),
    expect.stringContaining('API [30, 31, 32, 33]: missing method java.lang.String#formatted(java.lang.Object[])'),
    expect.stringContaining('API [30, 31, 32]: missing class android.window.BackEvent'),
    expect.stringContaining('API [30, 31, 32]: missing method java.io.InputStream#readAllBytes()'),
    expect.stringContaining('API [30]: missing field android.os.Build#SOC_MODEL'),
  ]);
});

test('follows the real guards, through callers, lambdas, handlers, initialisers and interfaces', async () => {
  const unguarded = (caller) =>
    `API [30, 31, 32, 33]: missing method android.app.UiAutomation#clearCache(), in ${caller}`;
  expect(await problemsOf('WrongGuards')).toEqual([
    unguarded('WrongGuards#either()'),
    unguarded('WrongGuards#handler()'),
    unguarded('WrongGuards#shared()'),
    unguarded('WrongGuards$Api34#call()'),
    unguarded('WrongGuards$Clear#go()'),
    unguarded('WrongGuards$Lazy#<clinit>()'),
    'API [33]: missing method android.app.UiAutomation#clearCache(), in WrongGuards#early()',
  ]);
});

test('passes code that is guarded, backported or never reached', async () => {
  expect(await problemsOf('Guarded')).toEqual([]);
});

test('checks reflective names, and refuses the ones that it cannot check', async () => {
  const problems = (await problemsOf('Reflective')).map((line) => line.split(', in ')[0]);
  expect(problems).toEqual([
    `${ALL}: Reflect.field needs a constant string`,
    `${ALL}: a look-up that this check does not know: dev.offstage.daemon.android.Reflect#type(java.lang.String)`,
    `${ALL}: malformed reflective method android.app.Activity#finish`,
    `${ALL}: missing reflective constructor android.app.NoSuchClass()`,
    `${ALL}: missing reflective field android.app.Activity#mBase`,
    `${ALL}: missing reflective method android.app.Activity#finish(long)`,
    `${ALL}: reflection outside Reflect: java.lang.Class#forName(java.lang.String)`,
    'API [31, 32, 33, 34, 35, 36, 37]: missing reflective method android.app.IActivityTaskManager#moveStackToDisplay(int,int)',
  ]);
});

test("follows an app's components and its page's calls, and finds hook targets in system_server", async () => {
  expect((await apiProblems(jar, 'Hooking$Screen', await xposedApi())).sort()).toEqual([
    expect.stringContaining('API [30, 31, 32, 33]: missing method android.app.UiAutomation#clearCache()'),
    expect.stringContaining('API [30, 31, 32, 33]: missing reflective method com.android.server.display.Logical'),
  ]);
});

test('checks our classes against the system classes above them', async () => {
  const problems = (await problemsOf('Inheriting')).join('\n');
  expect(problems).toMatch(
    /37\]: unimplemented method android.view.IDisplayWindowListener#onDesktopModeEligibleChanged/,
  );
  expect(problems).toMatch(/API \[30.*final class android.service.contentcapture.ContentCaptureServiceInfo/);
  expect(problems).toMatch(/API \[30.*android.media.MediaRouter2Manager\$Callback is not an interface/);
  expect(problems).toMatch(/API \[30\]: Inheriting\$Screen#onPictureInPictureUiStateChanged.* overrides nothing/);
  expect(problems).not.toMatch(/onKeepClearAreasChanged|getAttributionSource/);
});
