import { ensureJdk } from '../setup/jdk.ts';
import { androidAll, COMPILE_API, MIN_API } from './android.ts';
import { filesUnder } from './cache.ts';
import { runJava } from './java.ts';
import { fetchArtifact } from './maven.ts';

const R8 = 'com.android.tools:r8:9.6.3';

/** Turns a folder of classes into a jar that holds classes.dex. The same classes give the same bytes. */
export async function dex(classes: string, jar: string, provided: string[] = []): Promise<void> {
  const libraries = [(await ensureJdk()).home, await androidAll(COMPILE_API), ...provided];
  await runJava(
    [await fetchArtifact(R8)],
    [
      // A zip entry's time is written as local time.
      '-Duser.timezone=UTC',
      'com.android.tools.r8.D8',
      ...['--release', '--min-api', `${MIN_API}`, '--output', jar],
      ...libraries.flatMap((library) => ['--lib', library]),
      ...filesUnder(classes).filter((file) => file.endsWith('.class')),
    ],
  );
}
