import { sum, upTo } from '../../source/basics/lists.js';
import { unwrap } from '../../source/basics/result.js';
import { LEVELS } from '../../source/engine/level.js';
import { GAMES } from '../../source/games/index.js';
import { open, puzzle } from '../../source/library.js';
import { inMs, median, quantile, type Rows } from './tools.js';

const PUZZLES = 100;

function cpuMs(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

/** Each move is typed into the written layout and solved afresh, so nothing of the finder's own proof is trusted. */
export function puzzles(): Rows {
  const rows = GAMES.map(({ name, title }) => {
    const checked = upTo(PUZZLES).map((index) => {
      const startedAt = cpuMs();
      const { game, level, right, wrong } = puzzle({ game: name, number: index + 1 });
      const ms = cpuMs() - startedAt;
      const start = unwrap(open(unwrap(game.write())));
      const countNot = (verdict: string, commands: readonly string[]): number =>
        commands.filter((command) => unwrap(start.play(command)).solve().verdict !== verdict).length;
      const faults = countNot('winnable', right) + countNot('unwinnable', wrong);
      return { ms, level, faults, moves: right.length + wrong.length };
    });
    const times = checked.map(({ ms }) => ms);
    return [
      title,
      `${sum(checked.map(({ moves }) => moves))}`,
      `${sum(checked.map(({ faults }) => faults))}`,
      LEVELS.map((level) => checked.filter((each) => each.level === level).length).join('/'),
      inMs(median(times)),
      inMs(quantile(times, 0.9)),
      inMs(quantile(times, 1)),
    ];
  });
  return [
    [`Puzzles 1-${PUZZLES}`, 'moves', 'misjudged', LEVELS.join('/'), 'median CPU', '90%', 'most'],
    ...rows,
  ];
}
