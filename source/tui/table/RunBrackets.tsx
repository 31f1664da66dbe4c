import type { ReactElement } from 'react';
import { itemAt } from '../../basics/lists.js';
import { type PileView, runsOf } from '../../match/view.js';
import { useLook } from '../looks/look.js';
import { Placed } from './Pile.js';
import { cardsIn, isBlind } from './folds.js';
import type { Piece, PilePlace } from './pieces.js';

type Props = { readonly pile: PileView; readonly place: PilePlace };

/** A bracket to the left of each run of two rows or more. That of the run that can move is heavier. */
export function RunBrackets({ pile, place: { pieces } }: Props): ReactElement[] {
  const look = useLook();
  return runsOf(pile).flatMap((run, index) => {
    const own = pieces.filter(
      (piece) =>
        !isBlind(piece) && cardsIn(piece).every((card) => run.includes(card)) && cardsIn(piece).length > 0,
    );
    const [first, last] = [own[0], own.at(-1)];
    if (!first || !last || first === last) return [];
    const isFree = pile.movable.includes(itemAt(run, 0));
    const [top = '', side = '', foot = ''] = look.glyphs[isFree ? 'freeRun' : 'run'];
    const brush = look.brush({ ink: 'onTable', on: 'table', isBold: isFree, isDim: !isFree });
    const rows = [top, ...side.repeat(nameRow(last) - nameRow(first) - 1), foot];
    return (
      <Placed key={index} x={first.x - 1} y={nameRow(first)} width={1}>
        {rows.map((glyph) => brush(glyph)).join('\n')}
      </Placed>
    );
  });
}

const nameRow = ({ y, shape }: Piece): number => y + Number(shape.hasCap);
