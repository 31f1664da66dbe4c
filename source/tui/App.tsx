import { Box, type DOMElement } from 'ink';
import type { ReactElement, Ref } from 'react';
import { KeyLine } from './components/KeyLine.js';
import { SidePanel } from './components/SidePanel.js';
import { activeBindings } from './input.js';
import { LookContext } from './looks/use-look.js';
import { CommandLine } from './screens/command-line.js';
import { Board } from './screens/play/Board.js';
import { Header } from './screens/play/Header.js';
import { Messages } from './screens/play/Messages.js';
import { Side } from './screens/play/Side.js';
import { TooSmall } from './screens/waiting.js';
import { type StateSource, StoreContext, useScreenState } from './state/context.js';
import { isOpen } from './state/line.js';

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
  const { columns, rows } = useScreenState(({ size }) => size);
  const { screen, props } = useScreenState(({ overlay }) => overlay) ?? {};
  const fits = useScreenState(({ stage }) => stage.geometry !== undefined);
  const isTyping = useScreenState(({ commandLine }) => isOpen(commandLine));
  const { Header, Board, Side, Messages, Panel, Strip } = { ...GAME_PARTS, ...screen };
  return (
    <LookContext value={look}>
      <Box ref={ref} width={columns} height={rows} flexDirection="column">
        <Box position="absolute" width={columns} height={rows} backgroundColor={look.theme.colour('table')} />
        {fits && (
          <>
            <Board {...props} />
            <SidePanel>
              <Side {...props} />
            </SidePanel>
            {Panel && <Panel {...props} />}
            <Header {...props} />
          </>
        )}
        <Box
          position="absolute"
          width={columns}
          height={rows}
          flexDirection="column"
          justifyContent="flex-end"
        >
          <Messages {...props} />
          <CommandLine />
          {Strip && !isTyping && (
            <Box marginTop={-1} flexShrink={0}>
              <Strip {...props} />
            </Box>
          )}
          <ActiveKeys />
        </Box>
        {!fits && <TooSmall />}
      </Box>
    </LookContext>
  );
}

function ActiveKeys(): ReactElement {
  const state = useScreenState((whole) => whole);
  return <KeyLine bindings={activeBindings(state)} width={state.size.columns} />;
}
