import type { ReactElement } from 'react';
import { itemAt } from '../../basics/lists.js';
import { type Hand, heldCards } from './hand.js';
import { type Emphasis, highlighter } from './highlights.js';
import type { Piece, Shape } from './pieces.js';
import { Pile } from './Pile.js';
import { LooseCards } from './Placed.js';
import { type Stage, tableauAt } from './stage.js';

type Props = Emphasis & {
  readonly stage: Stage;
  readonly now: number;
  /** The key that each pile shows. */
  readonly keys?: ReadonlyArray<string | undefined>;
};

export function Table({ stage, now, keys = [], ...emphasis }: Props): ReactElement | undefined {
  const tableau = tableauAt(stage, now);
  if (!tableau) return undefined;
  const { piles, geometry, flying } = tableau;
  const highlight = highlighter(stage.view, emphasis);
  return (
    <>
      {piles.map((pile, index) => (
        <Pile
          key={index}
          pile={pile}
          place={itemAt(geometry.piles, index)}
          pileKey={keys[index]}
          highlight={(card) => highlight(pile, index, card)}
        />
      ))}
      <LooseCards pieces={[...flying, ...dragged(emphasis.hand, geometry.cardAloft)]} />
    </>
  );
}

function dragged(hand: Hand | undefined, shape: Shape): Piece[] {
  const pointer = hand?.grip?.pointer;
  const card = pointer && heldCards(hand)[0];
  return card ? [{ x: pointer.x - (shape.width >> 1), y: pointer.y - 1, shape, card }] : [];
}
