import type { ReactElement } from 'react';
import { itemAt } from '../../../basics/lists.js';
import type { PileView } from '../../../match/view.js';
import { onScreen } from '../../looks/wording.js';
import { useScreenState } from '../../state/context.js';
import { isOpen, textOf } from '../../state/line.js';
import { LooseCards, Pile } from '../../table/Pile.js';
import { RunBrackets } from '../../table/RunBrackets.js';
import { tableauAt } from '../../table/animation.js';
import { type Emphasis, highlighter } from '../../table/highlights.js';
import { draggedCards } from '../../table/mouse.js';

/** The position on the stage, with the game's advice and pile keys unless other `marks` are given. */
export function Board({ marks }: { readonly marks?: Emphasis }): ReactElement | undefined {
  const state = useScreenState((whole) => whole);
  const { stage, now, hand, keys, overlay, advice, commandLine, message } = state;
  const { whyNoDraw } = stage.view;
  const tableau = tableauAt(stage, now);
  if (!tableau) return undefined;
  const highlight = highlighter(stage.view, {
    hand: overlay ? undefined : hand,
    typed: isOpen(commandLine) ? textOf(commandLine) : undefined,
    isDealRefused: message?.tone === 'refusal' && message.text === onScreen(whyNoDraw ?? '', state),
    ...(marks ?? { advised: advice?.advice.moves[0] }),
  });
  return (
    <>
      {/* They lie between the piles, where the cursor must cover them. */}
      {tableau.piles.map(
        (pile, index) =>
          pile.runHeads && (
            <RunBrackets key={index} pile={pile} place={itemAt(tableau.geometry.piles, index)} />
          ),
      )}
      {inOrderOfPainting(tableau.piles, hand.cursor.pile).map(([index, pile]) => (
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

/** Nothing lies on a free card of the tiers, so the cursor's comes last, and no neighbour's margin hides its arrows. */
function inOrderOfPainting(piles: readonly PileView[], cursor: number): Array<[number, PileView]> {
  const isLast = ([index, { isInTiers, movable }]: [number, PileView]): number =>
    Number(index === cursor && isInTiers === true && movable.length > 0);
  return [...piles.entries()].sort((a, b) => isLast(a) - isLast(b));
}
