import { ok, refuse, type Result } from '../basics/result.js';
import { listed } from '../basics/text.js';
import { Card } from '../cards/card.js';
import type { GameKind } from '../engine/game.js';
import { hasUnknownCards } from '../engine/knowledge.js';
import { type Context, gameUnder } from '../engine/settings.js';
import { mirrorOf } from '../engine/unknown-cards.js';
import { perform, positionOf, type Setup } from '../match/match.js';
import type { MoveCommand } from './language/command.js';
import { message, type Outcome, refusal } from './outcome.js';
import { type Session, withProgress } from './session.js';

export const NEEDS_EVERY_CARD =
  'The solver needs every card, and some are unknown. Ask the "coach", who does not.';

/** Each name is a step of undo. If one is refused, none is taken. */
export function nameCards(session: Session, cards: readonly Card[]): Outcome {
  let { match } = session;
  for (const card of cards) {
    const next = perform(match, { name: 'is', card });
    if (!next.ok) return { session, reply: refusal(next.reason) };
    match = next.value;
  }
  const isComplete = !hasUnknownCards(positionOf(match));
  const text = `Noted ${listed(cards.map(String), 'and')}.${isComplete ? ' The last card follows from the rest, so all are known.' : ''}`;
  return { session: withProgress(session, match), reply: message(text) };
}

/** While a card is asked for, a card alone is the answer, and so are two. */
export function answerIn({ source, target }: MoveCommand): Card[] | undefined {
  if (!(source instanceof Card)) return undefined;
  return target === 'best' ? [source] : target instanceof Card ? [source, target] : undefined;
}

export function mirrorSetup(
  { games, settings }: Context,
  usual: GameKind,
  named: GameKind | undefined,
): Result<Setup> {
  const game = (named ? [named] : [usual, ...games])
    .map((kind) => gameUnder(kind, settings))
    .find(({ coach }) => coach);
  return game
    ? ok({ game, deal: undefined, start: mirrorOf(game) })
    : refuse('Every card of that game is face up. Write them in a layout, and "load" it.');
}
