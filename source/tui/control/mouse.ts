import type { Command } from '../../session/language/command.js';
import { hitTest, type Geometry, type Hit } from '../geometry.js';
import type { MouseInput } from '../terminal/key-codes.js';
import type { Board } from './board.js';

const DOUBLE_CLICK_MS = 400;

/** Clicks and drags, as the cursor moves and keys that they stand for. */
export class Mouse {
  /** Where the held cards are being dragged. */
  pointer: { readonly x: number; readonly y: number } | undefined;
  /** The press that picked the held cards up. */
  private pickUp: { readonly hit: Hit; readonly at: number } | undefined;
  private isDown = false;

  handle(input: MouseInput, board: Board, geometry: Geometry, now: number): Command | undefined {
    const hit = hitTest(geometry, input.x, input.y);
    if (input.kind === 'press') return this.press(hit, board, now);
    if (!this.isDown || !board.held) return undefined;
    if (input.kind === 'release') return this.release(hit, board);
    this.pointer = input;
    if (hit) board.pointAt(hit.pile, board.held.card);
    return undefined;
  }

  private press(hit: Hit | undefined, board: Board, now: number): Command | undefined {
    const { pickUp } = this;
    [this.pickUp, this.pointer, this.isDown] = [undefined, undefined, false];
    // The table below a pile takes cards, but gives none.
    if (!hit || (!board.held && !hit.isOnPiece)) {
      board.held = undefined;
      return undefined;
    }
    board.pointAt(hit.pile, hit.card);
    if (
      board.held &&
      pickUp?.hit.pile === hit.pile &&
      pickUp.hit.card === hit.card &&
      now - pickUp.at < DOUBLE_CLICK_MS
    ) {
      board.held = undefined;
      return board.send();
    }
    if (board.held) return this.drop(board);
    const command = board.grab();
    if (board.held) [this.pickUp, this.isDown] = [{ hit, at: now }, true];
    return command;
  }

  private release(hit: Hit | undefined, board: Board): Command | undefined {
    [this.pointer, this.isDown] = [undefined, false];
    if (hit?.pile === board.held?.pile) return undefined;
    if (hit) board.pointAt(hit.pile);
    if (hit && !board.isOnDeck) return this.drop(board);
    board.held = undefined;
    return undefined;
  }

  /** Refused cards go back, so that the next click starts afresh. */
  private drop(board: Board): Command | undefined {
    const command = board.grab();
    board.held = undefined;
    return command;
  }
}
