import { itemAt } from '../../basics/lists.js';
import { DECK } from '../../engine/pile.js';
import { isTiered } from '../../match/view.js';
import type { MouseInput } from '../terminal/key-codes.js';
import { type Hit, hitTest } from './geometry.js';
import {
  grab,
  type Hand,
  heldCards,
  isOnDeck,
  isStop,
  letGo,
  type Play,
  pointAt,
  type Press,
  putBack,
  sendToBest,
  targets,
  touch,
} from './hand.js';
import type { Geometry, Piece } from './pieces.js';

const DOUBLE_CLICK_MS = 400;

type Setting = { readonly geometry: Geometry; readonly now: number; readonly clickPlays: boolean };

/** Clicks and drags, as the cursor moves and keys that they stand for. */
export function playByMouse(hand: Hand, input: MouseInput, { geometry, now, clickPlays }: Setting): Play {
  const { grip, held } = hand;
  const found = hitTest(geometry, input.x, input.y);
  const hit = found && !itemAt(hand.view.piles, found.pile).isOutOfPlay ? found : undefined;
  if (input.isRight) return playCard({ ...putBack(hand), grip: undefined }, hit);
  if (input.kind === 'press') return press(hand, hit, { x: input.x, y: input.y, at: now });
  if (!grip?.isDown || !held) return { hand };
  if (input.kind === 'drag') {
    const dragged = { ...hand, grip: { ...grip, pointer: input } };
    return { hand: hit ? pointAt(dragged, hit.pile, held.card) : dragged };
  }
  const released = { ...hand, grip: { ...grip, isDown: false, pointer: undefined } };
  if (hit?.pile !== held.pile) return release(released, hit);
  // A finger or a mouse may slip a little in a click. A card with no best place stays in hand, to be put somewhere.
  const isClick = !grip.pointer || now - grip.press.at < DOUBLE_CLICK_MS;
  return clickPlays && isClick && held.card && hand.view.playable.includes(held.card)
    ? sendToBest({ ...letGo(released), cursor: held, playedBy: grip.press })
    : { hand: released };
}

const isRepeat = (first: Press | undefined, { x, y, at }: Press): boolean =>
  first?.x === x && first.y === y && at - first.at < DOUBLE_CLICK_MS;

function press({ grip, playedBy, ...before }: Hand, hit: Hit | undefined, here: Press): Play {
  // Where one click plays, a double click made from habit must not play the card beneath as well.
  if (isRepeat(playedBy, here)) return { hand: before };
  // The table below a pile takes cards, but gives none.
  if (!hit || (!before.held && !hit.isOnPiece)) return { hand: letGo(before) };
  if (isTiered(before.view.piles)) return pressOnTiers(before, hit, here);
  const { held } = before;
  const isSameCard =
    grip?.pile === hit.pile && grip.card === hit.card && here.at - grip.press.at < DOUBLE_CLICK_MS;
  // The first click may have cleared a message, and the pile unfolded under the second.
  if (held && (isSameCard || isRepeat(grip?.press, here))) return sendToBest(putBack(before));
  const hand = pointAt(before, hit.pile, hit.card);
  if (held) return drop(withPartThatFits(hand));
  const play = grab(hand);
  return play.hand.held ? { hand: { ...play.hand, grip: { ...hit, press: here, isDown: true } } } : play;
}

/** One click plays a card, or names the partner of the one in hand. A deck's back always draws. */
function pressOnTiers(before: Hand, { pile, card }: Hit, here: Press): Play {
  const { address, movable } = itemAt(before.view.piles, pile);
  const hand = movable.length > 0 ? pointAt(before, pile) : before;
  if (address === DECK && (!card || isOnDeck(hand))) return { hand: putBack(before), command: 'newcard' };
  const [held] = heldCards(before);
  if (!card || card === held) return { hand: putBack(before) };
  const played = { ...putBack(hand), playedBy: here };
  if (held) return { hand: played, command: { source: held, target: card } };
  return movable.length > 0
    ? touch({ ...hand, playedBy: here })
    : { hand: played, command: { source: card, target: 'best' } };
}

/** The very card that was clicked, so that a covered one is refused and no other goes in its place. */
function playCard(before: Hand, hit: Hit | undefined): Play {
  if (!hit?.isOnPiece) return { hand: before };
  const hand = isStop(itemAt(before.view.piles, hit.pile)) ? pointAt(before, hit.pile, hit.card) : before;
  if (itemAt(hand.view.piles, hit.pile).address === DECK && !hit.card) return { hand, command: 'newcard' };
  return { hand, command: hit.card && { source: hit.card, target: 'best' } };
}

/** A covered card is one row tall and easy to miss, so any card of a build stands for the part that fits. */
function withPartThatFits(hand: Hand): Hand {
  const { held, cursor } = hand;
  if (!held || targets(hand).includes(cursor.pile)) return hand;
  const whole = { ...hand, held: { pile: held.pile } };
  return itemAt(hand.view.piles, cursor.pile).depth > 1 && targets(whole).includes(cursor.pile)
    ? whole
    : hand;
}

function release(before: Hand, hit: Hit | undefined): Play {
  const hand = hit ? pointAt(before, hit.pile) : before;
  return hit && !isOnDeck(hand) ? drop(hand) : { hand: letGo(hand) };
}

/** The cards leave the hand even if the move is refused, so that the next click starts afresh. */
const drop = (hand: Hand): Play => ({ hand: putBack(hand), command: grab(hand).command });

export function draggedCards(hand: Hand, { cardAloft: shape }: Geometry): Piece[] {
  const pointer = hand.grip?.pointer;
  const card = pointer && heldCards(hand)[0];
  return card ? [{ x: pointer.x - (shape.width >> 1), y: pointer.y - 1, shape, card }] : [];
}
