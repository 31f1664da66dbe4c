import { spawnSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { itemAt } from '../../source/basics/lists.js';
import { PseudoTerminal } from '../pseudo-terminal.js';

export type Rows = string[][];

const CLI = 'dist/cli.js';

export const quantile = (values: readonly number[], share: number): number =>
  itemAt(
    values.toSorted((a, b) => a - b),
    Math.ceil(share * values.length) - 1,
  );
export const median = (values: readonly number[]): number => quantile(values, 0.5);

export const inMs = (ms: number): string => `${ms.toFixed(ms < 1 ? 2 : ms < 20 ? 1 : 0)} ms`;
export const ratio = (a: number, b: number): string => `${(a / b).toFixed(2)}x`;

export async function timed(action: () => unknown): Promise<number> {
  const start = performance.now();
  await action();
  return performance.now() - start;
}

/** With an empty environment, since extra certificates alone can cost more than Node's whole start. */
export function runProgram(
  flags: string,
  input = '',
  nodeFlags: readonly string[] = [],
  home?: string,
): string {
  const args = [...nodeFlags, CLI, ...flags.split(' ')];
  return spawnSync(process.execPath, args, {
    input,
    env: { SOLITAIRE_HOME: home },
    encoding: 'utf8',
    maxBuffer: Infinity,
  }).stdout;
}

export const jsonLines = <T>(flags: string): T[] =>
  runProgram(flags)
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line) as T);

/** Linux only. Its process statistics count CPU time in hundredths of a second. */
export function usageOf({ pid }: PseudoTerminal): { cpuMs: number; megabytes: number } {
  const fields = readFileSync(`/proc/${pid}/stat`, 'utf8').replace(/.*\) /, '').split(' ');
  const [, kilobytes] = /VmRSS:\s+(\d+)/.exec(readFileSync(`/proc/${pid}/status`, 'utf8')) ?? [];
  return { cpuMs: 10 * (Number(fields[11]) + Number(fields[12])), megabytes: Number(kilobytes) / 1024 };
}

const scratch = mkdtempSync(join(tmpdir(), 'solitaire-bench-'));
process.on('exit', () => rmSync(scratch, { recursive: true, force: true }));
export const freshHome = (): string => mkdtempSync(join(scratch, 'home-'));

/** Runs the full screen at 80×24 for as long as `use` takes. */
export async function inGame<T>(
  flags: string,
  use: (terminal: PseudoTerminal, firstFrameMs: number) => Promise<T> | T,
  home = freshHome(),
): Promise<T> {
  const start = performance.now();
  const terminal = new PseudoTerminal([process.execPath, CLI, ...flags.split(' ').filter(Boolean)], {
    env: { SOLITAIRE_HOME: home },
  });
  await terminal.nextFrame();
  const result = await use(terminal, performance.now() - start);
  terminal.kill('SIGKILL');
  await terminal.exit;
  return result;
}

export async function pressKey(
  terminal: PseudoTerminal,
  key: string,
): Promise<{ ms: number; bytes: number }> {
  const start = performance.now();
  terminal.send(key);
  const frame = await terminal.nextFrame();
  return { ms: performance.now() - start, bytes: Buffer.byteLength(frame) };
}

/** One after another, so that they don't compete for the cores. */
export async function repeat<T>(count: number, action: (index: number) => Promise<T>): Promise<T[]> {
  const results: T[] = [];
  for (let index = 0; index < count; index++) results.push(await action(index));
  return results;
}
