import { tabulate } from '../../basics/text.js';
import { commandsHelp, rulesHelp } from '../../session/help.js';
import { hasPileKeys } from '../../session/keys/bindings.js';
import { positionOf } from '../../session/match.js';
import { helpRows } from './key-line.js';
import type { Host, Mode } from './mode.js';
import type { Page } from './reader.js';

/** The keys are listed from the modes' own bindings. */
export function helpPages({ session, glyphs }: Host, table: Mode, typing: Mode): Page[] {
  const { match } = session;
  const marks = [
    `${glyphs.held} held`,
    `${glyphs.target} takes it`,
    `${glyphs.moved} just moved`,
    `${glyphs.hintFrom} advised`,
    `${glyphs.hintTo} its place`,
    `${glyphs.lit} ${match.game.lights?.meaning ?? 'named'}`,
    ...(match.game.display(positionOf(match)).some(({ marksExit }) => marksExit)
      ? [`${glyphs.exit} can leave`]
      : []),
  ];
  const keys = tabulate([
    ...helpRows(table.bindings(), glyphs),
    ...(hasPileKeys(session.settings) ? [] : [['Letters', 'Type a command']]),
    ['Ctrl-C', 'Save and quit (Ctrl-Z suspends)'],
    ['Mouse', 'Click or drag to move; double-click for the best place'],
    ['Marks', marks.join(', ')],
  ]);
  return [
    { title: 'Keys', lines: [match.game.kind.summary, '', ...keys] },
    { title: 'Rules', lines: rulesHelp(match.game) },
    {
      title: 'Commands',
      lines: [...commandsHelp(match), '', 'While typing:', ...tabulate(helpRows(typing.bindings(), glyphs))],
    },
  ];
}
