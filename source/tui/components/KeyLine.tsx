import type { ReactElement } from 'react';
import { itemAt, sum } from '../../basics/lists.js';
import { useLook } from '../looks/look.js';
import { groupedByWords, keysLabel } from '../state/bindings.js';
import type { Binding, Update } from '../state/state.js';
import textWidth from '../terminal/text-width.js';
import { Clickable } from './Clickable.js';
import { Bar, Label } from './text.js';

const firstKey = ({ keys }: Binding): string => itemAt(keys, 0);

const press =
  (binding: Binding): Update =>
  (state) =>
    binding.run(state, firstKey(binding));

type Props = { readonly bindings: readonly Binding[]; readonly width: number };

/** The keys that are offered right now, as far as they fit. A click on one does what the key does. */
export function KeyLine({ bindings, width }: Props): ReactElement {
  const { glyphs } = useLook();
  const entries = groupedByWords(bindings, ({ offer }) => offer?.[0]).map(([label, group]) => {
    const keys = keysLabel(group.map(firstKey), glyphs);
    const priority = itemAt(group, -1).offer?.[1] ?? 0;
    return { label, group, keys, priority, columns: textWidth(` ${keys} ${label} `) };
  });
  const kept = entries.toSorted((a, b) => a.priority - b.priority);
  // The last entry's closing space may fall off the edge.
  while (kept.length > 1 && sum(kept.map(({ columns }) => columns)) > width + 1) kept.pop();
  return (
    <Bar>
      {entries
        .filter((entry) => kept.includes(entry))
        .map(({ label, group, keys }) => (
          <Clickable key={label} marginLeft={1} onClick={press(itemAt(group, -1))}>
            <Label tone="strong">{keys}</Label>
            <Label tone="faint">{` ${label} `}</Label>
            {/* Of two opposite arrows, the first can be clicked by itself. */}
            {group.length === 2 && keys.length === 2 && (
              <Clickable position="absolute" width={1} height={1} onClick={press(itemAt(group, 0))} />
            )}
          </Clickable>
        ))}
    </Bar>
  );
}
