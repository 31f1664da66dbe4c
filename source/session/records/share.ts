import { clockTime, counted, listed } from '../../basics/text.js';
import type { Position } from '../../engine/position.js';
import { atMostPositions } from '../../engine/solution.js';
import { gameTitle } from '../describe.js';
import { writeRulesText } from '../../notation/rules-text.js';
import { type Help, isWon, type Match, owesToSolver } from '../match.js';

const POSITIONS_FOR_PAR = 200_000;
const pars = new WeakMap<Position, number | undefined>();

/** The length of the solver's win from the deal; nothing if it finds none soon. */
export function parOf({ game, start }: Match): number | undefined {
  if (!pars.has(start)) {
    const { verdict, moves } = game.solve(start, { ...atMostPositions(POSITIONS_FOR_PAR), shorten: true });
    pars.set(start, verdict === 'winnable' ? moves.length : undefined);
  }
  return pars.get(start);
}

/** "7 over par", for a game that is won. */
export function againstPar(match: Match, par: number): string {
  const over = match.history.line.size - par;
  return over === 0 ? 'level with par' : `${Math.abs(over)} ${over > 0 ? 'over' : 'under'} par`;
}

const HELP_WORDS: Record<Help, string> = {
  undo: 'undo',
  coach: 'the coach',
  peek: 'peeking',
  solve: 'the solver',
  review: 'a review',
};

/** They name no card, and the par of an unfinished game would tell that it can be won. */
export function shareLines(match: Match): string[] {
  const { game, deal, daily, help, history, elapsedMs } = match;
  const name = daily ? `daily deal of ${daily}` : deal === undefined ? 'a layout' : `deal ${deal}`;
  const par = isWon(match) ? parOf(match) : undefined;
  const result = !isWon(match) ? 'Not won after' : owesToSolver(match) ? 'Solved in' : 'Won in';
  const figures = `${counted(history.line.size, 'move')} and ${clockTime(elapsedMs)}`;
  return [
    `Solitaire, ${name}`,
    gameTitle(game),
    `${result} ${figures}${par === undefined ? '' : `: ${againstPar(match, par)} (${par})`}`,
    help.length > 0
      ? `With ${listed(
          help.map((each) => HELP_WORDS[each]),
          'and',
        )}`
      : 'Without help',
    ...(deal === undefined ? [] : [`solitaire ${writeRulesText(game)} --deal ${deal}`]),
  ];
}

/** OSC 52, which asks the terminal to put a text on the clipboard, even over ssh. */
export const copyingSequence = (text: string): string =>
  `\x1b]52;c;${btoa(String.fromCharCode(...new TextEncoder().encode(text)))}\x07`;
