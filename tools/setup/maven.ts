import { ensure, onPath } from './install.ts';
import { ensureJdk } from './jdk.ts';
import { exclusively } from './lock.ts';
import { progress, ToolError } from './report.ts';
import { attempt } from './run.ts';

/** Google publishes these groups only in its own repository, though a mirror may serve them as the default. */
const LACKS_GOOGLE_ARTIFACT =
  /^\[ERROR\].*(Could not find artifact|not be resolved:|Failure to find) (com\.android|androidx)\b/m;
const PROGRESS_EVERY_MS = 3000;

function ensureMaven(): Promise<string> {
  return ensure({
    what: 'Maven',
    find: () => onPath('mvn'),
    packages: { 'apt-get': 'maven', dnf: 'maven', pacman: 'maven', brew: 'maven', scoop: 'maven' },
    byHand: 'Install Apache Maven 3.8 or later and put mvn on PATH.',
  });
}

/** Turns Maven's flood of transfer lines into one every few seconds. */
function downloadReporter(): (output: Buffer) => void {
  let reportedAt = Date.now();
  return (output) => {
    const amount = [...output.toString().matchAll(/[\d.]+\/[\d.]+ [kM]B/g)].at(-1)?.[0];
    if (!amount || Date.now() - reportedAt < PROGRESS_EVERY_MS) return;
    reportedAt = Date.now();
    progress(`  downloading: ${amount}`);
  };
}

/** Runs Maven on one pom. One run at a time, since Maven 3.8 does not lock its local repository. */
export async function runMaven(pom: string, args: string[]): Promise<void> {
  const jdk = await ensureJdk();
  const mvn = await ensureMaven();
  // Maven's runs are short, so the optimising compiler would cost more than it gains.
  const env = { JAVA_HOME: jdk.home, MAVEN_OPTS: `-XX:TieredStopAtLevel=1 ${process.env.MAVEN_OPTS ?? ''}` };
  const execute = (...profiles: string[]) => {
    const maven = attempt(mvn, ['-f', pom, '-Dstyle.color=never', ...profiles, ...args], { env });
    maven.stdout.on('data', downloadReporter());
    return maven;
  };

  await exclusively('maven', async () => {
    let result = await execute();
    if (result.failed && LACKS_GOOGLE_ARTIFACT.test(result.all)) {
      progress("  the default Maven repository lacks something: trying Google's");
      result = await execute('-Pgoogle');
    }
    if (!result.failed) return;
    const errors = /^\[ERROR\][\s\S]*?(?=^\[INFO\] BUILD FAILURE|^\[ERROR\] (-> |To see)|$(?![\s\S]))/m.exec(
      result.all,
    );
    throw new ToolError(`Maven failed:\n${errors?.[0] ?? (result.all || result.shortMessage)}`);
  });
}
