import type { ReactElement } from 'react';
import { itemAt } from '../../basics/lists.js';
import type { Frame } from '../frame.js';
import { Card } from './Card.js';
import { Pile } from './Pile.js';

export function Table({ tableau }: { readonly tableau: NonNullable<Frame['tableau']> }): ReactElement {
  const { piles, geometry, highlight, keys, flying } = tableau;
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
      {flying.map((piece, index) => (
        <Card key={index} piece={piece} />
      ))}
    </>
  );
}
