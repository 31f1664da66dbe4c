import { Knowledge, memoryAfter, NO_MEMORY } from '../../source/engine/knowledge.js';
import { klondikeCoach } from '../../source/games/klondike/coach/index.js';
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

/** The real coach without its look ahead, which makes it quick. */
export const hastyCoach = (game) => klondikeCoach(game, readRules(game.rules), () => {}, { isHasty: true });

/** Each position of a game that follows the coach, with what was played there. */
export function coachedGame(game, start, coach, isDealWinnable = false, remembered = NO_MEMORY) {
  let [position, memory] = [start, remembered];
  const turns = [];
  while (!game.isWon(position) && turns.length < 600) {
    const knowledge = Knowledge.of(position, memory, isDealWinnable);
    const [move] = coach.nextMoves(knowledge);
    if (!move) break;
    const played = game.play(position, move).value;
    turns.push({ before: position, knowledge, move, ...played });
    [position, memory] = [played.position, memoryAfter(memory, played)];
  }
  return { turns, end: position };
}
