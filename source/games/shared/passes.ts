import { itemAt } from '../../basics/lists.js';
import { ok, refuse, type Result } from '../../basics/result.js';
import { quote } from '../../basics/text.js';
import type { Played } from '../../engine/events.js';
import type { LayoutLine } from '../../engine/formats.js';
import { type Option, parseWholeNumber, refuseValue } from '../../engine/option.js';
import { type Position, withPiles } from '../../engine/position.js';
import { refuseAt } from '../../notation/layout.js';

/* A limit on the trips through the deck. It is Infinity where there is none. */

const UNLIMITED = 'unlimited';
/** Leaves the limit to the game and its other rules. */
export const AUTO_PASSES = 'auto';
const MOST_PASSES = 999_999_999;

export const passesOption = (summary: string, fallback: string): Option => ({
  name: 'passes',
  summary,
  usage: `N|${UNLIMITED}`,
  choices: [...new Set([fallback, UNLIMITED, '1', '2', '3'])],
  fallback,
  parse(text: string): Result<string> {
    const word = text.toLowerCase();
    if (word === AUTO_PASSES || word === UNLIMITED) return ok(word);
    const count = parseWholeNumber(text, 1, MOST_PASSES);
    return count
      ? ok(String(count))
      : refuseValue('passes', `a number from 1 up, ${UNLIMITED} or ${AUTO_PASSES}`, text);
  },
});

export const readPasses = (choice: string, usual: number): number =>
  choice === AUTO_PASSES ? usual : choice === UNLIMITED ? Infinity : Number(choice);

export const writePasses = (passes: number): string => (passes === Infinity ? UNLIMITED : `${passes}`);
export const passesInWords = (passes: number): string =>
  passes === 1 ? '1 pass' : `${writePasses(passes)} passes`;

export function explainPasses(passes: number): string {
  if (passes === 1) return 'You go through the deck only once.';
  const limit = passes === Infinity ? 'as often as you like' : `for ${passes} passes in all`;
  return `When the deck is empty, draw again to turn the discard over, ${limit}.`;
}

/** A layout's `Pass:` line. */
export function readPass(line: LayoutLine | undefined, passes: number): Result<number> {
  if (!line) return ok(1);
  const text = line.words.join(' ');
  const pass = parseWholeNumber(text, 1, MOST_PASSES);
  if (pass === undefined) return refuseAt(line.number, `${quote(text)} is not a pass: they count from 1.`);
  return pass <= passes
    ? ok(pass)
    : refuseAt(line.number, `this is pass ${pass}, but the rules allow only ${passes}.`);
}

/** For a position whose first two piles are an empty deck and the discard. */
export function turnDiscardOver<P extends Position & { readonly pass: number }>(
  position: P,
  passes: number,
): Result<Played<P>> {
  const [deck, discard] = [itemAt(position.piles, 0), itemAt(position.piles, 1)];
  if (discard.isEmpty) return refuse('There is nothing to draw: the deck and the discard are both empty.');
  if (position.pass >= passes) {
    return refuse(`The deck is spent: that was pass ${position.pass} of ${passes}.`);
  }
  const turned = withPiles(position, [
    [deck, deck.with(discard.cards.toReversed())],
    [discard, discard.without(discard.cards.length)],
  ]);
  return ok({
    position: { ...turned, pass: position.pass + 1 },
    events: [{ kind: 'recycled', from: 1, to: 0 }],
  });
}
