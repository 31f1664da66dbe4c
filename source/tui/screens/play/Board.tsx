import type { ReactElement } from 'react';
import { useScreenState } from '../../state/context.js';
import { isOpen, textOf } from '../../state/line.js';
import type { Emphasis } from '../../table/highlights.js';
import { Table } from '../../table/Table.js';

/** The position on the stage. It shows the game in play, with its advice and pile keys, unless `marks` are given. */
export function Board({ marks }: { readonly marks?: Pick<Emphasis, 'advised' | 'played'> }): ReactElement {
  const { stage, now, hand, keys, overlay, advice, commandLine } = useScreenState((state) => state);
  return (
    <Table
      stage={stage}
      now={now}
      hand={overlay ? undefined : hand}
      typed={isOpen(commandLine) ? textOf(commandLine) : undefined}
      {...(marks ?? { advised: advice?.advice.moves[0], keys: keys.piles.labels })}
    />
  );
}
