import { cpus } from 'node:os';
import { tabulate } from '../../source/basics/text.js';
import { advice, levels } from './coach.js';
import { coach, dealt, passes } from './fair-play.js';
import { freecellSolver } from './freecell.js';
import { scaling, screen, start } from './interface.js';
import { keys } from './keys.js';
import { accuracy, blunders } from './lessons.js';
import { library } from './library.js';
import { puzzles } from './puzzles.js';
import { history, review } from './records.js';
import { fifteen, klondike, memory, traps } from './solver.js';
import { spiderCoach, spiderLevels, spiderSolver } from './spider.js';
import { pyramidChance, tiersCoach, tiersSolver } from './tiers.js';

const SECTIONS = {
  klondike,
  fifteen,
  freecell: freecellSolver,
  traps,
  memory,
  advice,
  levels,
  review,
  blunders,
  accuracy,
  puzzles,
  history,
  library,
  keys,
  start,
  screen,
  scaling,
  coach,
  passes,
  dealt,
  spiderCoach,
  spiderSolver,
  spiderLevels,
  tiersSolver,
  tiersCoach,
  pyramidChance,
};

const asked = process.argv.slice(2);
const unknown = asked.find((name) => !(name in SECTIONS));
if (unknown) {
  console.error(`There is no benchmark "${unknown}". They are: ${Object.keys(SECTIONS).join(', ')}.`);
  process.exit(2);
}

console.log(`Node ${process.version}, ${cpus().length} x ${cpus()[0]?.model}`);
for (const [name, measure] of Object.entries(SECTIONS)) {
  if (asked.length > 0 && !asked.includes(name)) continue;
  console.log(`\n${name}`);
  console.log(tabulate(await measure()).join('\n'));
}
