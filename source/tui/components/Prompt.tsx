import { Box, Transform } from 'ink';
import TextInput from 'ink-text-input';
import { useCallback, type ReactElement } from 'react';
import { useLook } from '../hooks/use-look.js';
import textWidth from '../terminal/text-width.js';
import { ACCENT, Bar } from './Bar.js';

const PROMPT = '> ';

type Props = { readonly text: string; readonly caret: number; readonly y: number; readonly width: number };

/** The text input draws the line but takes no keys. A long line scrolls sideways, to keep the caret in view. */
export function Prompt({ text, caret, y, width }: Props): ReactElement {
  const look = useLook();
  const paint = useCallback((line: string) => look.brush({ ink: 'text', on: 'bar' })(line), [look]);
  const room = Math.max(1, width - PROMPT.length);
  const [underCaret = ' ', ...after] = text.slice(caret);
  const before = fitting([...text.slice(0, caret)].reverse(), room - textWidth(underCaret))
    .reverse()
    .join('');
  const shown = before + look.brush({ isInverse: true })(underCaret);
  return (
    <>
      <Bar y={y} width={width} left={[[PROMPT, ACCENT]]} />
      <Box position="absolute" marginLeft={PROMPT.length} marginTop={y} width={room}>
        <Transform transform={paint}>
          <TextInput
            value={shown + fitting(after, room - textWidth(shown)).join('')}
            focus={false}
            onChange={() => undefined}
          />
        </Transform>
      </Box>
    </>
  );
}

function fitting(characters: readonly string[], room: number): string[] {
  let left = room;
  return characters.filter((character) => (left -= textWidth(character)) >= 0);
}
