import { Command, CommanderError, Option } from 'commander';
import type { Action } from '../../actions/core/define.ts';
import { ACTIONS } from '../../actions/table.ts';
import { badInput } from '../../errors.ts';
import { inputSchema, typesOf } from '../schema.ts';
import type { CommandAnswer } from './messages.ts';

export const USAGE_EXIT = 2;

/** A command line that names something to do. */
export interface Invocation {
  name: string;
  action?: Action;
  args: string[];
  /** By field name. */
  options: Record<string, string | boolean | undefined>;
}

const COMMANDS = ACTIONS.filter((action) => action.command);
export const commandName = (action: Action): string => action.command?.name ?? action.name;
/** The arguments that a command takes by position: one list for each accepted count. */
export const formsOf = ({ image, command }: Action): string[][] => (image ? [[], ['file']] : (command?.args ?? [[]]));
const namesOf = (action: Action): string[] => [commandName(action), ...(action.command?.aliases ?? [])];

/** `from` is the one field whose name `vd tree` needs for something else. */
const flagOf = (field: string): string => (field === 'from' ? 'from-line' : field.replaceAll('_', '-'));

/** Returns an answer instead when the line asks for help or is wrong. */
export function parseCommandLine(argv: string[]): Invocation | CommandAnswer {
  const said = { stdout: '', stderr: '' };
  let invocation: Invocation | undefined;
  const program = new Command('vd')
    .description('A hidden screen on an Android phone, for agents and scripts.')
    .version(OFFSTAGE_VERSION)
    .exitOverride()
    .configureOutput({
      writeOut: (text) => (said.stdout += text),
      writeErr: (text) => (said.stderr += text),
      getOutHelpWidth: () => 120,
      getErrHelpWidth: () => 120,
      getOutHasColors: () => false,
      getErrHasColors: () => false,
    });
  const ordered = commandFirst(argv);
  // Building only the command that is named keeps a call at a fraction of a millisecond.
  const named = COMMANDS.filter((action) => namesOf(action).includes(ordered[0] ?? ''));
  for (const action of named.length > 0 ? named : COMMANDS) addAction(program, action, (found) => (invocation = found));
  if (named.length === 0) addOwnCommands(program, (found) => (invocation = found));
  try {
    program.parse(ordered.length > 0 ? ordered : ['--help'], { from: 'user' });
  } catch (error) {
    if (!(error instanceof CommanderError)) throw error;
    if (error.exitCode === 0) return { ...said, exit: 0 };
    throw badInput(
      error.message.replace(/^error: /, '').replaceAll('\n', ' '),
      'See `vd --help`. Put `--` before text that starts with a dash.',
    );
  }
  return invocation ?? { ...said, exit: 0 };
}

/** `vd --device X tap` means `vd tap --device X`. */
function commandFirst(argv: string[]): string[] {
  let at = 0;
  while (/^--(json$|(device|display)(=|$))/.test(argv[at] ?? ''))
    at += /^--(device|display)$/.test(argv[at] ?? '') ? 2 : 1;
  return at < argv.length ? [argv[at] as string, ...argv.slice(0, at), ...argv.slice(at + 1)] : argv;
}

function addAction(program: Command, action: Action, found: (invocation: Invocation) => void): void {
  const { aliases = [], rest, stdin, verbatim } = action.command ?? {};
  const usage = formsOf(action)
    .filter((form) => form.length > 0)
    .map((form) => form.map((field) => field.toUpperCase()).join(' '));
  const command = program
    .command(commandName(action))
    .aliases(aliases)
    .description(action.summary)
    .usage(`[options] ${usage.length > 0 ? `[${usage.join(' | ')}]` : ''}${rest ? ` [${rest.toUpperCase()}...]` : ''}`)
    .allowExcessArguments();
  const fields = new Map<string, string>();
  for (const [field, schema] of Object.entries(inputSchema(action).properties)) {
    const types = typesOf(schema);
    const choices = schema.enum?.join('|');
    const fallback = schema.default === undefined || schema.default === false ? '' : ` (default: ${schema.default})`;
    // A switch takes no value, or it would swallow the argument after it.
    const option = new Option(
      `--${flagOf(field)}${types.includes('boolean') ? '' : ` <${choices ?? 'value'}>`}`,
      `${schema.description ?? ''}${fallback}`,
    );
    option.negate = false;
    command.addOption(option);
    fields.set(option.attributeName(), field);
  }
  if (action.effect === 'input')
    command.option('--full', 'The same as --observe, with the whole screen instead of the changes');
  if (stdin)
    command.option(
      '--stdin',
      `Read ${stdin.toUpperCase()} from standard input, which keeps it out of the process list`,
    );
  if (action.name === 'dump_ui')
    command.option('--from <file>', 'Render a saved uiautomator or Appium dump, with no phone. `-` is stdin');
  if (verbatim) program.enablePositionalOptions() && command.passThroughOptions();
  command.option('--timing', "Print the call's time, and Android's share of it, on standard error");
  command.option('--json', 'Print the reply as JSON').action(() => {
    const given = Object.entries(command.opts()).map(([name, value]) => [
      name === 'from' ? 'dump' : (fields.get(name) ?? name),
      value,
    ]);
    found({ name: commandName(action), action, args: command.args, options: Object.fromEntries(given) });
  });
}

function addOwnCommands(program: Command, found: (invocation: Invocation) => void): void {
  const add = (name: string, summary: string): Command => {
    const command = program
      .command(name)
      .description(summary)
      .option('--device <serial>', 'The phone for calls that name none');
    return command.action(() => found({ name, args: [], options: command.opts() }));
  };
  add('serve', 'Run the gateway in the foreground.')
    .option('--port <port>', 'By default PORT, or 3070')
    .option('--host <address>', 'The address to listen on. The token is needed on any (default: 127.0.0.1)');
  add('mcp', 'Serve MCP on standard input and output.')
    .option('--tools <default|all>', '`all` adds modes, displays and the privileged actions')
    .option('--display <name>', "Work on this display instead of one of the client's own")
    .option('--print-config', "Print an MCP client's set-up, with absolute paths");
}
