import { itemAt } from '../../basics/lists.js';
import type { Card } from '../../cards/card.js';
import { DECK, DISCARD } from '../../engine/pile.js';
import type { PileView, View } from '../../match/view.js';
import type { Size } from '../terminal/screen.js';
import { layOut } from './geometry.js';
import type { Geometry, Piece } from './pieces.js';

/* A glide is worked out from the views before and after a change. The game has moved on, so no key waits for it. */

export const GLIDE_MS = 120;
/** The first frame already shows the cards on their way. */
const HEAD_START = 0.2;

type Flight = { readonly card: Card; readonly from: Piece; readonly to: Piece };

type Motion = {
  /** The piles without the cards that are in the air. */
  readonly piles: readonly PileView[];
  readonly flights: readonly Flight[];
  /** The same piles, before the cards that turn over have shown their faces. */
  readonly unturned: readonly PileView[];
};

type Scene = { readonly piles: readonly PileView[]; readonly geometry: Geometry };
type Tableau = Scene & { readonly flying: readonly Piece[] };

const pieceOf = ({ geometry }: Scene, pile: number, card?: Card): Piece => {
  const { pieces } = itemAt(geometry.piles, pile);
  return (
    pieces.find((piece) => piece.card === card || (card && piece.folded?.includes(card))) ??
    itemAt(pieces, -1)
  );
};

/** Nothing if no card moves. With no scene before, the cards are dealt from the first pile. */
function motionBetween(before: Scene | undefined, after: Scene): Motion | undefined {
  const deck =
    before?.piles.findIndex(
      ({ address, faceDown }, index) => address === DECK && faceDown > itemAt(after.piles, index).faceDown,
    ) ?? -1;
  const flights = after.piles.flatMap(({ cards, address }, pile) =>
    cards.flatMap((card): Flight[] => {
      const to = pieceOf(after, pile, card);
      if (!before) return [{ card, from: pieceOf(after, 0), to }];
      const shownIn = before.piles.findIndex((each) => each.cards.includes(card));
      const isDrawn = address === DISCARD || before.piles[deck]?.rowsLeft !== undefined;
      const source = shownIn < 0 && isDrawn ? deck : shownIn;
      return source < 0 || source === pile ? [] : [{ card, from: pieceOf(before, source, card), to }];
    }),
  );
  const isAtRest = (card: Card): boolean => !flights.some((flight) => flight.card === card);
  const piles = after.piles.map((pile, index) => {
    const cards = pile.cards.filter(isAtRest);
    // A squared pile goes on showing its old top until the new one lands.
    const awaitsTop = pile.depth === 1 && cards.length < pile.cards.length;
    return { ...pile, cards: awaitsTop ? (before?.piles[index]?.cards.filter(isAtRest) ?? []) : cards };
  });
  const unturned = piles.map((pile, index) =>
    pile.depth > 1 && pile.faceDown < (before?.piles[index]?.faceDown ?? 0)
      ? { ...pile, faceDown: pile.faceDown + 1, cards: [] }
      : pile,
  );
  return flights.length > 0 || unturned.some((pile, index) => pile !== piles[index])
    ? { piles, flights, unturned }
    : undefined;
}

/** A position laid out in a window, and the cards that are still gliding to their places in it. */
export type Stage = {
  readonly view: View;
  readonly size: Size;
  /** The rows at the foot of the board that messages hide. */
  readonly coveredRows: number;
  /** Nothing while the position does not fit. */
  readonly geometry: Geometry | undefined;
  readonly motion?: Motion & { readonly startedAt: number };
  /** The next position is a new deal, whose cards come from the first pile. */
  readonly awaitsDeal?: boolean;
};

export const stageOf = (view: View, size: Size, coveredRows = 0): Stage => ({
  view,
  size,
  coveredRows,
  geometry: layOut(view.piles, size, coveredRows),
});

/** The same stage, with its cards clear of messages that hide so many rows. */
export const clearOf = (stage: Stage, coveredRows: number): Stage =>
  coveredRows === stage.coveredRows ? stage : { ...stage, ...stageOf(stage.view, stage.size, coveredRows) };

export function nextStage(before: Stage, view: View, size: Size, now: number, isAnimated: boolean): Stage {
  if (view === before.view && size === before.size) {
    const hasLanded = before.motion && now - before.motion.startedAt >= GLIDE_MS;
    return hasLanded ? { ...before, motion: undefined } : before;
  }
  const stage = stageOf(view, size, before.coveredRows);
  if (!isAnimated || !stage.geometry || size !== before.size) return stage;
  const { piles } = before.view;
  const isSameTable = !before.awaitsDeal && piles.length === view.piles.length;
  const from = isSameTable && before.geometry ? { piles, geometry: before.geometry } : undefined;
  const motion = motionBetween(from, { piles: view.piles, geometry: stage.geometry });
  return { ...stage, motion: motion && { ...motion, startedAt: now } };
}

/** What lies on the table at a moment, and what is in the air. */
export function tableauAt(
  { view, size, coveredRows, geometry, motion }: Stage,
  now: number,
): Tableau | undefined {
  if (!geometry || !motion) return geometry && { piles: view.piles, geometry, flying: [] };
  const time = Math.min(1, HEAD_START + ((1 - HEAD_START) * (now - motion.startedAt)) / GLIDE_MS);
  const eased = 1 - (1 - time) ** 2;
  const between = (from: number, to: number): number => Math.round(from + (to - from) * eased);
  const nameRow = ({ y, shape }: Piece): number => y + Number(shape.hasCap) - 1;
  const piles = time < 0.6 ? motion.unturned : motion.piles;
  const flying = motion.flights.map(({ card, from, to }) => ({
    card,
    shape: geometry.cardAloft,
    x: between(from.x, to.x),
    y: between(nameRow(from), nameRow(to)),
  }));
  return { piles, geometry: layOut(piles, size, coveredRows) ?? geometry, flying };
}
