import type { ReactElement } from 'react';
import { itemAt } from '../../../basics/lists.js';
import { useScreenState } from '../../state/context.js';
import { isOpen, textOf } from '../../state/line.js';
import { tableauAt } from '../../table/animation.js';
import { type Emphasis, highlighter } from '../../table/highlights.js';
import { draggedCards } from '../../table/mouse.js';
import { LooseCards, Pile } from '../../table/Pile.js';

/** The position on the stage, with the game's advice and pile keys unless other `marks` are given. */
export function Board({ marks }: { readonly marks?: Emphasis }): ReactElement | undefined {
  const { stage, now, hand, keys, overlay, advice, commandLine } = useScreenState((state) => state);
  const tableau = tableauAt(stage, now);
  if (!tableau) return undefined;
  const highlight = highlighter(stage.view, {
    hand: overlay ? undefined : hand,
    typed: isOpen(commandLine) ? textOf(commandLine) : undefined,
    ...(marks ?? { advised: advice?.advice.moves[0] }),
  });
  return (
    <>
      {tableau.piles.map((pile, index) => (
        <Pile
          key={index}
          pile={pile}
          place={itemAt(tableau.geometry.piles, index)}
          pileKey={marks ? undefined : keys.piles.labels[index]}
          highlight={(card) => highlight(pile, index, card)}
        />
      ))}
      <LooseCards pieces={[...tableau.flying, ...draggedCards(hand, tableau.geometry)]} />
    </>
  );
}
