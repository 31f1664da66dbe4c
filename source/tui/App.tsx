import { Box, type DOMElement } from 'ink';
import type { PropsWithChildren, ReactElement, Ref } from 'react';
import { KeyLine } from './components/KeyLine.js';
import { TextWidth, useBarColour } from './components/text.js';
import { activeBindings, pressBound } from './input.js';
import { LookContext } from './looks/look.js';
import { CommandLine } from './screens/command-line.js';
import { toggleMenu } from './screens/menu.js';
import { Board } from './screens/play/Board.js';
import { Header } from './screens/play/Header.js';
import { Messages } from './screens/play/Messages.js';
import { Side } from './screens/play/Side.js';
import { TooSmall } from './screens/waiting.js';
import { type StateSource, StoreContext, useScreenState } from './state/context.js';
import { isOpen } from './state/line.js';
import { boardRect, sideWidth } from './table/regions.js';

const WHOLE_WINDOW = { position: 'absolute', width: '100%', height: '100%' } as const;
const GAME_PARTS = { Header, Board, Side, Messages };

type Props = { readonly store: StateSource; readonly ref?: Ref<DOMElement> };

export function App({ store, ref }: Props): ReactElement {
  return (
    <StoreContext value={store}>
      <Window ref={ref} />
    </StoreContext>
  );
}

/** The parts of the window, in the order in which they are painted over one another. */
function Window({ ref }: Pick<Props, 'ref'>): ReactElement {
  const look = useScreenState((state) => state.look);
  const size = useScreenState((state) => state.size);
  const { screen, props } = useScreenState(({ overlay }) => overlay) ?? {};
  const fits = useScreenState(({ stage }) => stage.geometry !== undefined);
  const isTyping = useScreenState(({ commandLine }) => isOpen(commandLine));
  const { Header, Board, Side, Messages, Panel, Strip } = { ...GAME_PARTS, ...screen };
  return (
    <LookContext value={look}>
      <Box ref={ref} width={size.columns} height={size.rows} flexDirection="column">
        <Box {...WHOLE_WINDOW} backgroundColor={look.theme.colour('table')} />
        {fits && <Board {...props} />}
        {fits && <Header {...props} />}
        {fits && (
          <Box height={boardRect(size).height}>
            <Box flexGrow={1} flexDirection="column" justifyContent="center">
              {Panel && <Panel {...props} />}
            </Box>
            <SidePanel>
              <Side {...props} />
            </SidePanel>
          </Box>
        )}
        <Box {...WHOLE_WINDOW} flexDirection="column" justifyContent="flex-end">
          <Messages {...props} />
          <CommandLine />
          {Strip && !isTyping && (
            <Box marginTop={-1} flexShrink={0}>
              <Strip {...props} />
            </Box>
          )}
          <KeyLine bindingsOf={activeBindings} onMenu={toggleMenu} press={pressBound} />
        </Box>
        {!fits && <TooSmall />}
      </Box>
    </LookContext>
  );
}

function SidePanel({ children }: PropsWithChildren): ReactElement | undefined {
  const width = useScreenState(({ size }) => sideWidth(size));
  const backgroundColor = useBarColour();
  if (width === 0) return undefined;
  return (
    <Box
      width={width}
      paddingX={1}
      flexDirection="column"
      overflow="hidden"
      backgroundColor={backgroundColor}
    >
      <TextWidth value={width - 2}>{children}</TextWidth>
    </Box>
  );
}
