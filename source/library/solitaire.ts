import type * as Public from './types.js';
import { COMMANDS } from '../app/commands.js';
import { worded } from '../basics/phrases.js';
import { andThen, mapResult, ok, refuse, type Result, unwrap } from '../basics/result.js';
import { quote } from '../basics/text.js';
import type { Card } from '../cards/card.js';
import type { Advice, Coach } from '../engine/coach.js';
import type { GameEvent } from '../engine/events.js';
import type { Game } from '../engine/game.js';
import { type LegalMove, legalMovesWithPiles } from '../engine/legal-moves.js';
import { type Move, route } from '../engine/move.js';
import type { Position } from '../engine/position.js';
import type { Context } from '../engine/settings.js';
import { keepingTo, knownAdvice } from '../features/advice/giving-advice.js';
import { moveAtOnce, reviewAtOnce } from '../features/review/at-once.js';
import { moveData, reviewData } from '../features/review/review-data.js';
import { checkLength } from '../features/review/reviewer.js';
import { apply } from '../language/command.js';
import { parseLine } from '../language/line.js';
import {
  isAtDeadEnd,
  isOver,
  isWon,
  knowledgeOf,
  type Match,
  perform,
  positionOf,
  startOf,
} from '../match/match.js';
import { cardQuestion } from '../match/notices.js';
import { positionKey } from '../match/position-key.js';
import { writeSavedGame } from '../match/saved-game.js';
import { withMatchInPlay } from '../match/shelves.js';
import { deckSeen, type PileView, pileViews } from '../match/view.js';
import type { WinningLine } from '../match/winning-line.js';
import { exporterFor } from '../notation/files/export.js';
import { lineText, moveText } from '../notation/move-text.js';
import { coachFor } from '../search/solver-coach.js';
import { openSession, type Session } from '../session/session.js';
import { AnyString, checked, checkedOptions, SOLVE_OPTIONS } from './options.js';
import type { Solitaire } from './types.js';

const DEFAULT_SECONDS = 10;
const PLAYABLE = ['move', 'newcard', 'collect', 'is', 'correct', 'undo', 'redo', 'restart'];

/** Shared by the moments of one game, so that the coach reuses its work and keeps to one win. */
type Mind = { readonly context: Context; readonly coach: Coach; winningLine?: WinningLine };

/** A legal move, and the command that means it. */
type Listed = { readonly legal: LegalMove; readonly command: string };

export const solitaireOf = (match: Match, context: Context): Solitaire =>
  wrap(match, { context, coach: coachFor(match.game) });

const sessionOf = (match: Match, { context }: Mind): Session =>
  openSession(context, withMatchInPlay([], match));

