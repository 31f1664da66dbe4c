import type { ReactElement } from 'react';
import type { Ui } from '../control/ui.js';
import { boardRect, type Geometry } from '../geometry.js';
import { Card } from './Card.js';
import { Celebration } from './Celebration.js';
import { Pages } from './Pages.js';
import { Picker } from './Picker.js';

/** Whatever lies over the piles: a panel, the celebration, or a card being dragged. */
export function Overlay({
  ui,
  geometry,
}: {
  readonly ui: Ui;
  readonly geometry: Geometry;
}): ReactElement | undefined {
  const { overlay, surroundings, mouse, board } = ui;
  const size = surroundings.size();
  switch (overlay?.kind) {
    case 'pages':
    case 'result':
      return <Pages reader={overlay.reader} size={size} />;
    case 'menu':
      return <Picker menu={overlay.menu} within={boardRect(size)} />;
    case 'celebration':
      return (
        <Celebration
          geometry={geometry}
          within={boardRect(size)}
          elapsedMs={surroundings.now() - overlay.startedAt}
        />
      );
    case undefined: {
      const [card] = board.heldCards;
      const shape = geometry.cardAloft;
      if (!mouse.pointer || !card) return undefined;
      const [x, y] = [mouse.pointer.x - (shape.width >> 1), mouse.pointer.y - 1];
      return <Card piece={{ x, y, shape, card }} tint="held" />;
    }
  }
}
