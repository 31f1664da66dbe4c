import packageJson from './package.json' with { type: 'json' };
import { COMMAND_LIMIT } from './source/basics/limits.js';
import { worded } from './source/basics/phrases.js';
import { printable } from './source/basics/text.js';
import { type Arguments, parseArguments } from './source/cli/arguments.js';
import { printPuzzles, startPuzzle } from './source/cli/puzzle-command.js';
import { runRecordCommand } from './source/cli/record-commands.js';
import { runSolve } from './source/cli/solve-command.js';
import { planSolve } from './source/cli/solve-plan.js';
import { startPlay } from './source/cli/start-play.js';
import { usageText } from './source/cli/usage.js';
import { wantsLines } from './source/features/settings/options.js';
import { GAMES } from './source/games/index.js';
import dealStock from './source/games/deal-stock.json' with { type: 'json' };
import { playByLines } from './source/line/index.js';
import { causeOf } from './source/platform/attempt.js';
import { nodePlatform } from './source/platform/index.js';
import { endBy } from './source/platform/signals.js';
import { StatusLine } from './source/platform/status-line.js';
import { outputTo, readLines, takeKeysFromTerminal } from './source/platform/streams.js';
import { readableTrace } from './source/platform/trace.js';
import { type Platform, STANDARD_INPUT } from './source/services/platform.js';
import { choicesOfEnvironment } from './source/tui/terminal/environment.js';

const EXIT = { done: 0, refused: 1, badInput: 2, fault: 70 };

// Without anyone to read the messages, the work still goes on.
const errors = outputTo(process.stderr);
const out = outputTo(process.stdout, (code) => {
  // The reader has gone, as `head` does: there is nobody left to tell.
  if (code === 'EPIPE') process.exit();
  // A terminal that has closed also sends a signal, which ends the game in good order.
  if (code !== 'EIO' || !process.stdout.isTTY) {
    exitWith(EXIT.badInput, `Cannot write the output: ${causeOf(code)}`);
  }
});

async function main(): Promise<number> {
  const parsed = parseArguments(process.argv.slice(2), GAMES);
  if (!parsed.ok) return fail(parsed.reason);
  const args = parsed.value;
  const platform = await nodePlatform(new URL('worker.cjs', import.meta.url));
  if (args.flags.help) await out.write(usageText(GAMES));
  else if (args.flags.version) await out.write(`${packageJson.version}\n`);
  else if (args.mode === 'puzzle' && args.flags.json) {
    const printed = await printPuzzles(args, platform, out);
    if (!printed.ok) return fail(printed.reason);
  } else if (args.mode === 'play' || args.mode === 'puzzle') return play(args, platform);
  else if (args.mode !== 'solve') {
    const done = await runRecordCommand(args, platform, { out, errors, readLine });
    if (!done.ok) return fail(done.reason);
  } else {
    const plan = planSolve(args, platform);
    if (!plan.ok) return fail(plan.reason);
    if (!(await runSolve(plan.value, platform, out, errors))) {
      return fail('Some deals of the file could not be read.');
    }
  }
  return EXIT.done;
}

async function play(args: Arguments, platform: Platform): Promise<number> {
  const takesInput = [args.flags.layout, args.flags.load].includes(STANDARD_INPUT);
  if (takesInput && out.isTerminal) takeKeysFromTerminal();
  const isPiped = !process.stdin.isTTY;
  const environment = choicesOfEnvironment(process.env);
  const status = new StatusLine(errors, wantsLines({ ...environment.demanded, ...args.choices }));
  const started = await (args.mode === 'puzzle' ? startPuzzle : startPlay)(args, platform, {
    isPiped,
    ...environment,
    stock: dealStock,
    onProgress: status.show,
  });
  status.clear();
  if (!started.ok) return fail(started.reason);
  const store = started.value;
  const tellUnsaved = (): void => {
    for (const words of store.unsaved) void errors.write(`solitaire: ${words}\n`);
  };
  const leaveBy = (signal: NodeJS.Signals): void => {
    tellUnsaved();
    endBy(signal);
  };

  if (!isPiped && out.isTerminal && !wantsLines(store.session.settings)) {
    // Ink takes DEV=true as a wish for React's developer tools, which are not in the bundle.
    delete process.env.DEV;
    // Imported late, so that line mode and the other commands never start React and Ink.
    const { playFullScreen } = await import('./source/tui/index.js');
    await playFullScreen(store, leaveBy);
    tellUnsaved();
    return EXIT.done;
  }
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP'] as const) {
    process.once(signal, () => {
      store.close();
      leaveBy(signal);
    });
  }
  const lines = readLines(process.stdin, COMMAND_LIMIT.most);
  const wasRefused = await playByLines(store, { lines, isPiped, out, errors });
  tellUnsaved();
  return wasRefused ? EXIT.refused : EXIT.done;
}

async function readLine(): Promise<string | undefined> {
  for await (const line of readLines(process.stdin, COMMAND_LIMIT.most)) return line;
  return undefined;
}

async function fail(reason: string): Promise<number> {
  await errors.write(`solitaire: ${worded(reason)}\n`);
  return EXIT.badInput;
}

/** The words come last of all, after the full screen has given the terminal back. */
function exitWith(code: number, words: string): never {
  process.on('exit', () => void errors.write(`solitaire: ${words}\n`));
  process.exit(code);
}

function crash(error: unknown): never {
  const cause = printable(error instanceof Error ? error.message : String(error));
  const more = process.env.SOLITAIRE_DEBUG
    ? readableTrace(error, new URL('program.js.map', import.meta.url))
    : 'Run it with SOLITAIRE_DEBUG=1 for a stack trace.';
  exitWith(EXIT.fault, `stopped by a fault of its own: ${cause}\n${more}`);
}

process.title = packageJson.name;
process.on('uncaughtException', crash);
main().then((code) => (process.exitCode = code), crash);
