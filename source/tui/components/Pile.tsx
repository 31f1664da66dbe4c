import type { ReactElement } from 'react';
import type { Card as PlayingCard } from '../../cards/card.js';
import type { PileView } from '../../session/view.js';
import type { Highlight } from '../accents.js';
import type { Piece, PilePlace } from '../geometry.js';
import { useLook } from '../hooks/use-look.js';
import { Card } from './Card.js';
import { Placed } from './Placed.js';

type Props = {
  readonly pile: PileView;
  readonly place: PilePlace;
  highlight(card: PlayingCard | undefined): Highlight;
};

export function Pile({ pile, place, highlight }: Props): ReactElement {
  // Backs under face-up cards stand for nothing that could be pointed at.
  const highlights = place.pieces.map(({ card }) => (card || pile.cards.length === 0 ? highlight(card) : {}));
  const pointed = highlights.findIndex(({ cursor }) => cursor);
  const pointedPiece = place.pieces[pointed];
  return (
    <>
      {place.label && <Label {...place.label} address={pile.address} isFinished={pile.isFinished} />}
      {place.pieces.map((piece, index) => {
        const { tint, mark, isExit } = highlights[index] ?? {};
        const isCounted = pile.depth === 1 || (piece.count ?? 0) > 1;
        return (
          <Card
            key={index}
            {...{ piece, tint, mark, isExit, isCounted }}
            emptySign={pile.emptySign}
            note={pile.pass && `${pile.pass.current}/${pile.pass.limit}`}
          />
        );
      })}
      {pointedPiece && (
        <Cursor
          piece={pointedPiece}
          left={place.pieces[0]?.x ?? 0}
          isIdle={highlights[pointed]?.cursor === 'idle'}
        />
      )}
    </>
  );
}

type LabelProps = NonNullable<PilePlace['label']> & Pick<PileView, 'address' | 'isFinished'>;

function Label({ x, y, width, address, isFinished }: LabelProps): ReactElement {
  const look = useLook();
  const text = isFinished ? `${address} ${look.glyphs.finished}` : address;
  return (
    <Placed x={x + Math.floor((width - text.length) / 2)} y={y} width={text.length}>
      {look.brush({ ink: isFinished ? 'pointer' : 'onTable', on: 'table', isBold: isFinished })(text)}
    </Placed>
  );
}

/** Arrows on both sides of a card; on a whole card, beside its middle. */
function Cursor({
  piece,
  left,
  isIdle,
}: {
  readonly piece: Piece;
  readonly left: number;
  readonly isIdle: boolean;
}): ReactElement {
  const look = useLook();
  const { shape } = piece;
  const arrows = look.glyphs[isIdle ? 'idleCursor' : 'cursor'];
  const brush = look.brush({
    ink: isIdle ? 'onTable' : 'pointer',
    on: 'table',
    isBold: !isIdle,
    isDim: isIdle,
  });
  const y = piece.y + Number(shape.hasCap) + Math.floor(shape.body / 2);
  return (
    <>
      <Placed x={left - 1} y={y} width={1}>
        {brush(arrows.charAt(0))}
      </Placed>
      <Placed x={piece.x + shape.width} y={y} width={1}>
        {brush(arrows.charAt(1))}
      </Placed>
    </>
  );
}
