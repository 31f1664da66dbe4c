import { Box, Transform } from 'ink';
import TextInput from 'ink-text-input';
import { stripVTControlCharacters } from 'node:util';
import { memo, useCallback, type ReactElement } from 'react';
import type { Frame } from '../frame.js';
import { useLook } from '../looks/use-look.js';
import { ACCENT, FAINT } from '../spans.js';
import textWidth from '../terminal/text-width.js';
import { Bar } from './Bar.js';

const PROMPT = '> ';

type Props = Frame['prompt'] & { readonly y: number; readonly width: number };

/** The text input draws the line but takes no keys. A long line scrolls sideways, to keep the caret in view. */
export const Prompt = memo(function Prompt({ text, caret, placeholder, y, width }: Props): ReactElement {
  const look = useLook();
  const paint = useCallback(
    (line: string) =>
      look.brush({ ink: 'text', on: 'bar' })(
        placeholder ? look.brush(FAINT)(stripVTControlCharacters(line)) : line,
      ),
    [look, placeholder],
  );
  const room = Math.max(1, width - PROMPT.length);
  const [underCaret = ' ', ...after] = text.slice(caret);
  const before = fitting([...text.slice(0, caret)].reverse(), room - textWidth(underCaret))
    .reverse()
    .join('');
  const shown = before + look.brush({ isInverse: true })(underCaret);
  const value = placeholder ? '' : shown + fitting(after, room - textWidth(shown)).join('');
  return (
    <>
      <Bar y={y} width={width} row={[{ text: PROMPT, paint: ACCENT }]} />
      <Box position="absolute" marginLeft={PROMPT.length} marginTop={y} width={room}>
        <Transform transform={paint}>
          <TextInput
            value={value}
            placeholder={placeholder?.slice(0, room)}
            focus={false}
            onChange={() => undefined}
          />
        </Transform>
      </Box>
    </>
  );
});

function fitting(characters: readonly string[], room: number): string[] {
  let left = room;
  return characters.filter((character) => (left -= textWidth(character)) >= 0);
}
