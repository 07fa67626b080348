import { cpSync, existsSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { basename, delimiter, join, relative, resolve } from 'node:path';
import { runMaven } from '../setup/maven.ts';
import { root } from '../setup/paths.ts';
import { cached, hashFiles } from './cache.ts';
import { unzipEntry } from './zip.ts';

const CLASS_PATH_FILE = 'classpath.txt';

const writeClassPath = (folder: string) => [
  'dependency:build-classpath',
  `-Dmdep.outputFile=${join(folder, CLASS_PATH_FILE)}`,
];
const dependenciesIn = (folder: string) =>
  readFileSync(join(folder, CLASS_PATH_FILE), 'utf8').split(delimiter).filter(Boolean);
/** The class path points into Maven's local repository, which people clear. */
const intact = (folder: string) => dependenciesIn(folder).every(existsSync);

/** A JVM cannot load an Android library, only the jar inside it. */
async function loadable(dependency: string): Promise<string> {
  if (!dependency.endsWith('.aar')) return dependency;
  const name = basename(dependency, '.aar');
  const folder = await cached({ name: `aar-${name}`, inputs: [dependency] }, async (folder) =>
    writeFileSync(join(folder, `${name}.jar`), unzipEntry(dependency, 'classes.jar')),
  );
  return join(folder, `${name}.jar`);
}

export const moduleHash = (module: string) => hashFiles('pom.xml', join(module, 'pom.xml'), join(module, 'src'));

/** Compiles a Maven module and returns its class path: its classes, then its dependencies of every scope. */
export async function buildModule(module: string): Promise<string[]> {
  const home = resolve(root, module);
  const name = relative(root, home);
  const step = { name, inputs: [moduleHash(home)], doing: `compiling ${name}`, intact };
  const folder = await cached(step, async (folder) => {
    // Maven leaves the output of deleted files behind.
    rmSync(join(home, 'target'), { recursive: true, force: true });
    await runMaven(join(home, 'pom.xml'), ['compile', ...writeClassPath(folder)]);
    cpSync(join(home, 'target/classes'), join(folder, 'classes'), { recursive: true });
  });
  return [join(folder, 'classes'), ...(await Promise.all(dependenciesIn(folder).map(loadable)))];
}

function pomNeeding(coordinates: string[], transitive: boolean, parent: string): string {
  const alone = '<exclusions><exclusion><groupId>*</groupId><artifactId>*</artifactId></exclusion></exclusions>';
  const dependencies = coordinates.map((artifact) => {
    const [group, name, version] = artifact.split(':');
    return `<dependency><groupId>${group}</groupId><artifactId>${name}</artifactId><version>${version}</version>
      ${transitive ? '' : alone}</dependency>`;
  });
  return `<project><modelVersion>4.0.0</modelVersion><artifactId>fetch</artifactId>
    <parent><groupId>dev.offstage</groupId><artifactId>parent</artifactId><version>1</version>
      <relativePath>${parent}</relativePath></parent>
    <dependencies>${dependencies.join('')}</dependencies></project>`;
}

async function fetchJars(coordinates: string[], transitive: boolean): Promise<string[]> {
  const name = coordinates.map((artifact) => artifact.split(':').slice(1).join(' ')).join(', ');
  const step = { name: `jars ${name}`, inputs: [...coordinates, `${transitive}`], doing: `fetching ${name}`, intact };
  const folder = await cached(step, async (folder) => {
    const pom = join(folder, 'pom.xml');
    writeFileSync(pom, pomNeeding(coordinates, transitive, relative(folder, join(root, 'pom.xml'))));
    await runMaven(pom, writeClassPath(folder));
  });
  return dependenciesIn(folder);
}

/** The jar of `group:artifact:version`, without what it depends on. */
export async function fetchArtifact(coordinates: string): Promise<string> {
  return (await fetchJars([coordinates], false)).join();
}

/** The jars of these artifacts and of all that they depend on. */
export function fetchClassPath(...coordinates: string[]): Promise<string[]> {
  return fetchJars(coordinates, true);
}
