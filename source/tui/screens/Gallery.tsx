import { Box } from 'ink';
import { type ReactElement, useContext } from 'react';
import { clamp } from '../../basics/lists.js';
import type { GameKind } from '../../engine/game.js';
import { Clickable } from '../components/Clickable.js';
import { Label, Row, TextWidth, type Tone } from '../components/text.js';
import { useLook } from '../looks/look.js';
import { shortTitle } from '../looks/wording.js';
import type { Update } from '../state/state.js';

const PICTURE = { width: 12, height: 4 };

/** A picture and its name. */
export const GALLERY_ROWS = PICTURE.height + 1;
export const galleryWidth = (games: readonly GameKind[]): number => games.length * PICTURE.width;

const TONES: Readonly<Record<string, Tone>> = { f: 'plain', b: 'back', e: 'faint' };

type Props = {
  readonly games: readonly GameKind[];
  readonly chosen: GameKind;
  choose(kind: GameKind): Update;
};

/** Each game's table in small. A narrow panel has those around the chosen one. */
export function Gallery({ games, chosen, choose }: Props): ReactElement {
  const { small } = useLook().glyphs;
  const count = clamp(Math.floor(useContext(TextWidth) / PICTURE.width), 1, games.length);
  const first = clamp(games.indexOf(chosen) - (count >> 1), 0, games.length - count);
  return (
    <Box justifyContent="center">
      {games.slice(first, first + count).map((kind) => (
        <Clickable
          key={kind.name}
          width={PICTURE.width}
          flexDirection="column"
          alignItems="center"
          onClick={choose(kind)}
        >
          <Box flexDirection="column" height={PICTURE.height}>
            {kind.picture?.map((line, row) => (
              <Row key={row}>
                {[...line].map((letter, column) => (
                  <Label key={column} tone={TONES[letter]}>
                    {small.charAt('fbe'.indexOf(letter)) || ' '}
                  </Label>
                ))}
              </Row>
            ))}
          </Box>
          <Label tone={kind === chosen ? 'chosen' : 'faint'}>{` ${shortTitle(kind.title)} `}</Label>
        </Clickable>
      ))}
    </Box>
  );
}
