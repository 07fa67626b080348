import { runJava } from '../build/java.ts';
import { fetchClassPath } from '../build/maven.ts';

const FORMATTER = 'com.palantir.javaformat:palantir-java-format:2.103.0';
/** The last version that runs on JDK 17. */
const CHECKSTYLE = 'com.puppycrawl.tools:checkstyle:12.3.1';
/** The formatter parses with javac's internals. */
const JAVAC_EXPORTS = ['api', 'code', 'file', 'main', 'parser', 'tree', 'util'].map(
  (name) => `--add-exports=jdk.compiler/com.sun.tools.javac.${name}=ALL-UNNAMED`,
);

async function runFormatter(mode: string[], files: string[]): Promise<void> {
  const program = [
    ...JAVAC_EXPORTS,
    'com.palantir.javaformat.java.Main',
    '--palantir',
    '--skip-reflowing-long-strings',
  ];
  await runJava(await fetchClassPath(FORMATTER), [...program, ...mode, ...files]);
}

export const formatJava = (files: string[]) => runFormatter(['--replace'], files);

export const checkJavaFormat = (files: string[]) => runFormatter(['--dry-run', '--set-exit-if-changed'], files);

export async function lintJava(files: string[]): Promise<void> {
  const program = ['com.puppycrawl.tools.checkstyle.Main', '-c', 'tools/lint/checkstyle.xml'];
  await runJava(await fetchClassPath(CHECKSTYLE), [...program, ...files]);
}
