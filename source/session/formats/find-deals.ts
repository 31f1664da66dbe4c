import { itemAt } from '../../basics/lists.js';
import { refuse } from '../../basics/result.js';
import { quote } from '../../basics/text.js';
import type { DealFormat, Lines } from '../../engine/deal-format.js';
import type { GameKind } from '../../engine/game.js';
import { isProse } from '../../engine/layout-text.js';
import { atLine } from '../../engine/layout.js';

/** The lines of one deal in a file, and the format that they are in. They are not read yet. */
export type FoundDeal = { readonly kind: GameKind; readonly format: DealFormat; readonly lines: Lines };

/** Each deal of a text, in any of the games' formats. Titles and verdicts between them are passed over. */
export function* findDeals(lines: Lines, games: readonly GameKind[]): Generator<FoundDeal> {
  const labels = new Map(games.flatMap(({ layoutLabels }) => [...layoutLabels]));
  const formats = games
    .flatMap((kind) => kind.formats.map((format) => ({ kind, format })))
    .sort((a, b) => (a.format.doubt ?? 0) - (b.format.doubt ?? 0));
  const dealAt = (first: number): FoundDeal | undefined => {
    for (const { kind, format } of formats) {
      const length = format.extent(lines, first);
      if (length > 0) return { kind, format, lines: lines.slice(first, first + length) };
    }
    return undefined;
  };
  for (let index = 0; index < lines.length;) {
    const line = itemAt(lines, index);
    // No deal has such a line, and the formats are spared it.
    const isHuge = line.text.length > LONGEST_LINE;
    const found = isHuge ? undefined : dealAt(index);
    if (found) yield found;
    else if (isHuge || !isProse(line, labels)) {
      yield { kind: itemAt(games, 0), format: UNREADABLE, lines: [line] };
    }
    index += found?.lines.length ?? 1;
  }
}

const LONGEST_LINE = 4000;

export const UNREADABLE: DealFormat = {
  doubt: Infinity,
  extent: () => 1,
  read: ([line]) =>
    atLine(
      line?.number ?? 1,
      refuse(`${quote(line?.text.trim() ?? '')} belongs to no deal that can be read.`),
    ),
};
