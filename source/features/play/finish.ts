import { inLinesOrOnScreen, toGive, toType } from '../../basics/phrases.js';
import { refuse, unwrap } from '../../basics/result.js';
import type { Move } from '../../engine/move.js';
import { command } from '../../language/command.js';
import { checkRoomFor, perform, positionOf } from '../../match/match.js';
import { lineMentioned } from '../../match/narration.js';
import type { Platform } from '../../services/platform.js';
import { page, refused, unlessRefused } from '../../session/results.js';
import type { CommandResult, Effect, Session } from '../../session/session.js';
import { withProgress } from '../../session/trail.js';
import { echo, whileInPlay } from './playing.js';

export type Animating = { readonly platform: Pick<Platform, 'clock'>; readonly isAnimated: boolean };

export const finish = command({
  name: 'finish',
  synonyms: ['autocomplete', 'auto complete', 'autofinish', 'auto finish'],
  group: 'First steps',
  summary: 'Play out a game with no hidden cards left',
  needs: 'finish',
  key: { keys: ['*'], help: 'Play out a sure win', line: ['finish', 0] },
  run: whileInPlay((session) => {
    const { match } = session;
    const moves =
      match.game.finish?.(positionOf(match)) ??
      refuse(
        `This game has no ${inLinesOrOnScreen(toType('finish'), 'quick finish')}. ${toGive('solve')} plays a win out.`,
      );
    return unlessRefused(session, moves, (win) => ({ session, effect: playOut('finish', win) }));
  }),
});

const MS_PER_MOVE = { solve: 220, finish: 45 };

/** Plays a win as one step of undo: move by move if the front end is animated, and else at once. */
export const playOut =
  (name: 'finish' | 'solve', moves: readonly Move[]): Effect<Animating> =>
  (start, { platform, isAnimated }) => {
    const { match, settings } = start;
    const room = checkRoomFor(match, moves.length);
    if (!room.ok) return refused(start, room.reason);
    /** The first moves of the win take the place of the fewer that were played before. */
    const afterMoves = (session: Session, count: number): CommandResult => {
      const played = unwrap(
        perform({ ...session.match, history: match.history }, { name, moves: moves.slice(0, count) }),
      );
      return { session: withProgress(session, played), reply: echo(played, settings) };
    };
    if (!isAnimated) {
      const lines = lineMentioned(match.game, positionOf(match), moves, settings);
      return { ...afterMoves(start, moves.length), reply: page('Played', lines) };
    }
    return {
      kind: 'playback',
      async run({ signal, accept }): Promise<void> {
        for (let count = 1; count <= moves.length && !signal.aborted; count++) {
          accept((session) => afterMoves(session, count));
          if (count < moves.length) await platform.clock.wait(MS_PER_MOVE[name], signal);
        }
      },
    };
  };
