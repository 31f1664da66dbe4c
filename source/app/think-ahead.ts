import { chosen, isOn } from '../engine/option.js';
import { gameUnder } from '../engine/settings.js';
import { HINTS, ODDS, PEEK } from '../features/settings/options.js';
import { isOver, isWon } from '../match/match.js';
import { cardQuestion } from '../match/notices.js';
import type { Session } from '../session/session.js';
import { withoutPractice } from '../session/trail.js';
import type { Services } from './commands.js';

type Thinkers = Pick<Services, 'adviser' | 'archive' | 'dealer' | 'puzzles' | 'hasScreens'>;

/** Starts on what the player may want next. `onReady` is called when there is more to show. */
export function thinkAhead(
  session: Session,
  { adviser, archive, dealer, puzzles, hasScreens }: Thinkers,
  onReady: () => void,
): void {
  const { match, settings, practice } = session;
  if (hasScreens) {
    archive?.records.readAhead();
    if (match.game.scoreKind === 'money') {
      archive?.records.balance.catchUp(withoutPractice(session).match, onReady);
    }
    if (isWon(match)) void adviser.par(match, onReady);
  }
  dealer.prepare(gameUnder(match.game.kind, settings), settings);
  if (practice?.puzzle?.origin.kind === 'numbered') puzzles.prepare(match.game.kind);
  if (isOver(match) || cardQuestion(match)) return;
  const hint = chosen(settings, HINTS) === PEEK;
  adviser.thinkAhead(match, { advice: !hint || isOn(settings, ODDS), hint }, onReady);
}
