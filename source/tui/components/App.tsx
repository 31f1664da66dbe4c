import { Box, type DOMElement } from 'ink';
import type { ReactElement, Ref } from 'react';
import type { Frame } from '../frame.js';
import { LookContext } from '../looks/use-look.js';
import { boardRect, sideRect } from '../table/regions.js';
import { Bar } from './Bar.js';
import { Celebration } from '../table/Celebration.js';
import { MessageLines } from './MessageLines.js';
import { Panel } from './Panel.js';
import { Prompt } from './Prompt.js';
import { SidePanel } from './SidePanel.js';
import { Table } from '../table/Table.js';
import { TooSmall } from './TooSmall.js';

type Props = { readonly frame: Frame; readonly root?: Ref<DOMElement> };

/** The screen, in the order in which its parts are painted over one another. */
export function App({ frame, root }: Props): ReactElement {
  const { size, look, tableau, cover, panel, side } = frame;
  const { columns: width, rows } = size;
  const [board, aside] = [boardRect(size), sideRect(size)];
  return (
    <LookContext value={look}>
      <Box ref={root} width={width} height={rows}>
        <Box position="absolute" width={width} height={rows} backgroundColor={look.theme.colour('table')} />
        {tableau && (
          <>
            {cover?.kind !== 'pause' && <Table tableau={tableau} />}
            {cover?.kind === 'celebration' && (
              <Celebration geometry={tableau.geometry} within={board} elapsedMs={cover.elapsedMs} />
            )}
            {side && aside && <SidePanel sections={side} within={aside} />}
            {panel && <Panel content={panel} within={board} />}
            <Bar y={0} width={width} row={frame.header} />
          </>
        )}
        <MessageLines messages={frame.messages} guide={tableau && frame.guide} y={rows - 3} width={width} />
        {frame.strip ? (
          <Bar y={rows - 2} width={width} row={frame.strip} />
        ) : (
          <Prompt {...frame.prompt} y={rows - 2} width={width} />
        )}
        <Bar y={rows - 1} width={width} row={frame.keyLine} />
        {!tableau && <TooSmall size={size} least={frame.leastSize} />}
      </Box>
    </LookContext>
  );
}
