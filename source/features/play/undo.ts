import { inLinesOrOnScreen, toGive, toType } from '../../basics/phrases.js';
import { counted } from '../../basics/text.js';
import { cardWord } from '../../cards/notation.js';
import type { Choices } from '../../engine/option.js';
import { times } from '../../language/arguments.js';
import { command } from '../../language/command.js';
import { drawWord } from '../../match/game-parts.js';
import { helped, type Match, perform, positionOf } from '../../match/match.js';
import { narrate, playedMove } from '../../match/narration.js';
import type { Reply } from '../../session/reply.js';
import { refused, told } from '../../session/results.js';
import { type CommandResult, type Session, withHelp } from '../../session/session.js';
import { afterNewDeal, beforeNewDeal, withProgress } from '../../session/trail.js';
import { withHistory } from './playing.js';

export const undo = command({
  name: 'undo',
  aliases: ['u'],
  synonyms: ['oops', 'take back', 'go back'],
  group: 'First steps',
  summary: 'Take back a move, or N moves',
  details: ["Before a new deal's first move, undo brings back the game that it replaced."],
  key: { keys: [','], quick: ['u'], help: 'Undo', line: ['undo', 2] },
  takes: times(),
  run: undoSteps,
});

export const redo = command({
  name: 'redo',
  aliases: ['r'],
  group: 'Moves',
  summary: 'Make undone moves again',
  key: { keys: ['.', 'ctrl-y'], quick: ['r'], help: 'Redo', line: ['redo', 9] },
  takes: times(),
  run: redoSteps,
});

export const restart = command({
  name: 'restart',
  synonyms: ['start over', 'start again', 'begin again'],
  group: 'First steps',
  summary: 'Start this deal again',
  run: backToTheDeal,
});

function undoSteps(session: Session, count: number): CommandResult {
  const earlier = beforeNewDeal(session);
  if (earlier) return told(earlier, 'Back to the game before.');
  const history = session.match.history.undo(count);
  const steps = history.undone.size - session.match.history.undone.size;
  if (steps === 0) return refused(session, 'There is nothing to undo.');
  return {
    session: withHelp(withHistory(session, history), 'undo'),
    reply: retraced('Undid', session, steps),
  };
}

function redoSteps(session: Session, count: number): CommandResult {
  const later = afterNewDeal(session);
  if (later) return told(later, 'On to the new deal again.');
  const history = session.match.history.redo(count);
  const steps = history.done.size - session.match.history.done.size;
  if (steps === 0) return refused(session, 'There is nothing to redo.');
  const next = withHistory(session, history);
  return { session: next, reply: retraced('Redid', next, steps) };
}

export function backToTheDeal(session: Session): CommandResult {
  const next = perform(session.match, { name: 'restart' });
  if (!next.ok) return told(session, next.reason);
  return told(
    withProgress(session, helped(next.value, 'undo')),
    `Back at the deal. ${toGive('undo')} returns to where you were.`,
  );
}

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

const STEPS_IN_WORDS = {
  collect: 'the moves to the suit piles',
  finish: 'the finish',
  solve: "the solver's moves",
  restart: 'the restart',
  rewind: 'the rewind',
  resign: 'the resignation',
};

/** The latest steps of a match's history. */
function nameSteps(match: Match, steps: number, settings: Choices): string | undefined {
  const action = match.history.done.top?.action;
  if (steps > 1 || !action) return counted(steps, 'step');
  if (action.name === 'run') return counted(action.moves.length, drawWord(match.game));
  if (action.name === 'move') return playedMove(match, match.history.line.size - 1, settings);
  if (action.name === 'correct') return `the correction of ${action.wrong.card} to ${action.right.card}`;
  return action.name === 'is'
    ? inLinesOrOnScreen(toType(`is ${cardWord(action.card)}`), `the naming of ${action.card}`)
    : inLinesOrOnScreen(toType(action.name), STEPS_IN_WORDS[action.name]);
}
