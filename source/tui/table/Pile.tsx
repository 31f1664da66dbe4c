import type { BoxProps } from 'ink';
import { createElement, memo, type ReactElement } from 'react';
import { itemAt, upTo } from '../../basics/lists.js';
import type { Card } from '../../cards/card.js';
import { DECK } from '../../engine/pile.js';
import type { PileView } from '../../match/view.js';
import { useLook } from '../looks/look.js';
import { pictureOf } from './card-art.js';
import type { Highlight } from './highlights.js';
import { heightOf, type Piece, type PilePlace } from './pieces.js';
import type { Rect } from './regions.js';

type Props = {
  readonly pile: PileView;
  readonly place: PilePlace;
  /** The key that picks it, where there are such keys. */
  readonly pileKey: string | undefined;
  highlight(card: Card | undefined): Highlight;
};

export function Pile({ pile, place, pileKey, highlight }: Props): ReactElement | undefined {
  const look = useLook();
  if (place.area.width === 0) return undefined;
  const { label } = place;
  const pieces = place.pieces.map((piece) => withCardInQuestion(piece, highlight));
  // Backs under face-up cards stand for nothing that could be pointed at.
  const highlights = pieces.map(({ card, folded, spelledAs }): Highlight => {
    if (card || pile.cards.length === 0) return highlight(card);
    return spelledAs ? { tint: highlight(folded?.at(-1)).tint } : {};
  });
  const { emptySign, rowsLeft, isOutOfPlay } = pile;
  // A pile of runs may be so tall that its count stands among the piles' numbers.
  const countMark = pile.runHeads && look.glyphs.faceDown;
  const signs = {
    emptySign,
    rowsLeft,
    isOutOfPlay,
    countMark,
    note: pile.pass && `${pile.pass.current}/${pile.pass.limit}`,
  };
  const pictures = pieces.map((piece, index) =>
    pictureOf(look, piece, highlights[index] ?? {}, {
      ...signs,
      isCounted: (pile.depth === 1 && !pile.isInTiers) || (piece.count ?? 0) > 1,
    }),
  );
  const first = itemAt(pieces, 0);
  const pointed = pieces[highlights.findLastIndex(({ cursor }) => cursor)];
  const isIdle = highlights.some(({ cursor }) => cursor === 'idle');
  const key = pileKey && look.brush({ ink: 'pointer', on: 'table', isBold: true })(pileKey);
  return (
    <>
      {pile.isInTiers && <Margin {...first} />}
      {label && <PileNumber {...label} pile={pile} pileKey={pileKey} />}
      {/* The pieces of a spread pile lie one below another, so one text holds them all. */}
      {(pile.depth > 1 ? [pictures.join('\n')] : pictures).map((picture, index) => (
        <Placed key={index} x={itemAt(pieces, index).x} y={first.y} width={itemAt(pieces, index).shape.width}>
          {picture}
        </Placed>
      ))}
      {pile.depth === 1 && key && (!pile.isInTiers || pile.movable.length > 0) && (
        <Placed {...keyPlace(pile.address === DECK ? itemAt(pieces, -1) : first, place.area, pile)} width={1}>
          {key}
        </Placed>
      )}
      {pointed && <Cursor piece={pointed} left={first.x} isIdle={isIdle} />}
    </>
  );
}

/** A fold shows the one of its cards that the cursor or the advice points at. */
function withCardInQuestion(piece: Piece, highlight: Props['highlight']): Piece {
  const card =
    piece.folded?.find((each) => highlight(each).cursor) ??
    piece.folded?.find((each) => highlight(each).mark === 'hintFrom');
  return card ? { ...piece, card } : piece;
}

/** Beside the card, or on its top edge where it would touch the next card too. In tiers, at its foot, where no other lies. */
function keyPlace({ x, y, shape }: Piece, area: Rect, { isInTiers }: PileView): Pick<Piece, 'x' | 'y'> {
  const middle = x + ((shape.width - 1) >> 1);
  if (isInTiers) return { x: middle, y: y + heightOf(shape) - 1 };
  const hasRoom = area.width - shape.width >= 2 && x + shape.width < area.x + area.width;
  return !hasRoom && shape.hasCap ? { x: middle, y } : { x: x - 1, y: y + Number(shape.hasCap) };
}

type NumberProps = NonNullable<PilePlace['label']> & Pick<Props, 'pile' | 'pileKey'>;

function PileNumber({ x, y, width, pile: { address, isFinished }, pileKey }: NumberProps): ReactElement {
  const look = useLook();
  // The key of pile 10 may be its own last digit.
  const lead = pileKey && address.endsWith(pileKey) ? address.slice(0, -1) : undefined;
  const words = [...new Set([lead || address, isFinished ? look.glyphs.finished : (pileKey ?? address)])];
  // Between narrow piles, a space would join a key to the next pile's number as much as to its own.
  const space = width > 4 && !lead ? ' ' : '';
  const text = words.map((word) => {
    const isLit = isFinished || word === pileKey;
    return look.brush({ ink: isLit ? 'pointer' : 'onTable', on: 'table', isBold: isLit })(
      word === words[0] ? word : space + word,
    );
  });
  const { length } = words.join(space);
  return (
    <Placed x={x + Math.floor((width - length) / 2)} y={y} width={length}>
      {text.join('')}
    </Placed>
  );
}

/** A strip of table on both sides of a card, which parts it from those that it lies on. */
function Margin({ x, y, shape }: Piece): ReactElement {
  const row = useLook().brush({ on: 'table' })(' '.repeat(shape.width + 2));
  return (
    <Placed x={x - 1} y={y} width={shape.width + 2}>
      {upTo(heightOf(shape))
        .map(() => row)
        .join('\n')}
    </Placed>
  );
}

type CursorProps = { readonly piece: Piece; readonly left: number; readonly isIdle: boolean };

/** Arrows on both sides of a card; on a whole card, beside its middle. */
function Cursor({ piece: { x, y, shape }, left, isIdle }: CursorProps): ReactElement[] {
  const look = useLook();
  const arrows = look.glyphs[isIdle ? 'idleCursor' : 'cursor'];
  const paint = isIdle
    ? ({ ink: 'onTable', isDim: true } as const)
    : ({ ink: 'pointer', isBold: true } as const);
  return [left - 1, x + shape.width].map((column, side) => (
    <Placed key={side} x={column} y={y + Number(shape.hasCap) + Math.floor(shape.body / 2)} width={1}>
      {look.brush({ ...paint, on: 'table' })(arrows.charAt(side))}
    </Placed>
  ));
}

/** Cards that lie in no pile: in the air, or in the hand. */
export function LooseCards({ pieces }: { readonly pieces: readonly Piece[] }): ReactElement[] {
  const look = useLook();
  return pieces.map((piece, index) => (
    <Placed key={index} x={piece.x} y={piece.y} width={piece.shape.width}>
      {pictureOf(look, piece, {}, {})}
    </Placed>
  ));
}

type PlacedProps = {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly children: string;
};

/**
 * Styled text at a place that the geometry has given it. This is the element that Ink's `Text` makes. To place a `Text`
 * takes a `Box` round it and a measuring, and a table has up to a hundred of these.
 */
export const Placed = memo(function Placed({ x, y, width, children }: PlacedProps): ReactElement {
  const height = children.split('\n').length;
  const style = { position: 'absolute', marginLeft: x, marginTop: y, width, height } satisfies BoxProps;
  return createElement('ink-text', { style }, children);
});
