import { readFileSync, writeFileSync } from 'node:fs';
import { setTimeout } from 'node:timers/promises';
import { sum, upTo } from '../../source/basics/lists.js';
import { writeResult } from '../../source/session/formats/result-line.js';
import { PseudoTerminal } from '../pseudo-terminal.js';
import {
  freshHome,
  inGame,
  inMs,
  median,
  pressKey,
  ratio,
  repeat,
  runProgram,
  timed,
  type Rows,
} from './tools.js';

const RUNS = 9;
const KEYS = 40;
const KEY_PAUSE_MS = 40;
const IDLE_MS = 3000;

/** Linux only. Its process statistics count CPU time in hundredths of a second. */
function usageOf({ pid }: PseudoTerminal): { cpuMs: number; megabytes: number } {
  const fields = readFileSync(`/proc/${pid}/stat`, 'utf8').replace(/.*\) /, '').split(' ');
  const [, kilobytes] = /VmRSS:\s+(\d+)/.exec(readFileSync(`/proc/${pid}/status`, 'utf8')) ?? [];
  return { cpuMs: 10 * (Number(fields[11]) + Number(fields[12])), megabytes: Number(kilobytes) / 1024 };
}

const pressMany = (
  terminal: PseudoTerminal,
  key: (index: number) => string,
): Promise<Array<{ ms: number; bytes: number }>> =>
  repeat(KEYS, (index) => setTimeout(KEY_PAUSE_MS).then(() => pressKey(terminal, key(index))));

async function screenRow(game: string): Promise<string[]> {
  const runs = await repeat(RUNS, async () => {
    const bare = await timed(() => new PseudoTerminal([process.execPath, '-e', '0']).exit);
    return inGame(game, async (terminal, firstFrame) => {
      await setTimeout(1000);
      const keys = await pressMany(terminal, () => '\x1b[C');
      await setTimeout(300);
      const { cpuMs, megabytes } = usageOf(terminal);
      await setTimeout(IDLE_MS);
      return { bare, firstFrame, keys, megabytes, idle: (usageOf(terminal).cpuMs - cpuMs) / IDLE_MS };
    });
  });
  const bare = median(runs.map((run) => run.bare));
  const keys = runs.flatMap((run) => run.keys);
  const compared = (ms: number): string => `${inMs(ms)} (${ratio(ms, bare)})`;
  return [
    game,
    inMs(bare),
    compared(median(runs.map((run) => run.firstFrame))),
    compared(median(keys.map((key) => key.ms))),
    `${median(keys.map((key) => key.bytes))}`,
    `${Math.round(median(runs.map((run) => run.megabytes)))} MB`,
    `${((100 * sum(runs.map((run) => run.idle))) / RUNS).toFixed(1)}%`,
  ];
}

export const screen = async (): Promise<Rows> => [
  ['Random winnable deal', 'Bare Node', 'First frame', 'Key', 'Bytes', 'Memory', 'Idle CPU'],
  await screenRow('klondike'),
  await screenRow('fifteen'),
];

/** Measures two things in turn, so that the machine's noise falls on both. */
async function inTurn(
  first: () => Promise<number>,
  second: () => Promise<number>,
  runs = RUNS,
): Promise<[number, number]> {
  const pairs = await repeat(runs, async () => [await first(), await second()] as const);
  return [median(pairs.map(([a]) => a)), median(pairs.map(([, b]) => b))];
}

export async function scaling(): Promise<Rows> {
  const pipe = (count: number) => (): Promise<number> =>
    timed(() => runProgram('--deal 1', 'newcard\n'.repeat(count)));
  const [few, many] = await inTurn(pipe(5000), pipe(50_000), 3);

  const redraw = (moves: number): (() => Promise<number>) => {
    const file = `${freshHome()}/game.json`;
    runProgram('--deal 1', `${'newcard\n'.repeat(moves)}save ${file}`);
    const drawAndUndo = (index: number): string => (index % 2 === 0 ? '\t' : ',');
    return () =>
      inGame(`--load ${file}`, async (terminal) =>
        median((await pressMany(terminal, drawAndUndo)).map(({ ms }) => ms)),
      );
  };
  const [young, old] = await inTurn(redraw(0), redraw(5000), 5);

  const start = (results: number) => (): Promise<number> => {
    const home = freshHome();
    const result = {
      game: 'klondike',
      rules: {},
      outcome: 'won',
      moves: 120,
      elapsedMs: 200_000,
      score: 600,
    } as const;
    writeFileSync(
      `${home}/results.jsonl`,
      upTo(results)
        .map((id) => writeResult({ ...result, id: `${id}` }))
        .join(''),
    );
    return inGame('--deal 1', (_, firstFrame) => firstFrame, home);
  };
  const [fresh, seasoned] = await inTurn(start(0), start(10_000), 15);

  return [
    ['50,000 piped commands against 5,000', inMs(many), inMs(few), ratio(many, few)],
    ['A move after 5,000 moves against a new game', inMs(old), inMs(young), ratio(old, young)],
    [
      'Start-up with 10,000 results against none',
      inMs(seasoned),
      inMs(fresh),
      `${(seasoned - fresh).toFixed(1)} ms more`,
    ],
  ];
}
