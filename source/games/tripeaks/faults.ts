import { itemAt } from '../../basics/lists.js';
import { unwrap } from '../../basics/result.js';
import { inWords, listed } from '../../basics/text.js';
import type { Contrast, Diagnosis, Fault } from '../../engine/coach.js';
import type { Game } from '../../engine/game.js';
import { replay } from '../../engine/legal-moves.js';
import { type Move, transfer } from '../../engine/move.js';
import { DISCARD } from '../../engine/pile.js';
import type { Position } from '../../engine/position.js';
import { DRAWN_PAST } from '../shared/faults.js';
import { cardsInWords, laterStreakWith, streakOf } from './coach/reasons.js';
import { playable } from './rules/moves.js';
import { discardOf } from './rules/position.js';

const WRONG_CARD: Fault = {
  name: 'wrong-card',
  title: 'The wrong card played',
  advice: 'Where two cards play, follow each streak to its end, and count what it uncovers.',
};

const LINK_SPENT: Fault = {
  name: 'link-spent',
  title: 'A link spent',
  advice: 'A card that uncovers nothing may be worth more later, as the link between two others.',
};

export const FAULTS = [WRONG_CARD, DRAWN_PAST, LINK_SPENT];

export function diagnose(game: Game, { start, move, better }: Contrast): Diagnosis | undefined {
  const theirs = streakOf(game, start, better);
  const [rival] = theirs.cards;
  if (move.kind === 'draw') {
    const more = theirs.cards.length > 1 ? `, for a streak of ${inWords(theirs.cards.length)}` : '';
    return (
      rival && {
        fault: DRAWN_PAST,
        because: `Drawing covers ${discardOf(start).top}, on which ${rival} plays${more}.`,
      }
    );
  }
  const own = streaksAfter(game, start, [move]).map((line) => streakOf(game, start, line));
  const [longest, mostFreed] = [
    Math.max(...own.map(({ cards }) => cards.length)),
    Math.max(...own.map(({ freed }) => freed)),
  ];
  if (rival && theirs.freed > mostFreed) {
    const gain = mostFreed === 0 ? 'nothing' : `only ${cardsInWords(mostFreed)}`;
    return {
      fault: WRONG_CARD,
      because: `The streak from ${move.card} uncovers ${gain}, and that from ${rival} ${cardsInWords(theirs.freed)}.`,
    };
  }
  if (rival && theirs.cards.length > longest) {
    return {
      fault: WRONG_CARD,
      because: `The streak from ${move.card} has ${cardsInWords(longest)} in sight, and that from ${rival} ${inWords(theirs.cards.length)}.`,
    };
  }
  const others = laterStreakWith(better, move.card)?.filter((card) => card !== move.card) ?? [];
  return others.length > 0
    ? {
        fault: LINK_SPENT,
        because: `${move.card} is needed later, in a streak with ${listed(others.map(String), 'and')}.`,
      }
    : undefined;
}

/** Every way to go on from these moves with the cards in sight. */
function streaksAfter(game: Game, start: Position, moves: readonly Move[]): Array<readonly Move[]> {
  const next = playable(itemAt(unwrap(replay(game, start, moves)), -1));
  return next.length === 0
    ? [moves]
    : next.flatMap((card) => streaksAfter(game, start, [...moves, transfer(card, DISCARD)]));
}
