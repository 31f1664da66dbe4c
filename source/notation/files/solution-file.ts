import type { MoveNotation } from '../../engine/formats.js';
import { contentLines } from '../layout-text.js';

const MOVE_NUMBER = /^\d+[.)]$/;

/** The moves that a text lists, without its titles and remarks. Nothing unless most of its words are moves. */
export function movesListed(text: string, { isMove }: MoveNotation): string[] | undefined {
  const words = contentLines(text).flatMap((line) => {
    const all = line.text.toLowerCase().match(/[^\s,;"']+/g) ?? [];
    const moves = all.filter(isMove).length;
    // A line of moves with a slip in it is kept, so that the slip is named and not skipped.
    const isRemark = /[a-z]{3}/i.test(line.text)
      ? moves < 2 || moves * 2 < all.length
      : !/\w/.test(line.text);
    const afterLabel = all.slice(all.findLastIndex((word) => word.endsWith(':')) + 1);
    return isRemark ? [] : afterLabel.filter((word) => !MOVE_NUMBER.test(word));
  });
  // Three in eight of the names of cards have the shape of a move, so a board stays below this.
  return words.filter(isMove).length > 0.75 * words.length ? words : undefined;
}
