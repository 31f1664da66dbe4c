import { itemAt, upTo } from '../../basics/lists.js';
import { capitalised, printable } from '../../basics/text.js';
import type { Glyphs } from '../looks/glyphs.js';
import { FAINT, STRONG, widthOf, type Row, type Span } from '../spans.js';
import { ANY_KEY, type Binding } from './mode.js';

function keyLabel(key: string, glyphs: Glyphs): string {
  if (key === ANY_KEY) return 'Any key';
  if (key.length === 1 || !/^[a-z\d-]+$/.test(key)) return printable(key);
  const arrow = glyphs.arrows[['left', 'right', 'up', 'down'].indexOf(key)];
  return arrow ?? key.replace('escape', 'esc').split('-').map(capitalised).join('-');
}

/** "←→", "h l", "1-7". */
function keysLabel(keys: readonly string[], glyphs: Glyphs): string {
  const labels = keys.map((key) => keyLabel(key, glyphs));
  if (labels.every((label) => glyphs.arrows.includes(label)) && labels.length > 1) {
    return labels.length === 4 ? glyphs.allArrows : labels.join(labels[0]?.length === 1 ? '' : '/');
  }
  if (labels.length === 4 && labels.join('').length === 4 && !/\d/.test(labels.join(''))) {
    return labels.sort().join('');
  }
  return labels.join(' ').replace(/\b1(?: \d)+ (\d)\b/, '1-$1');
}

/** Bindings with the same words are told as one. */
function grouped(
  bindings: readonly Binding[],
  wordsOf: (binding: Binding) => string | undefined,
): Array<[string, Binding[]]> {
  const groups = new Map<string, Binding[]>();
  for (const binding of bindings) {
    const words = wordsOf(binding);
    if (words !== undefined && binding.keys.length > 0) {
      groups.set(words, [...(groups.get(words) ?? []), binding]);
    }
  }
  return [...groups];
}

/** The keys that are offered right now, as far as they fit. A click on one does what the key does. */
export function keyLine(bindings: readonly Binding[], glyphs: Glyphs, width: number): Row {
  const entries = grouped(bindings, ({ line }) => line?.[0]).map(([label, group]) => {
    const firstKeys = group.map(({ keys }) => itemAt(keys, 0));
    const last = itemAt(group, -1);
    const onClick = (): void => last.run(itemAt(last.keys, 0));
    const text = keysLabel(firstKeys, glyphs);
    // Each of two opposite keys can be clicked by itself.
    const keys: Span[] =
      group.length === 2 && text.length === 2
        ? group.map((binding, index) => ({
            text: text.charAt(index),
            paint: STRONG,
            onClick: () => binding.run(itemAt(firstKeys, index)),
          }))
        : [{ text, paint: STRONG, onClick }];
    return {
      priority: last.line?.[1] ?? 0,
      spans: [{ text: ' ' }, ...keys, { text: ` ${label} `, paint: FAINT, onClick }],
    };
  });
  const kept = entries.toSorted((a, b) => a.priority - b.priority);
  while (kept.length > 1 && widthOf(kept.flatMap(({ spans }) => spans)) > width + 1) kept.pop();
  return entries.filter((entry) => kept.includes(entry)).flatMap(({ spans }) => spans);
}

/** A row for everything that has a word of help: all its keys, and those words. */
export function helpRows(bindings: readonly Binding[], glyphs: Glyphs): string[][] {
  return grouped(bindings, ({ help }) => help).map(([help, group]) => {
    const ranks = upTo(Math.max(...group.map(({ keys }) => keys.length)));
    return [
      ranks
        .map((rank) =>
          keysLabel(
            group.flatMap(({ keys }) => keys[rank] ?? []),
            glyphs,
          ),
        )
        .join(', '),
      help,
    ];
  });
}
