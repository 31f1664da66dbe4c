import type { Command } from '../../session/language/command.js';
import { hitTest, type Geometry, type Hit } from './geometry.js';
import type { MouseInput } from '../terminal/key-codes.js';
import { Hand } from './hand.js';

const DOUBLE_CLICK_MS = 400;

/** Clicks and drags, as the cursor moves and keys that they stand for. */
export class Mouse {
  /** Where the held cards are being dragged. */
  pointer: { readonly x: number; readonly y: number } | undefined;
  /** The press that picked the held cards up. */
  private pickUp: { readonly hit: Hit; readonly at: number } | undefined;
  private isDown = false;

  handle(input: MouseInput, hand: Hand, geometry: Geometry, now: number): Command | undefined {
    const hit = hitTest(geometry, input.x, input.y);
    if (input.kind === 'press') return this.press(hit, hand, now);
    if (!this.isDown || !hand.held) return undefined;
    if (input.kind === 'release') return this.release(hit, hand);
    this.pointer = input;
    if (hit) hand.pointAt(hit.pile, hand.held.card);
    return undefined;
  }

  private press(hit: Hit | undefined, hand: Hand, now: number): Command | undefined {
    const { pickUp } = this;
    [this.pickUp, this.pointer, this.isDown] = [undefined, undefined, false];
    // The table below a pile takes cards, but gives none.
    if (!hit || (!hand.held && !hit.isOnPiece)) {
      hand.held = undefined;
      return undefined;
    }
    hand.pointAt(hit.pile, hit.card);
    if (
      hand.held &&
      pickUp?.hit.pile === hit.pile &&
      pickUp.hit.card === hit.card &&
      now - pickUp.at < DOUBLE_CLICK_MS
    ) {
      hand.held = undefined;
      return hand.send();
    }
    if (hand.held) return this.drop(hand);
    const command = hand.grab();
    if (hand.held) [this.pickUp, this.isDown] = [{ hit, at: now }, true];
    return command;
  }

  private release(hit: Hit | undefined, hand: Hand): Command | undefined {
    [this.pointer, this.isDown] = [undefined, false];
    if (hit?.pile === hand.held?.pile) return undefined;
    if (hit) hand.pointAt(hit.pile);
    if (hit && !hand.isOnDeck) return this.drop(hand);
    hand.held = undefined;
    return undefined;
  }

  /** Refused cards go back, so that the next click starts afresh. */
  private drop(hand: Hand): Command | undefined {
    const { held } = hand;
    const command = hand.grab();
    hand.held = held;
    hand.putBack();
    return command;
  }
}
