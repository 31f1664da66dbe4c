import { clockTime, counted, listed } from '../../basics/text.js';
import { command } from '../../language/command.js';
import { type Help, isWon, type Match, owesToSolver } from '../../match/match.js';
import { gameTitle } from '../../match/names.js';
import { againstPar, parOf } from '../../match/par.js';
import { writeRulesText } from '../../notation/rules-text.js';
import { withoutPractice } from '../../session/trail.js';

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
  const helps = help.map((each) => HELP_WORDS[each]);
  const figures = `${counted(history.line.size, 'move')} and ${clockTime(elapsedMs)}`;
  return [
    `Solitaire, ${name}`,
    gameTitle(game),
    `${result} ${figures}${par === undefined ? '' : `: ${againstPar(match, par)} (${par})`}`,
    helps.length > 0 ? `With ${listed(helps, 'and')}` : 'Without help',
    ...(deal === undefined ? [] : [`solitaire ${writeRulesText(game)} --deal ${deal}`]),
  ];
}

export const share = command({
  name: 'share',
  group: 'Results',
  summary: 'Copy the result, without spoilers',
  run: (session) => ({
    session,
    reply: { kind: 'share', lines: shareLines(withoutPractice(session).match) },
  }),
});
