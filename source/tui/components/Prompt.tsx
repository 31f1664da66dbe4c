import { Box, Transform } from 'ink';
import TextInput from 'ink-text-input';
import { useCallback, type ReactElement } from 'react';
import { useLook } from '../hooks/use-look.js';
import textWidth from '../terminal/text-width.js';
import { ACCENT, Bar } from './Bar.js';

const PROMPT = '> ';

type Props = {
  readonly text: string;
  readonly caret: number;
  /** A new edition starts the text input afresh, with its caret at the end. */
  readonly edition: number;
  readonly y: number;
  readonly width: number;
  readonly onChange: (text: string) => void;
};

/** A long line scrolls sideways, to keep the caret in view. */
export function Prompt({ text, caret, edition, y, width, onChange }: Props): ReactElement {
  const look = useLook();
  const paint = useCallback((line: string) => look.brush({ ink: 'text', on: 'bar' })(line), [look]);
  const room = Math.max(1, width - PROMPT.length);
  const scrolled = Math.max(0, textWidth(text.slice(0, caret)) + 1 - room);
  return (
    <>
      <Bar y={y} width={width} left={[[PROMPT, ACCENT]]} />
      <Box
        position="absolute"
        marginLeft={PROMPT.length}
        marginTop={y}
        width={room}
        height={1}
        overflow="hidden"
      >
        <Box marginLeft={-scrolled} width={textWidth(text) + 1} flexShrink={0}>
          <Transform transform={paint}>
            <TextInput key={edition} value={text} onChange={onChange} />
          </Transform>
        </Box>
      </Box>
    </>
  );
}
