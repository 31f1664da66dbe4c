import { readFileSync } from 'node:fs';
import { inMs, jsonLines, median, quantile, repeat, type Rows, runProgram, timed } from './tools.js';

export type Solved = { deal: string; verdict: string; moves?: string[]; shortest?: true; ms: number };

export const solve = (flags: string): Solved[] => jsonLines(`solve ${flags} --jobs 1 --json`);

/** A column of a reference table, by deal. It holds a verdict, or the length of the shortest win. */
function reference(file: string, column: string): Map<string | undefined, string | undefined> {
  const [header = [], ...rows] = readFileSync(`test/fixtures/${file}`, 'utf8')
    .split('\n')
    .map((line) => line.split('\t'));
  return new Map(rows.map((row) => [row[0], row[header.indexOf(column)]]));
}

function summarise(flags: string, expected?: ReturnType<typeof reference>): string[] {
  const all = solve(`${flags} --limit 2`);
  const decided = all.filter(({ verdict }) => verdict !== 'unknown');
  const lengths = all.flatMap(({ moves }) => moves?.length ?? []);
  const times = all.map(({ ms }) => ms);
  const wrong = decided.filter(
    ({ deal, verdict, moves, shortest }) => expected?.get(deal) !== (shortest ? `${moves?.length}` : verdict),
  );
  const figures = [decided.length, lengths.length, expected ? wrong.length : '-', median(lengths)];
  return [flags, ...figures.map(String), ...[0.5, 0.9, 0.99].map((share) => inMs(quantile(times, share)))];
}

const HEADINGS = ['', 'Decided in 2 s', 'Winnable', 'Wrong', 'Median win', 'Median', 'p90', 'p99'];

export const klondike = (): Rows => [
  HEADINGS,
  ...['1', '3'].map((draw) =>
    summarise(`--deal 1-1000 --draw ${draw}`, reference('klondike.tsv', `draw${draw}`)),
  ),
  ...['1', '3'].map((draw) => summarise(`--deal 1-100 --draw ${draw} --scoring vegas`)),
];

export const fifteen = (): Rows => [
  HEADINGS,
  ...['stack', 'queue'].flatMap((piles) => [
    summarise(`fifteen --deal 1-500 --piles ${piles}`, reference('fifteen.tsv', piles)),
    summarise(`fifteen --deal 1-500 --piles ${piles} --relaxed`),
  ]),
];

export function traps(): Promise<Rows> {
  const layouts = ['back-from-suit-pile.layout', 'hard-draw-1.layout', 'forced-move-trap.layout --draw 3'];
  return repeat(layouts.length, async (index) => {
    let verdict = '';
    const ms = await timed(
      () => (verdict = solve(`--layout test/fixtures/${layouts[index]}`)[0]?.verdict ?? ''),
    );
    return [layouts[index] ?? '', verdict, `${inMs(ms)} for the whole run`];
  });
}

/** A search that runs until the table is full. */
export function memory(): Rows {
  const hook = `data:text/javascript,import{isMainThread as m}from'node:worker_threads';m&&process.on('exit',()=>console.log(process.resourceUsage().maxRSS))`;
  return ['--layout test/fixtures/fills-the-table.layout --passes 1'].map((flags) => {
    const [line = '', kilobytes] = runProgram(`solve ${flags} --verdict-only --limit 600`, '', [
      '--import',
      hook,
    ]).split('\n');
    return [flags, line, `peak ${Math.round(Number(kilobytes) / 1024)} MB`];
  });
}
