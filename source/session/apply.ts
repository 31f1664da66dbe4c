import { itemAt } from '../basics/lists.js';
import { andThen, mapResult, ok, refuse, type Result } from '../basics/result.js';
import { isSpareEmptyPile, legalMoves } from '../engine/legal-moves.js';
import { DRAW, type Move } from '../engine/move.js';
import { findOption } from '../engine/option.js';
import { gameUnder } from '../engine/settings.js';
import { namedDeal } from '../features/deals/deal-names.js';
import { shareLines } from '../features/history/share.js';
import { leavePractice, nextPuzzle, withoutPractice } from '../features/review/practice.js';
import {
  confirmSetting,
  describeSettings,
  type SettingChange,
  settingsIn,
} from '../features/settings/options.js';
import { isWon, positionOf } from '../match/match.js';
import { gameTitle } from '../match/names.js';
import { cardQuestion } from '../match/notices.js';
import { moveText } from '../notation/move-text.js';
import { ask } from './advice.js';
import { askCoach, askOrAccept } from './coaching.js';
import { describePiles, describePosition, whereIs } from './describe.js';
import { helpOn, rulesHelp } from './help.js';
import { bind, describeBindings, unbind } from './keys/bindings.js';
import type { Command } from './language/command.js';
import { resolveMove } from './language/resolve-move.js';
import { answerIn, mirrorSetup, nameCards } from './naming.js';
import { type Effect, message, type Outcome, page, refusal } from './outcome.js';
import { draw, elsewhere, playEach, playMoves, redo, restart, undo } from './play.js';
import type { Session } from './session.js';

const NEED_A_GAME_IN_PLAY = new Set<Command['name']>([
  'move',
  'notated',
  'newcard',
  'moves',
  'finish',
  'hint',
  'check',
  'rewind',
  'solve',
  'coach',
  'odds',
  'why',
  'accept',
  '!',
  'elsewhere',
]);

/** The one path of every command. It changes nothing: the outcome holds the next session. */
export function apply(session: Session, command: Command): Outcome {
  const { asked } = session;
  if (!asked) return applyUnasked(session, command);
  const answered = { ...session, asked: undefined };
  if (command.name === 'yes') return { session: answered, effect: asked };
  // "n" is short for "newgame", but not as the answer to a question.
  const isNo = command.name === 'no' || (command.name === 'newgame' && !command.kind && !command.deal);
  return isNo
    ? { session: answered, reply: message('Nothing was changed.') }
    : applyUnasked(answered, command);
}

