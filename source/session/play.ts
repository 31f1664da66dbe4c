import { itemAt, stepRound, upTo } from '../basics/lists.js';
import { unwrap } from '../basics/result.js';
import { counted } from '../basics/text.js';
import { cardWord } from '../cards/notation.js';
import { DRAW, type Move, type Transfer, transfer } from '../engine/move.js';
import { type Choices, isOn } from '../engine/option.js';
import { cardsToName } from '../engine/unknown-cards.js';
import { lineText, moveText } from '../notation/move-text.js';
import type { UndoHistory } from '../match/undo-history.js';
import { placesInOrder } from './language/resolve-move.js';
import { helped, type Match, perform, positionAfter, positionOf } from '../match/match.js';
import { narrate } from '../match/narration.js';
import { message, type Outcome, refusal, type Reply } from './outcome.js';
import { isPuzzleSet } from '../features/review/practice.js';
import { afterNewDeal, beforeNewDeal, type Session, withHelp, withProgress } from './session.js';
import { ODDS } from '../features/settings/options.js';

/** One move, or a run of draws, as one step of undo. */
export function playMoves(session: Session, moves: readonly Move[]): Outcome {
  const next = perform(session.match, { name: moves.length > 1 ? 'run' : 'move', moves });
  if (!next.ok) return { session, reply: refusal(next.reason) };
  if (isPuzzleSet(session)) return { session, effect: { name: 'check-answer', move: itemAt(moves, 0) } };
  const match = isOn(session.settings, ODDS) ? helped(next.value, 'coach') : next.value;
  return { session: withProgress(session, match), reply: echo(match, session.settings, moves.length) };
}

/** Legal moves, each a step of undo. */
export function playEach(session: Session, moves: readonly Move[]): Outcome {
  if (moves.length === 1 || isPuzzleSet(session)) return playMoves(session, moves.slice(0, 1));
  let played = session;
  for (const move of moves) {
    const outcome = playMoves(played, [move]);
    if (outcome.reply?.kind === 'refusal') return { session, reply: outcome.reply };
    played = outcome.session;
  }
  return { session: played, reply: echo(played.match, session.settings, moves.length) };
}

/** Someone's solution, from the game's start. It is help, as the solver's own would be. */
export function playSolution(session: Session, moves: readonly Move[], file: string): Outcome {
  const played = playEach(restart(session).session, moves);
  if (played.reply?.kind !== 'echo') return { ...played, session };
  return {
    session: withHelp(played.session, 'solve'),
    reply: message(
      `Played the ${counted(moves.length, 'move')} of ${file} from the start. "undo" steps back through them.`,
    ),
  };
}

/** Fewer, if the deck runs out or an unknown card shows. */
export function draw(session: Session, count: number): Outcome {
  const { game } = session.match;
  let possible = 0;
  for (
    let next = game.play(positionOf(session.match), DRAW);
    next.ok && possible < count;
    next = game.play(next.value.position, DRAW)
  ) {
    possible++;
    if (cardsToName(game, next.value.position).length > 0) break;
  }
  return playMoves(session, new Array<Move>(Math.max(1, possible)).fill(DRAW));
}

/** The last move with its card sent to its next place instead; nothing if it has no other. */
export function moveElsewhere({ match, settings }: Session): Transfer | undefined {
  const { done, line } = match.history;
  const move = done.top?.action.name === 'move' ? line.top?.move : undefined;
  if (move?.kind !== 'transfer') return undefined;
  const places = placesInOrder(match.game, positionAfter(match, line.size - 1), move.card, settings);
  const next = places.ok ? stepRound(places.value, places.value.indexOf(move.to), 1) : move.to;
  return next === move.to ? undefined : transfer(move.card, next);
}

/** Changing a card's place at once is part of making the move, so it does not count as an undo. */
export function elsewhere(session: Session): Outcome {
  const move = moveElsewhere(session);
  if (!move) return { session, reply: refusal('The last move has no other place to go.') };
  return playMoves(withHistory(session, session.match.history.undo(1)), [move]);
}

/** The first moves of a win. With `isContinued`, they replace the fewer that were played before. */
export function playOut(
  session: Session,
  name: 'finish' | 'solve',
  moves: readonly Move[],
  isContinued: boolean,
): Outcome {
  const history = session.match.history.undo(isContinued ? 1 : 0);
  const match = unwrap(perform({ ...session.match, history }, { name, moves }));
  return { session: withProgress(session, match), reply: echo(match, session.settings) };
}

/** The last move of the line, as it would be typed. */
export function lastMoveText(match: Match, settings: Choices): string | undefined {
  const { top, size } = match.history.line;
  return top && moveText(match.game, positionAfter(match, size - 1), top.move, settings);
}

/** Of the last moves of the line. */
function echo(match: Match, settings: Choices, count = 1): Reply {
  const { line } = match.history;
  const played = upTo(count).flatMap((index) => line.pop(count - 1 - index).top ?? []);
  const commands = lineText(
    match.game,
    positionAfter(match, line.size - count),
    played.map(({ move }) => move),
    settings,
  );
  return { kind: 'echo', text: commands.join('\n'), events: played.flatMap(({ events }) => events) };
}

export function restart(session: Session): Outcome {
  const next = perform(session.match, { name: 'restart' });
  if (!next.ok) return { session, reply: message(next.reason) };
  return {
    session: withProgress(session, helped(next.value, 'undo')),
    reply: message('Back at the deal. "undo" returns to where you were.'),
  };
}

export function undo(session: Session, count: number): Outcome {
  const earlier = beforeNewDeal(session);
  if (earlier) return { session: earlier, reply: message('Back to the game before.') };
  const history = session.match.history.undo(count);
  const steps = history.undone.size - session.match.history.undone.size;
  if (steps === 0) return { session, reply: refusal('There is nothing to undo.') };
  return {
    session: withHelp(withHistory(session, history), 'undo'),
    reply: retraced('Undid', session, steps),
  };
}

export function redo(session: Session, count: number): Outcome {
  const later = afterNewDeal(session);
  if (later) return { session: later, reply: message('On to the new deal again.') };
  const history = session.match.history.redo(count);
  const steps = history.done.size - session.match.history.done.size;
  if (steps === 0) return { session, reply: refusal('There is nothing to redo.') };
  const next = withHistory(session, history);
  return { session: next, reply: retraced('Redid', next, steps) };
}

const withHistory = (session: Session, history: UndoHistory): Session =>
  withProgress(session, { ...session.match, history });

function retraced(verb: 'Undid' | 'Redid', { match, settings }: Session, steps: number): Reply {
  const { done, line } = match.history;
  const events = steps === 1 && done.top?.action.name === 'move' ? line.top?.events : undefined;
  const text = `${verb} ${nameSteps(match, steps, settings)}.`;
  return {
    kind: 'retraced',
    text,
    sentence: events ? `${verb}: ${narrate(events, positionOf(match))}.` : text,
  };
}

/** The latest steps of a match's history. */
function nameSteps(match: Match, steps: number, settings: Choices): string {
  if (steps > 1) return counted(steps, 'step');
  const action = match.history.done.top?.action;
  if (action?.name === 'run') return counted(action.moves.length, 'draw');
  if (action?.name === 'is') return `"is ${cardWord(action.card)}"`;
  const name = action?.name;
  return `"${name === 'move' ? lastMoveText(match, settings) : name}"`;
}