function wrap(match: Match, mind: Mind): Solitaire {
  const { game } = match;
  const position = positionOf(match);
  const question = cardQuestion(match);
  const isInPlay = !isOver(match) && question === undefined;
  const views = (): PileView[] => pileViews(game, position, match.isOpen);
  let listed: readonly Listed[] | undefined;
  const list = (): readonly Listed[] => (listed ??= isInPlay ? listMoves(game, position) : []);
  const play = (command: string): Result<Match> => {
    // Reading a command costs more than playing it, and one that was listed needs no reading.
    const move = listed?.find((each) => each.command === command)?.legal.move;
    return move ? perform(match, { name: 'move', moves: [move] }) : obey(sessionOf(match, mind), command);
  };
  return {
    name: game.kind.name,
    rules: { ...game.rules },
    number: match.deal,
    pass: 'pass' in position && typeof position.pass === 'number' ? position.pass : undefined,
    isWon: isWon(match),
    isStuck: () => isAtDeadEnd(match),
    key: () => positionKey(game, knowledgeOf(match).position),
    history() {
      const line = match.history.line.bottomToTop();
      return line.map(({ move }, index) =>
        typedMove(game, line[index - 1]?.position ?? startOf(match), move),
      );
    },
    deck() {
      const { drawn = [], toCome = [] } = deckSeen(match) ?? {};
      return { drawn: drawn.map(typedCard), toCome: toCome.map(typedCard) };
    },
    score: position.score,
    question,
    piles: () => views().map(({ name, faceDown, cards }) => ({ name, faceDown, cards: cards.map(String) })),
    table: () =>
      views().map(({ name, address, faceDown, cards }) => ({
        name,
        address,
        faceDown,
        cards: cards.map(typedCard),
      })),
    legalMoves: () => list().map(({ command }) => command),
    moves: () => list().map((each) => typedListed(position, each)),
    events: () => match.history.line.top?.events.map(typedEvent) ?? [],
    play: (move) => inPlainWords(mapResult(play(commandOf(move)), (next) => wrap(next, mind))),
    why(move) {
      const [command, made] = [commandOf(move), match.history.line.size];
      const next = unwrap(inPlainWords(play(command)));
      if (next.history.line.size <= made) throw new Error(`${quote(command)} is not a move.`);
      return moveData(moveAtOnce(next, made, mind.coach));
    },
    review: () => reviewData(reviewAtOnce(unwrap(mapResult(checkLength(match), () => match)), mind.coach)),
    coach() {
      if (!isInPlay) {
        return { moves: [], reason: question ?? 'This game is over.', chance: Number(isWon(match)) };
      }
      const { moves: advised, reason, chance } = advise(sessionOf(match, mind), mind);
      return { moves: advised.map((move) => typedMove(game, position, move)), reason, chance };
    },
    solve(options = {}) {
      const { seconds = DEFAULT_SECONDS } = checkedOptions(SOLVE_OPTIONS, options, mind.context.games);
      const solution = game.solve(position, { ms: seconds * 1000, now: Date.now, shorten: true });
      return { verdict: solution.verdict, moves: lineText(game, position, solution.moves) };
    },
    write: (format = 'layout') =>
      inPlainWords(
        andThen(exporterFor(game.kind, checked('format', AnyString, format)), ({ write }) =>
          write(game, position),
        ),
      ),
    save: () => writeSavedGame({ match, replaced: [], savedAt: Date.now() }),
    toString: () => game.printBoard(position).join('\n'),
  };
}

const commandOf = (move: string | Public.Move): string =>
  checked('command', AnyString, (move as Partial<Public.Move> | null)?.command ?? move);

const inPlainWords = <T>(result: Result<T>): Result<T> =>
  result.ok ? result : refuse(worded(result.reason));

function advise(session: Session, mind: Mind): Advice {
  const asking = { ...session, winningLine: mind.winningLine };
  const advice = knownAdvice(asking) ?? mind.coach.advise(knowledgeOf(session.match));
  if (advice.isWin) mind.winningLine = keepingTo(asking, advice.plan).winningLine;
  return advice;
}

const knownCard = (card: Card): Public.Card => ({ rank: card.rank, suit: card.suit, name: card.toString() });
const typedCard = (card: Card): Public.Card | null => (card.isKnown ? knownCard(card) : null);

const listMoves = (game: Game, position: Position): Listed[] =>
  legalMovesWithPiles(game, position).map((legal) => ({
    legal,
    command: moveText(game, position, legal.move),
  }));

function typedMove(game: Game, position: Position, move: Move): Public.Move {
  const legal = move.kind === 'draw' ? { move } : { move, ...unwrap(route(position, move)) };
  return typedListed(position, { legal, command: moveText(game, position, move) });
}

function typedListed(position: Position, { legal, command }: Listed): Public.Move {
  if (!('from' in legal)) return { kind: 'draw', command };
  const { move, from, to } = legal;
  return {
    kind: 'transfer',
    command,
    card: knownCard(move.card),
    from: position.piles.indexOf(from),
    to: position.piles.indexOf(to),
  };
}

function typedEvent(event: GameEvent): Public.GameEvent {
  if (event.kind === 'recycled') return { ...event };
  if (event.kind === 'turned') return { ...event, card: typedCard(event.card) };
  return { kind: event.kind, cards: event.cards.map(typedCard), from: event.from, to: event.to };
}

function obey(session: Session, line: string): Result<Match> {
  return andThen(parseLine(line, session, COMMANDS), (call) => {
    if (!call) return ok(session.match);
    if (!PLAYABLE.includes(call.name)) {
      return refuse(`"${call.name}" is a command of the program, not of the library.`);
    }
    const { session: next, reply } = apply(session, call, COMMANDS);
    return reply?.kind === 'refusal' ? refuse(reply.text) : ok(next.match);
  });
}
