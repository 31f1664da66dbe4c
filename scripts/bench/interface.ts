import { setTimeout } from 'node:timers/promises';
import { sum } from '../../source/basics/lists.js';
import { GAMES } from '../../source/games/index.js';
import { PseudoTerminal } from '../pseudo-terminal.js';
import { homeWithGames } from './records.js';
import {
  freshHome,
  inGame,
  inMs,
  median,
  pressKey,
  ratio,
  repeat,
  type Rows,
  runProgram,
  timed,
  usageOf,
} from './tools.js';

const RUNS = 9;
const STARTS = 41;
const KEYS = 40;
const KEY_PAUSE_MS = 40;
const IDLE_MS = 3000;

const pressMany = (
  terminal: PseudoTerminal,
  key: (index: number) => string,
): Promise<Array<{ ms: number; bytes: number }>> =>
  repeat(KEYS, (index) => setTimeout(KEY_PAUSE_MS).then(() => pressKey(terminal, key(index))));

const bareStart = (): Promise<number> => timed(() => new PseudoTerminal([process.execPath, '-e', '0']).exit);

async function startRow(flags: string): Promise<string[]> {
  const runs = await repeat(STARTS, async () => {
    const bare = await bareStart();
    return inGame(flags, (terminal, firstFrame) => ({ bare, firstFrame, ...usageOf(terminal) }));
  });
  const medianOf = (figure: keyof (typeof runs)[number]): number => median(runs.map((run) => run[figure]));
  const [bare, firstFrame] = [medianOf('bare'), medianOf('firstFrame')];
  return [
    flags,
    inMs(bare),
    inMs(firstFrame),
    ratio(firstFrame, bare),
    `${Math.round(medianOf('megabytes'))} MB`,
  ];
}

export async function start(): Promise<Rows> {
  const rows = [['A first start', 'Bare Node', 'First frame', 'Ratio', 'Memory']];
  for (const flags of ['--deal 1', ...GAMES.map(({ name }) => name)]) rows.push(await startRow(flags));
  return rows;
}

async function screenRow(game: string): Promise<string[]> {
  const runs = await repeat(RUNS, async () => {
    const bare = await bareStart();
    return inGame(`${game} --no-animation`, async (terminal) => {
      await setTimeout(1000);
      const keys = await pressMany(terminal, () => '\x1b[C');
      await setTimeout(300);
      const { cpuMs, megabytes } = usageOf(terminal);
      await setTimeout(IDLE_MS);
      return { bare, keys, megabytes, idle: (usageOf(terminal).cpuMs - cpuMs) / IDLE_MS };
    });
  });
  const bare = median(runs.map((run) => run.bare));
  const keys = runs.flatMap((run) => run.keys);
  const keyMs = median(keys.map((key) => key.ms));
  return [
    game,
    inMs(bare),
    `${inMs(keyMs)} (${ratio(keyMs, bare)})`,
    `${median(keys.map((key) => key.bytes))}`,
    `${Math.round(median(runs.map((run) => run.megabytes)))} MB`,
    `${((100 * sum(runs.map((run) => run.idle))) / RUNS).toFixed(1)}%`,
  ];
}

export const screen = async (): Promise<Rows> => [
  ['Random winnable deal', 'Bare Node', 'Key', 'Bytes', 'Memory', 'Idle CPU'],
  await screenRow('klondike'),
  await screenRow('fifteen'),
  await screenRow('freecell'),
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
  const [few, many] = await inTurn(pipe(1000), pipe(10_000), 3);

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

  const startIn = (home: string) => (): Promise<number> =>
    inGame('--deal 1', (_, firstFrame) => firstFrame, home);
  const [fresh, seasoned] = await inTurn(startIn(homeWithGames(0)), startIn(homeWithGames(100_000)), 15);

  return [
    ['10,000 piped commands against 1,000', inMs(many), inMs(few), ratio(many, few)],
    ['A move after 5,000 moves against a new game', inMs(old), inMs(young), ratio(old, young)],
    [
      'Start-up with 100,000 games against none',
      inMs(seasoned),
      inMs(fresh),
      `${(seasoned - fresh).toFixed(1)} ms more`,
    ],
  ];
}
