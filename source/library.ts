import { itemAt } from './basics/lists.js';
import { andThen, mapResult, ok, refuse, unwrap, within, type Result } from './basics/result.js';
import { parseDealNumber } from './cards/deal-number.js';
import { legalMoves } from './engine/legal-moves.js';
import { GAMES } from './games/index.js';
import { AnyString, checked, checkedOptions, DEAL_OPTIONS, SOLVE_OPTIONS } from './library/options.js';
import type { DealOptions, Solitaire } from './library/types.js';
import { apply } from './session/apply.js';
import { findGame } from './session/formats/snapshot.js';
import { lineText, moveText } from './session/language/move-text.js';
import { parseCommand } from './session/language/parse-command.js';
import { isWon, newMatch, numberedDeal, positionOf } from './session/match.js';
import { openSession, type Session } from './session/session.js';
import { withMatchInPlay } from './session/shelves.js';
import { pileViews } from './session/view.js';

export type * from './library/types.js';

const DEFAULT_SECONDS = 10;
const PLAYABLE = ['move', 'newcard', 'undo', 'redo', 'restart'];

/** Deals a numbered game. Throws an `Error` that names any option that is wrong. */
export function deal(options: DealOptions): Solitaire {
  const {
    game: name = itemAt(GAMES, 0).name,
    number,
    rules = {},
  } = checkedOptions(DEAL_OPTIONS, options, GAMES);
  const spelled = Object.entries(rules).flatMap(([rule, value]) =>
    value === undefined ? [] : [[rule, `${value}`] as const],
  );
  const isKnown = GAMES.some((kind) => kind.name === name);
  const game = unwrap(within(isKnown ? 'rules' : 'game', findGame(name, Object.fromEntries(spelled), GAMES)));
  const match = newMatch('', numberedDeal(game, unwrap(within('number', parseDealNumber(`${number}`)))));
  return wrap(openSession({ games: GAMES, settings: {} }, withMatchInPlay([], match)));
}

function wrap(session: Session): Solitaire {
  const { match } = session;
  const { game } = match;
  const position = positionOf(match);
  return {
    isWon: isWon(match),
    score: position.score,
    piles: () =>
      pileViews(match.game, positionOf(match)).map(({ name, faceDown, cards }) => ({
        name,
        faceDown,
        cards: cards.map(String),
      })),
    legalMoves: () =>
      isWon(match) ? [] : legalMoves(game, position).map((move) => moveText(game, position, move)),
    play: (command) => mapResult(play(session, checked('command', AnyString, command)), wrap),
    solve(options = {}) {
      const { seconds = DEFAULT_SECONDS } = checkedOptions(SOLVE_OPTIONS, options, GAMES);
      const { verdict, moves } = game.solve(position, {
        ms: seconds * 1000,
        now: () => performance.now(),
        shorten: true,
      });
      return { verdict, moves: lineText(game, position, moves) };
    },
    toString: () => game.printBoard(position).join('\n'),
  };
}

function play(session: Session, line: string): Result<Session> {
  return andThen(parseCommand(line, session.games), (command) => {
    if (command && !PLAYABLE.includes(command.name)) {
      return refuse(`"${command.name}" is a command of the program, not of the library.`);
    }
    const { session: next, reply } = command ? apply(session, command) : { session, reply: undefined };
    return reply?.kind === 'refusal' ? refuse(reply.text) : ok(next);
  });
}
