import { memo, type ReactElement } from 'react';
import textWidth from '../terminal/text-width.js';
import { itemAt, sum } from '../../basics/lists.js';
import { groupedByWords, keysLabel } from '../state/bindings.js';
import { useScreenState } from '../state/context.js';
import type { Binding, State, Update } from '../state/state.js';
import { Clickable } from './Clickable.js';
import { Bar, Label, Row } from './text.js';

const MENU = ' Menu ';

type Props = {
  bindingsOf(state: State): readonly Binding[];
  readonly onMenu: Update;
  press(key: string): Update;
};

/** The keys that are offered right now, as far as they fit beside the menu's button. A click on one does what the key does. */
export function KeyLine({ bindingsOf, onMenu, press }: Props): ReactElement {
  const state = useScreenState((whole) => whole);
  const [{ glyphs }, width] = [state.look, state.size.columns];
  const entries = groupedByWords(bindingsOf(state), ({ offer }) => offer?.[0]).map(([words, group]) => {
    const keys = group.map((binding) => itemAt(binding.keys, 0));
    const priority = itemAt(group, -1).offer?.[1] ?? 0;
    return {
      words,
      priority,
      label: keysLabel(keys, glyphs),
      first: itemAt(keys, 0),
      last: itemAt(keys, -1),
    };
  });
  const kept = entries.toSorted((a, b) => a.priority - b.priority);
  const keptWidth = (): number => sum(kept.map(({ label, words }) => textWidth(` ${label} ${words} `)));
  // The last entry's closing space may fall under the button.
  while (kept.length > 1 && keptWidth() > width - MENU.length + 1) kept.pop();
  const shown = entries.filter((entry) => kept.includes(entry));
  return (
    <Bar>
      <Row width={width - MENU.length}>
        {shown.map((entry) => (
          <Entry key={entry.words} {...entry} press={press} />
        ))}
      </Row>
      <Label tone="chosen" onClick={onMenu}>
        {MENU}
      </Label>
    </Bar>
  );
}

type EntryProps = Pick<Props, 'press'> & Readonly<Record<'label' | 'words' | 'first' | 'last', string>>;

/** Of two opposite arrows, the first can be clicked by itself. */
const Entry = memo(function Entry({ label, words, first, last, press }: EntryProps): ReactElement {
  return (
    <Clickable marginLeft={1} onClick={press(last)}>
      <Label tone="strong">{label}</Label>
      <Label tone="faint">{` ${words} `}</Label>
      {label.length === 2 && <Clickable position="absolute" width={1} height={1} onClick={press(first)} />}
    </Clickable>
  );
});
