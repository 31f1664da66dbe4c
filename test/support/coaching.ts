import { Knowledge, memoryAfter, NO_MEMORY } from '../../source/engine/knowledge.js';
import { KlondikeCoach } from '../../source/games/klondike/coach/index.js';
import { styleFor } from '../../source/games/klondike/coach/style.js';
import { readRules } from '../../source/games/klondike/rules/options.js';

export const COACHED_RULES = [
  {},
  { draw: '3' },
  { autoplay: 'on' },
  { draw: '3', autoplay: 'on' },
  { passes: '2' },
  { draw: '3', passes: '3', autoplay: 'on' },
  { scoring: 'vegas' },
  { scoring: 'vegas', draw: '3' },
];

/** The real coach with few samples. Its noise makes it change its mind more often, which is the harder test. */
export function hastyCoach(game) {
  const rules = readRules(game.rules);
  return new KlondikeCoach(game, rules, () => {}, { ...styleFor(rules), samples: 2 });
}

/** Each position of a game that follows the coach, with what was played there. */
export function coachedGame(game, start, coach) {
  let [position, memory] = [start, NO_MEMORY];
  const turns = [];
  while (!game.isWon(position) && turns.length < 600) {
    const knowledge = Knowledge.of(position, memory);
    const [move] = coach.nextMoves(knowledge);
    if (!move) break;
    const played = game.play(position, move).value;
    turns.push({ before: position, knowledge, move, ...played });
    [position, memory] = [played.position, memoryAfter(memory, played)];
  }
  return { turns, end: position };
}
