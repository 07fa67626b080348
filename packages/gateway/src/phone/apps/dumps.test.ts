import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { installFailure } from './install.ts';
import { parseMeminfo } from './meminfo.ts';
import { parseNotifications } from './notifications.ts';
import { appIdOf, parsePackageDump } from './packages.ts';
import { parseProcesses } from './processes.ts';

/** The layouts here are written from the code that prints them in each Android version. */

const LEVELS = [30, 31, 32, 33, 34, 35, 36, 37];
const SEEDED = { seed: 9, numRuns: 200 };
const lines = (...all: unknown[]) => `${all.filter(Boolean).join('\n')}\n`;

function packageEntry(level: number, name: string, version: string, installed = true): string {
  const user = (id: number, has: boolean, granted: boolean) => [
    `    User ${id}: ceDataInode=7 ${level >= 35 ? 'deDataInode=8 ' : ''}installed=${has} hidden=false enabled=0`,
    level >= 35 && `      dataDir=/data/user/${id}/${name}`,
    level >= 33 && `      firstInstallTime=2024-0${id ? 9 : 1}-02 03:04:05`,
    '      gids=[3003]',
    '      runtime permissions:',
    `        android.permission.CAMERA: granted=${granted}, flags=[ USER_SENSITIVE_WHEN_GRANTED]`,
  ];
  return lines(
    `  Package [${name}] (1a2b3c):`,
    `    ${level < 34 ? 'userId' : 'appId'}=10123`,
    `    codePath=/data/app/~~Zm9v==/${name}-YmFy==`,
    '    versionCode=4200000000 minSdk=24 targetSdk=34',
    level > 30 && '    minExtensionVersions=[]',
    `    versionName=${version}`,
    level < 35 && `    dataDir=/data/user/0/${name}`,
    level < 33 && '    firstInstallTime=2024-01-02 03:04:05',
    '    lastUpdateTime=2024-06-07 08:09:10',
    level >= 34 && '    installerPackageName=null',
    '    pkgFlags=[ DEBUGGABLE HAS_CODE UPDATED_SYSTEM_APP ]',
    '    install permissions:',
    '      android.permission.INTERNET: granted=true',
    ...user(0, installed, false),
    ...user(10, true, true),
  );
}

function notificationRecord(level: number, name: string, title: string, text: string, when: number): string {
  const content = (indent: string, head: string, body: string) => [
    `${indent}when=5${level >= 35 ? '/5' : ''}`,
    `${indent}extras={`,
    `${indent}    android.title=String (${head})`,
    `${indent}    android.subText=null`,
    `${indent}    android.text=SpannableString (${body})`,
    `${indent}    android.textLines=CharSequence[] (1)`,
    `${indent}      [0] a line`,
    `${indent}}`,
  ];
  const nested = ' '.repeat(12);
  return lines(
    `    NotificationRecord(0x0abc1234: pkg=${name} user=UserHandle{0} id=1 tag=null importance=3 key=0|${name}|1|null|10123: Notification(channel=c))`,
    `      key=0|${name}|1|null|10123`,
    ...(level === 30
      ? content('      ', title, text)
      : [
          '      notification=',
          ...content(nested, title, text),
          '      publicNotification=',
          ...content(nested, 'Hidden', 'Hidden'),
        ]),
    `      mUpdateTimeMs=${when}`,
  );
}

describe.each(LEVELS)('API %i', (level) => {
  test("a package's facts are the first user's, and never its factory version's", () => {
    const dump =
      `Key Set Manager:\n  [a.b]\n\nPackages:\n${packageEntry(level, 'a.b', '2.0 (beta)')}` +
      `${packageEntry(level, 'removed.app', '1', false)}\nHidden system packages:\n${packageEntry(level, 'a.b', '1.0')}`;
    expect(parsePackageDump(dump)).toEqual([
      {
        ...{ package: 'a.b', version: '2.0 (beta)', version_code: 4_200_000_000, min_sdk: 24, target_sdk: 34 },
        ...{ data_dir: '/data/user/0/a.b', code_path: '/data/app/~~Zm9v==/a.b-YmFy==' },
        ...{ first_install_time: '2024-01-02 03:04:05', last_update_time: '2024-06-07 08:09:10' },
        ...{ system: false, debuggable: true, permissions: [{ name: 'android.permission.CAMERA', granted: false }] },
      },
    ]);
  });

  test('any title and text come back whole, newest first, without the queued ones', () => {
    const piece = fc.constantFrom('a', '码', '😀', ')', '(', '=', ' ', '\n', '}', 'key=x', '\n  Enqueued:\n', ' (1)');
    const text = fc.array(piece, { maxLength: 6 }).map((pieces) => pieces.join(''));
    const property = fc.property(text, text, (title, body) => {
      const dump =
        `Current Notification Manager state:\n  Notification List:\n${notificationRecord(level, 'a.old', title, body, 1)}` +
        `${notificationRecord(level, 'a.new', body, title, 2)}  \n  mMaxPackageEnqueueRate=5.0\n` +
        `  Enqueued Notification List:\n${notificationRecord(level, 'a.queued', '', '', 3)}`;
      expect(parseNotifications(dump)).toEqual([
        { key: '0|a.new|1|null|10123', package: 'a.new', title: body, text: title, when: 2 },
        { key: '0|a.old|1|null|10123', package: 'a.old', title, text: body, when: 1 },
      ]);
    });
    fc.assert(property, SEEDED);
  });
});

