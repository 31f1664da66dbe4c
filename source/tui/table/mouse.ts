import type { MouseInput } from '../terminal/key-codes.js';
import { type Geometry, type Hit, hitTest } from './geometry.js';
import type { Hand, Play } from './hand.js';
import { grab, heldCards, isOnDeck, letGo, pointAt, putBack, sendToBest } from './hand.js';
import type { Piece } from './pieces.js';

const DOUBLE_CLICK_MS = 400;

/** Clicks and drags, as the cursor moves and keys that they stand for. */
export function playByMouse(hand: Hand, input: MouseInput, geometry: Geometry, now: number): Play {
  const { grip, held } = hand;
  const hit = hitTest(geometry, input.x, input.y);
  if (input.kind === 'press') return press(hand, hit, now);
  if (!grip?.isDown || !held) return { hand };
  if (input.kind === 'release') {
    return release({ ...hand, grip: { ...grip, isDown: false, pointer: undefined } }, hit);
  }
  const dragged = { ...hand, grip: { ...grip, pointer: input } };
  return { hand: hit ? pointAt(dragged, hit.pile, held.card) : dragged };
}

function press({ grip, ...before }: Hand, hit: Hit | undefined, now: number): Play {
  // The table below a pile takes cards, but gives none.
  if (!hit || (!before.held && !hit.isOnPiece)) return { hand: letGo(before) };
  const hand = pointAt(before, hit.pile, hit.card);
  const isDouble = grip?.pile === hit.pile && grip.card === hit.card && now - grip.at < DOUBLE_CLICK_MS;
  if (hand.held) return isDouble ? sendToBest(letGo(hand)) : drop(hand);
  const play = grab(hand);
  return play.hand.held ? { hand: { ...play.hand, grip: { ...hit, at: now, isDown: true } } } : play;
}

function release(before: Hand, hit: Hit | undefined): Play {
  if (hit?.pile === before.held?.pile) return { hand: before };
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
