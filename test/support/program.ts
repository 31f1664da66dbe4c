import { spawn } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { expect, onTestFinished } from 'vitest';
import { PseudoTerminal } from '../../scripts/pseudo-terminal.js';
import { lineText } from '../../source/notation/move-text.js';
import { solve } from './solving.js';

export const ROOT = fileURLToPath(new URL('../..', import.meta.url));
export const CLI = join(ROOT, 'dist/cli.js');

export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'solitaire-test-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true, maxRetries: 5 }));
  return folder;
}

const words = (flags) => (Array.isArray(flags) ? flags : flags.split(' ').filter(Boolean));

export function run(command, args, { input = '', ...options } = {}) {
  return new Promise((resolve) => {
    const child = spawn(command, args, options);
    const output = { stdout: '', stderr: '' };
    for (const name of ['stdout', 'stderr']) {
      child[name].setEncoding('utf8').on('data', (text) => (output[name] += text));
    }
    child.on('close', (code) => resolve({ ...output, code }));
    child.stdin.on('error', () => undefined);
    if (input.pipe) input.pipe(child.stdin);
    else child.stdin.end(input);
  });
}

/** The built program, with its input piped. */
export const piped = (flags, input = '', { home = scratchFolder(), node = [] } = {}) =>
  run(process.execPath, [...node, CLI, ...words(flags)], {
    input,
    cwd: home,
    env: { SOLITAIRE_HOME: home, HOME: home },
  });

export function openTerminal(command, { home = scratchFolder(), env = {}, ...size } = {}) {
  const terminal = new PseudoTerminal(command, { ...size, env: { SOLITAIRE_HOME: home, ...env } });
  onTestFinished(({ task }) => {
    if (task.result?.state === 'fail') console.log(terminal.text);
    terminal.kill('SIGKILL');
  });
  return terminal;
}

/** The built program in a real pseudo-terminal, once it is ready for input. */
export async function launch(flags, { isAnimated = false, ...options } = {}) {
  const terminal = openTerminal(
    [process.execPath, CLI, ...(isAnimated ? [] : ['--no-animation']), ...words(flags)],
    options,
  );
  await terminal.until(/^>/m);
  return terminal;
}

/** A pseudo-terminal can drop the last output of a process that ends, so a shell outlives the command. */
export const outlived = (...command) => [
  'sh',
  '-c',
  '"$@"; code=$?; stty -a; echo "code $code"; read _',
  'sh',
  ...command,
];

/** Sends input, and waits for what it should bring. */
export async function expectAfter(terminal, input, shown) {
  terminal.send(input);
  await terminal.until(shown);
  expect(terminal.text).toMatch(shown);
}

export async function quit(terminal) {
  terminal.send('quit\r');
  return terminal.exit;
}

export const statsIn = async (home) => JSON.parse((await piped('stats --json', '', { home })).stdout);

export function winningCommands(game, number) {
  const start = game.deal(BigInt(number));
  return lineText(game, start, solve(game, start, { shorten: true }).moves);
}

export const KEYS = { left: '\x1b[D', right: '\x1b[C', up: '\x1b[A', down: '\x1b[B', escape: '\x1b' };
export const paste = (text) => `\x1b[200~${text}\x1b[201~`;

const BUSY_HOOK = `
  import { Worker } from 'node:worker_threads';
  Worker.prototype.postMessage = () => {};
  const now = performance.now.bind(performance);
  let skipped = 0;
  performance.now = () => now() + (skipped += 20);`;

/** Node's flags for a solver thread that never answers, and a clock that ends any quick search at once. */
export const BUSY_SOLVER = ['--import', `data:text/javascript,${encodeURIComponent(BUSY_HOOK)}`];

export async function launchWithBusySolver(flags) {
  const terminal = openTerminal([process.execPath, ...BUSY_SOLVER, CLI, ...words(flags)]);
  await terminal.until(/^>/m);
  return terminal;
}