test.each([
  ['TOTAL SWAP PSS:', 7],
  ['TOTAL SWAP (KB):', undefined],
])('meminfo with %s', (swap, total_swap_pss_kb) => {
  const row = (name: string, ...cells: unknown[]) =>
    name.padStart(13) + cells.map((cell) => ` ${`${cell}`.padStart(8)}`).join('');
  const sum = (name: string, pss: number) => `${name.padStart(21)} ${`${pss}`.padStart(8)} ${' '.repeat(21)}      999`;
  const property = fc.property(fc.nat(2e9), (size) => {
    const dump = lines(
      'Uptime: 5 Realtime: 6 \n\n** MEMINFO in pid 4 [a.b] **',
      row('', 'Pss', 'Private'),
      ...[row('Native Heap', 20, 1), row('.so mmap', size + 30, 1), row('EGL mtrack', 25, 1), row('TOTAL', 75, 1)],
      ' \n App Summary',
      ...[sum('Java Heap:', 1), sum('Native Heap:', size), sum('Code:', 3), sum('Stack:', 4), sum('Graphics:', 5)],
      `           TOTAL PSS: ${size}            TOTAL RSS:       90 ${swap.padStart(21)}        7`,
      ' Objects\n               Views:       12         ViewRootImpl:        1',
    );
    expect(parseMeminfo(dump)).toEqual({
      ...{ total_pss_kb: size, total_rss_kb: 90, total_swap_pss_kb, java_heap_kb: 1, native_heap_kb: size },
      ...{ code_kb: 3, stack_kb: 4, graphics_kb: 5 },
      categories: [
        { name: '.so mmap', pss_kb: size + 30 },
        { name: 'EGL mtrack', pss_kb: 25 },
        { name: 'Native Heap', pss_kb: 20 },
      ],
    });
  });
  fc.assert(property, SEEDED);
  expect(parseMeminfo('No process found for: 4\n')).toBeUndefined();
});

test('processes, with their users as app ids', () => {
  const table =
    '  PID  PPID USER     RSS NAME   \n    2     0 root       0 [irq/9 wlan]  \n31999   700 u10_a7 81234 a.b:push\n';
  expect(parseProcesses(table)).toEqual([
    { pid: 2, ppid: 0, user: 'root', rss_kb: 0, name: '[irq/9 wlan]' },
    { pid: 31999, ppid: 700, user: 'u10_a7', rss_kb: 81234, name: 'a.b:push' },
  ]);
  expect(['u10_a7', '1010007', 'shell', 'constructor'].map(appIdOf)).toEqual([10_007, 10_007, 2000, undefined]);
});

test.each([
  ['Failure [INSTALL_FAILED_UPDATE_INCOMPATIBLE: Existing package a.b signatures do not match]', 'another signature'],
  ['Failure [INSTALL_FAILED_VERSION_DOWNGRADE]', 'raise versionCode'],
  ['Failure [INSTALL_FAILED_USER_RESTRICTED: Install canceled by user]', 'Install via USB'],
  ['Failure [INSTALL_PARSE_FAILED_NO_CERTIFICATES: Failed to collect [x] certificates]', 'unsigned'],
  ['Failure [INSTALL_FAILED_NEW_REASON]', 'vd logs'],
  [
    "\nException occurred while executing 'install':\nandroid.os.ParcelableException: java.io.IOException: Requested internal only, but not enough space\n\tat a.b",
    'free some storage',
  ],
])('%s is explained', (output, advice) => {
  const { message, hint } = installFailure(output);
  expect(message).toContain(/INSTALL_\w+|not enough space/.exec(output)?.[0]);
  expect(hint).toContain(advice);
});
