import packageJson from './package.json' with { type: 'json' };
import { parseArguments, type Arguments } from './source/app/cli/arguments.js';
import { runSolve } from './source/app/cli/solve-command.js';
import { planSolve } from './source/app/cli/solve-plan.js';
import { startPlay } from './source/app/cli/start-play.js';
import { runStats } from './source/app/cli/stats-command.js';
import { usageText } from './source/app/cli/usage.js';
import { printable } from './source/basics/text.js';
import { GAMES } from './source/games/index.js';
import { playByLines } from './source/line/index.js';
import { nodePlatform } from './source/platform/index.js';
import { outputTo, readLines } from './source/platform/streams.js';
import { COMMAND_LIMIT } from './source/session/limits.js';
import { isOn, PLAIN } from './source/session/settings.js';
import { choicesOfEnvironment } from './source/tui/terminal/environment.js';

const EXIT = { done: 0, refused: 1, badInput: 2, fault: 70 };
const SLOW_START_MS = 400;

const platform = nodePlatform(new URL('worker.js', import.meta.url));
const [out, errors] = [outputTo(process.stdout), outputTo(process.stderr)];

async function main(): Promise<number> {
  const parsed = parseArguments(process.argv.slice(2), GAMES);
  if (!parsed.ok) return fail(parsed.reason);
  const args = parsed.value;
  if (args.flags.help) await out.write(usageText(GAMES));
  else if (args.flags.version) await out.write(`${packageJson.version}\n`);
  else if (args.mode === 'stats') await runStats(args, GAMES, platform, out, errors);
  else if (args.mode === 'play') return play(args);
  else {
    const plan = planSolve(args, GAMES, platform);
    if (!plan.ok) return fail(plan.reason);
    await runSolve(plan.value, platform, out, errors);
  }
  return EXIT.done;
}

async function play(args: Arguments): Promise<number> {
  const isPiped = !process.stdin.isTTY;
  const choices = { ...choicesOfEnvironment(process.env), ...args.choices };
  const slow = setTimeout(
    () => void (errors.isTerminal && errors.write('Looking for a deal...\n')),
    SLOW_START_MS,
  );
  const started = await startPlay({ ...args, choices }, GAMES, platform, isPiped);
  clearTimeout(slow);
  if (!started.ok) return fail(started.reason);
  const store = started.value;

  if (!isPiped && out.isTerminal && !isOn(store.session.settings, PLAIN)) {
    // Imported late, so that line mode and the other commands never start React and Ink.
    const { playFullScreen } = await import('./source/tui/index.js');
    await playFullScreen(store);
    return EXIT.done;
  }
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP'] as const) {
    process.once(signal, () => {
      store.close();
      process.kill(process.pid, signal);
    });
  }
  const lines = readLines(process.stdin, COMMAND_LIMIT.most);
  return (await playByLines(store, { lines, isPiped, out, errors })) ? EXIT.refused : EXIT.done;
}

async function fail(reason: string): Promise<number> {
  await errors.write(`solitaire: ${reason}\n`);
  return EXIT.badInput;
}

/** The words come last of all, after the full screen has given the terminal back. */
function crash(error: unknown): never {
  const cause = printable(error instanceof Error ? error.message : String(error));
  process.on('exit', () => void errors.write(`solitaire: stopped by a fault of its own: ${cause}\n`));
  process.exit(EXIT.fault);
}

process.on('uncaughtException', crash);
main().then((code) => (process.exitCode = code), crash);
