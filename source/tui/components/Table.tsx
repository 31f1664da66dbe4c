import type { ReactElement } from 'react';
import { itemAt } from '../../basics/lists.js';
import type { PileView } from '../../session/view.js';
import type { Highlighter } from '../accents.js';
import type { Geometry } from '../geometry.js';
import { Pile } from './Pile.js';

type Props = {
  readonly piles: readonly PileView[];
  readonly geometry: Geometry;
  readonly highlight: Highlighter;
};

export function Table({ piles, geometry, highlight }: Props): ReactElement {
  return (
    <>
      {piles.map((pile, index) => (
        <Pile
          key={index}
          pile={pile}
          place={itemAt(geometry.piles, index)}
          highlight={(card) => highlight(pile, index, card)}
        />
      ))}
    </>
  );
}
