import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join, relative, resolve, sep } from 'node:path';
import which from 'which';
import { OffstageError } from '../errors.ts';

export interface Build {
  /** The folder with settings.gradle. */
  root: string;
  /** The module's Gradle path, as names. Empty for the root project. */
  module: string[];
  variant: string;
  program: string;
  task: string;
}

const script = (folder: string, name: string): string | undefined =>
  [`${name}.gradle.kts`, `${name}.gradle`].map((file) => join(folder, file)).find(existsSync);

const withoutComments = (file: string | undefined): string =>
  file ? readFileSync(file, 'utf8').replace(/^\s*\/\/.*|^\s*\/\*[\s\S]*?\*\//gm, '') : '';

/** Works out what to run, from any path inside the project. */
export function planBuild(path: string, named: string | undefined, variant: string): Build {
  const root = rootOf(resolve(path));
  const module = named ? named.split(/[:/]/).filter(Boolean) : appModuleOf(root, resolve(path));
  const wrapper = join(root, process.platform === 'win32' ? 'gradlew.bat' : 'gradlew');
  const program = existsSync(wrapper) ? wrapper : which.sync('gradle', { nothrow: true });
  if (!program) {
    const hint = 'Add the wrapper to the project, or install Gradle.';
    throw new OffstageError('no_gradle', `${root} has no Gradle wrapper, and \`gradle\` is not on PATH.`, hint);
  }
  const task = ['', ...module, `assemble${variant.charAt(0).toUpperCase()}${variant.slice(1)}`].join(':');
  return { root, module, variant, program, task };
}

function rootOf(path: string): string {
  for (let folder = path; existsSync(folder); folder = dirname(folder)) {
    if (script(folder, 'settings')) return folder;
    if (folder === dirname(folder)) break;
  }
  throw new OffstageError(
    'no_project',
    `There is no Gradle project at ${path}.`,
    'Name the folder with settings.gradle.',
  );
}

/** The application that the path lies in, else the only one, else `app`. */
function appModuleOf(root: string, path: string): string[] {
  const included = withoutComments(script(root, 'settings')).matchAll(/\binclude[\s(]+((?:["'][^"']+["'][\s,]*)+)/g);
  const modules = [...included]
    .flatMap(([, list = '']) => list.match(/[\w.-][\w.:-]*/g) ?? [])
    .map((name) => name.split(':'));
  const isApp = (module: string[]): boolean =>
    /android\.?application(?!.*apply[ (]+false)/i.test(withoutComments(script(join(root, ...module), 'build')));
  const apps = [...modules, []].filter(isApp);
  const inside = relative(root, path).split(sep);
  const chosen =
    apps.find((module) => module.length > 0 && module.every((name, at) => inside[at] === name)) ??
    (apps.length === 1 ? apps[0] : undefined) ??
    (existsSync(join(root, 'app')) ? ['app'] : undefined);
  if (chosen) return chosen;
  const choices = (apps.length > 0 ? apps : modules).map((module) => module.join(':')).join(', ');
  throw new OffstageError(
    'module_ambiguous',
    `It is unclear which module is the app: ${choices || 'none is listed'}.`,
    'Name one with `module`.',
  );
}

interface Metadata {
  elements?: { outputFile: string; filters?: { filterType: string; value: string }[] }[];
}

/** The APK of this module and variant. Never simply the newest: Gradle leaves one alone when it is up to date. */
export function apkOf({ root, module, variant, task }: Build, abis: string[]): string {
  // Flutter moves the build folders out, beside the Android project.
  const builds = [join(root, ...module, 'build'), join(root, 'build', ...module), join(root, '..', 'build', ...module)];
  for (const outputs of builds.map((folder) => join(folder, 'outputs', 'apk')).filter(existsSync)) {
    const files = apksUnder(outputs);
    // The folders are FLAVOR/TYPE, as in free/debug for freeDebug.
    const variantOf = (file: string): string => dirname(file).split(sep).join('').toLowerCase();
    const own = files.filter((file) => variantOf(file) === variant.toLowerCase());
    const [first] = own;
    if (first) return fitting(join(outputs, dirname(first)), abis) ?? join(outputs, first);
    const others = [...new Set(files.map(variantOf))].join(', ');
    if (others)
      throw new OffstageError(
        'no_apk',
        `${task} made no APK of the variant ${variant}. There are: ${others}.`,
        'Name one in full, such as freeDebug.',
      );
  }
  throw new OffstageError(
    'no_apk',
    `${task} left no APK in ${builds[0]}.`,
    'Name an application module, or `install` the APK by its path.',
  );
}

/** Their paths from that folder. Node 20.0 would ignore `recursive`. */
function apksUnder(folder: string): string[] {
  return readdirSync(folder, { withFileTypes: true }).flatMap((entry) => {
    if (entry.isDirectory()) return apksUnder(join(folder, entry.name)).map((file) => join(entry.name, file));
    return entry.name.endsWith('.apk') ? entry.name : [];
  });
}

/** Of a variant's APKs, the one for the phone's processor. */
function fitting(folder: string, abis: string[]): string | undefined {
  const file = join(folder, 'output-metadata.json');
  const { elements = [] }: Metadata = existsSync(file) ? JSON.parse(readFileSync(file, 'utf8')) : {};
  const splitOf = ({ filters = [] }: (typeof elements)[number]): string => filters.map(({ value }) => value).join();
  const [chosen] = [...abis, ''].flatMap((abi) => elements.filter((element) => splitOf(element) === abi));
  return chosen && join(folder, chosen.outputFile);
}
