import { itemAt } from '../../basics/lists.js';
import type { Contrast, Diagnosis, Fault } from '../../engine/coach.js';
import type { Game } from '../../engine/game.js';
import type { Position } from '../../engine/position.js';
import { pileHolding, type Snag, tryLineAfter } from '../../search/snag.js';
import {
  BURIED,
  faultOnTable,
  forWantOfRoom,
  GAP_SPENT,
  needs,
  oneOfTheEmpty,
  PLACE_TAKEN,
  UP_TOO_SOON,
} from '../shared/faults.js';
import { CELLS } from './rules/piles.js';
import { cellsOf, columnsOf, neededCards } from './rules/position.js';

const CELL_SPENT: Fault = {
  name: 'cell-spent',
  title: 'A cell spent',
  advice: 'Put a card in a cell only when you can see how it will come out.',
};

export const FAULTS = [CELL_SPENT, GAP_SPENT, BURIED, PLACE_TAKEN, UP_TOO_SOON];

export function diagnose(game: Game, { start, move, better }: Contrast): Diagnosis | undefined {
  const { snag } = tryLineAfter(game, start, move, better);
  const found = snag && (cellSpent(start, snag) ?? faultOnTable(start, columnsOf(start), snag));
  return found && { ...found, because: [found.because, ...whatItFrees(start, snag)].join(' ') };
}

function cellSpent(start: Position, snag: Snag): Diagnosis | undefined {
  const { played, wanted, cause } = snag;
  if (start.piles[played.to]?.address !== CELLS) return undefined;
  const [own, cell] = [played.cards[0], oneOfTheEmpty(cellsOf(start), 'free cell')];
  if (cause === 'no-room') {
    return { fault: CELL_SPENT, because: `${own} takes ${cell}, ${forWantOfRoom(snag)}.` };
  }
  return cause === 'place-gone'
    ? {
        fault: CELL_SPENT,
        because: `${own} goes into a cell, but ${wanted.cards[0]} ${needs(snag)} it to lie on.`,
      }
    : undefined;
}

/** The card beneath the one that is held up, if the suit piles are waiting for it. */
function whatItFrees(start: Position, { wanted }: Snag): string[] {
  const card = itemAt(wanted.cards, 0);
  const { cards = [] } = pileHolding(start, card) ?? {};
  const needed = cards.slice(0, cards.indexOf(card)).findLast((each) => neededCards(start).includes(each));
  return needed ? [`${needed} is waiting under ${card}.`] : [];
}
