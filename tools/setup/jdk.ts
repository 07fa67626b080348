import { existsSync, globSync, readFileSync, realpathSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { ensure, onPath } from './install.ts';
import { executable } from './paths.ts';

export interface Jdk {
  home: string;
  version: number;
  /** The path of one of its programs, such as `java` or `keytool`. */
  tool(name: string): string;
}

const USUAL_HOMES = [
  '/usr/lib/jvm/*',
  '/Library/Java/JavaVirtualMachines/*/Contents/Home',
  '{/opt/homebrew,/usr/local}/opt/openjdk*/libexec/openjdk.jdk/Contents/Home',
  '/home/linuxbrew/.linuxbrew/opt/openjdk*/libexec',
  'C:/Program Files/{Java,Eclipse Adoptium,Microsoft}/*',
];
const HOMES_OF_USER = ['.sdkman/candidates/java/*', '.jdks/*', 'scoop/apps/*jdk*/current'];

function describe(home: string): Jdk | undefined {
  const tool = (name: string) => join(home, 'bin', executable(name));
  const release = join(home, 'release');
  if (!existsSync(tool('javac')) || !existsSync(release)) return undefined;
  return { home, tool, version: Number(/^JAVA_VERSION="(\d+)/m.exec(readFileSync(release, 'utf8'))?.[1]) };
}

/** JAVA_HOME's if it will do, then PATH's, then any in the usual folders. */
function findJdk(oldest: number): Jdk | undefined {
  const javac = onPath('javac');
  const homes = [
    process.env.JAVA_HOME,
    javac && join(realpathSync(javac), '../..'),
    ...globSync(USUAL_HOMES).sort(),
    ...globSync(HOMES_OF_USER, { cwd: homedir() }).map((home) => join(homedir(), home)),
  ];
  return homes.map((home) => (home ? describe(home) : undefined)).find((jdk) => jdk && jdk.version >= oldest);
}

export function ensureJdk(oldest: 17 | 21 = 17): Promise<Jdk> {
  return ensure({
    what: `JDK ${oldest} or later`,
    find: () => findJdk(oldest),
    packages: {
      'apt-get': oldest === 17 ? 'default-jdk-headless' : 'openjdk-21-jdk-headless',
      dnf: 'java-latest-openjdk-devel',
      pacman: 'jdk21-openjdk',
      brew: 'openjdk@21',
      scoop: 'java/temurin21-jdk',
    },
    byHand: `Install a JDK of version ${oldest} or later, such as Temurin, and set JAVA_HOME to its folder.`,
  });
}