function applyUnasked(session: Session, command: Command): Outcome {
  const { match } = session;
  const { game } = match;
  const position = positionOf(match);
  const unlessRefused = <T>(result: Result<T>, next: (value: T) => Outcome): Outcome =>
    result.ok ? next(result.value) : { session, reply: refusal(result.reason) };

  if (NEED_A_GAME_IN_PLAY.has(command.name) && isWon(match)) {
    return { session, reply: refusal('This game is over. "newgame" deals again, and "undo" goes back.') };
  }
  const question = NEED_A_GAME_IN_PLAY.has(command.name) ? cardQuestion(match) : undefined;
  if (question) {
    const cards = command.name === 'move' ? answerIn(command) : undefined;
    return cards
      ? nameCards(session, cards)
      : { session, reply: refusal(`${question} Say so first, as in "is 7h".`) };
  }
  switch (command.name) {
    case 'is':
      return nameCards(session, command.cards);
    case 'offer':
      return {
        session: { ...session, asked: { name: 'open', offer: command.offer } },
        reply: {
          kind: 'question',
          text: `Play the pasted deal of ${gameTitle(command.offer.setup.game)} as a new game?`,
        },
      };
    case 'move':
      return unlessRefused(resolveMove(game, position, command, session.settings), (move) =>
        playMoves(session, [move]),
      );
    case 'notated':
      return unlessRefused(
        game.notation?.read(position, command.words) ?? refuse('This game has no notation.'),
        (moves) =>
          command.isQuestion
            ? askCoach(session, { name: 'why', move: itemAt(moves, 0) })
            : playEach(session, moves),
      );
    case 'newcard':
      return draw(session, command.count ?? 1);
    case 'elsewhere':
      return elsewhere(session);
    case 'coach':
    case 'odds':
    case 'accept':
      return askCoach(session, { name: command.name });
    case '!':
      return askOrAccept(session);
    case 'why': {
      const move = command.move
        ? resolveMove(game, position, command.move, session.settings)
        : mapResult(game.play(position, DRAW), () => DRAW);
      return unlessRefused<Move>(move, (meant) => askCoach(session, { name: 'why', move: meant }));
    }
    case 'undo':
      return undo(session, command.count);
    case 'redo':
      return redo(session, command.count);
    case 'restart':
      return restart(session);
    case 'finish':
      if (!game.finish) {
        return { session, reply: refusal('This game has no "finish". "solve" plays a win out.') };
      }
      return unlessRefused(game.finish(position), (moves) => ({
        session,
        effect: { name: 'play-out', action: 'finish', moves },
      }));
    case 'hint':
    case 'check':
    case 'rewind':
    case 'solve':
      return ask(session, command.name);
    case 'newgame':
      return unlessRefused(dealing(session, command), (effect) => ({ session, effect }));
    case 'daily':
      return { session, effect: { ...command, game: gameUnder(game.kind, session.settings) } };
    case 'share':
      return { session, reply: { kind: 'share', lines: shareLines(withoutPractice(session).match) } };
    case 'yes':
    case 'no':
      return { session, reply: refusal('Nothing has been asked.') };
    case 'moves': {
      const moves = legalMoves(game, position)
        .filter((move) => move.kind === 'draw' || !isSpareEmptyPile(position, move))
        .map((move) => moveText(game, position, move, session.settings));
      return {
        session,
        reply: moves.length > 0 ? page('Legal moves', moves) : message('There is no legal move.'),
      };
    }
    case 'describe':
      if (command.pile === undefined) {
        return { session, reply: page('The position', describePosition(match)) };
      }
      return unlessRefused(describePiles(match, command.pile), (text) => ({
        session,
        reply: { kind: 'answer', text },
      }));
    case 'where':
      return { session, reply: { kind: 'answer', text: whereIs(match, command.card) } };
    case 'bind':
      if (!command.binding) return { session, reply: page('Keys', describeBindings(session.settings)) };
      return changeSetting(session, bind(command.binding.key, command.binding.action, session.games));
    case 'unbind':
      return changeSetting(session, unbind(command.key, session.settings));
    case 'rules':
      return { session, reply: page(`Rules: ${gameTitle(game)}`, rulesHelp(game)) };
    case 'help':
      return { session, reply: helpOn(command.topic) };
    case 'board':
    case 'menu':
      return { session, reply: { kind: command.name } };
    case 'set':
      return set(session, command.setting, command.value);
    case 'save':
    case 'load':
    case 'export':
    case 'stats':
    case 'history':
    case 'calendar':
    case 'review':
    case 'replay':
    case 'resume':
    case 'try':
      return { session, effect: command };
    case 'retry':
      return session.practice?.puzzles ? nextPuzzle(session, 'Skipped.') : { session, effect: command };
    case 'back':
      return session.practice ? leavePractice(session) : { session, effect: { name: command.name } };
    case 'pause':
    case 'quit':
      return { session, effect: { name: command.name } };
  }
}

function dealing(session: Session, { kind, deal }: Extract<Command, { name: 'newgame' }>): Result<Effect> {
  const usual = session.match.game.kind;
  const game = gameUnder(kind ?? usual, session.settings);
  if (deal === undefined || deal === 'daily') return ok({ name: deal ?? 'deal', game });
  const setup =
    deal === 'mirror' ? mirrorSetup(session, usual, kind) : namedDeal(deal, session, usual, { kind });
  return mapResult(setup, (found) => ({ name: 'open', offer: { setup: found } }));
}

function set(session: Session, name: string | undefined, text: string | undefined): Outcome {
  if (name === undefined) return { session, reply: { kind: 'settings' } };
  const option = findOption(settingsIn(session), name);
  if (option.ok && text === undefined) {
    const [current] = describeSettings([option.value], session.settings);
    return { session, reply: message(`${current} (${option.value.usage ?? 'on|off'})`) };
  }
  return changeSetting(
    session,
    andThen(option, (found) => confirmSetting(found, text ?? '')),
  );
}

function changeSetting(session: Session, change: Result<SettingChange>): Outcome {
  if (!change.ok) return { session, reply: refusal(change.reason) };
  const { setting, value, confirmation } = change.value;
  return {
    session: { ...session, settings: { ...session.settings, [setting]: value } },
    reply: message(confirmation),
    effect: { name: 'remember', setting, value },
  };
}
