import { ok } from '../../basics/result.js';
import { clockTime, counted, listed } from '../../basics/text.js';
import { command } from '../../language/command.js';
import { type Help, isWon, type Match, owesToSolver } from '../../match/match.js';
import { gameTitle } from '../../match/names.js';
import { againstPar } from '../../match/par.js';
import { writeRulesText } from '../../notation/rules-text.js';
import { waitFor, withServices } from '../../session/results.js';
import type { CommandResult, Session } from '../../session/session.js';
import { withoutPractice } from '../../session/trail.js';
import type { Adviser } from '../advice/adviser.js';
import type { Par } from '../advice/par-job.js';

const HELP_WORDS: Record<Help, string> = {
  undo: 'undo',
  coach: 'the coach',
  peek: 'peeking',
  solve: 'the solver',
  review: 'a review',
};

/** They name no card. */
function shareLines(match: Match, par: number | undefined): string[] {
  const { game, deal, daily, help, history, elapsedMs } = match;
  const name = daily ? `daily deal of ${daily}` : deal === undefined ? 'a layout' : `deal ${deal}`;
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
  run: withServices((session, _, { adviser }: { readonly adviser: Adviser }) => {
    const { match } = withoutPractice(session);
    const shared = (latest: Session, { moves }: Par): CommandResult => ({
      session: latest,
      reply: { kind: 'share', lines: shareLines(match, moves) },
    });
    // The par of an unfinished game would tell that it can be won.
    const par = isWon(match) ? adviser.readyPar(match) : {};
    return par ? shared(session, par) : waitFor('search', async () => ok(await adviser.par(match)), shared);
  }),
});
