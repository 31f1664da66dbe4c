import { panelRoom } from '../table/regions.js';
import { wrapLine } from '../components/wrap.js';
import { button, FILL, type PanelContent } from '../spans.js';
import type { Host, Mode } from './mode.js';

const WIDTH = 40;

/** Only a plain yes agrees: closing the panel in any other way is a no. */
export function questionMode(host: Host, question: string): Mode {
  const answer = (name: 'yes' | 'no') => (): void => {
    host.close();
    host.run({ name });
  };
  return {
    bindings: () => [
      { keys: ['enter'], line: ['yes', 1], run: answer('yes') },
      { keys: ['escape'], line: ['no', 1], run: answer('no') },
    ],
    panel(): PanelContent {
      const width = Math.min(WIDTH, panelRoom(host.size).width);
      return {
        title: [],
        width,
        rows: [
          ...wrapLine(question, width).map((text) => [{ text }]),
          [],
          [button('Yes', answer('yes'), true), FILL, button('No', answer('no'))],
        ],
      };
    },
  };
}
