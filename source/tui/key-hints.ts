import { DECK } from '../engine/pile.js';
import { moveText } from '../session/language/move-text.js';
import { parseCommand } from '../session/language/parse-command.js';
import { resolveMove } from '../session/language/resolve-move.js';
import { positionOf } from '../session/match.js';
import type { Session } from '../session/session.js';
import type { Ui } from './control/ui.js';

/** `priority` 1 is the last to go when the line is too short. */
export type KeyHint = { readonly key: string; readonly action: string; readonly priority: number };

const hints = (...rows: Array<readonly [string, string, number] | false>): KeyHint[] =>
  rows.flatMap((row) => (row ? [{ key: row[0], action: row[1], priority: row[2] }] : []));

/** The keys that work right now. */
export function keyHints(ui: Ui): KeyHint[] {
  const { board, line, overlay, store } = ui;
  const { sideways, upright } = ui.look.glyphs;
  const arrows = ui.look.isAscii ? 'Arrows' : sideways + upright;
  if (!line.isEmpty) {
    return hints(
      ['Enter:', preview(store.session, line.text), 1],
      ['Tab', 'complete', 2],
      [upright, 'history', 4],
      ['Esc', 'clear', 3],
    );
  }
  if (store.task) {
    return hints(store.task.kind === 'playback' ? ['Any key', 'stop', 1] : ['Esc', 'cancel', 1]);
  }
  if (!ui.geometry) return hints(['Ctrl-C', 'quit', 1]);
  if (overlay?.kind === 'celebration') return hints(['Any key', 'go on', 1]);
  if (overlay?.kind === 'menu') {
    return hints([upright, 'choose', 3], [sideways, 'change', 2], ['Enter', 'deal', 1], ['Esc', 'close', 2]);
  }
  if (overlay?.kind === 'pages') {
    return hints(
      overlay.reader.pages.length > 1 && [sideways, 'page', 2],
      [upright, 'scroll', 3],
      ['Esc', 'close', 1],
    );
  }
  if (ui.isWon) {
    return hints(
      ['Enter', 'deal again', 1],
      ['+', 'other games', 2],
      [',', 'undo', 3],
      ['Ctrl-C', 'quit', 2],
    );
  }
  if (board.held) {
    return hints([arrows, 'choose a pile', 2], ['Space', 'put down', 1], ['Esc', 'put back', 1]);
  }
  const hasDeck = board.view.piles.some(({ address }) => address === DECK);
  return hints(
    [arrows, 'move', 3],
    ['Space', board.isOnDeck ? 'draw' : 'pick up', 2],
    !board.isOnDeck && ui.typedAt === undefined && ['Enter', 'play', 2],
    hasDeck && board.view.canDraw && ['Tab', 'draw', 3],
    [',', 'undo', 5],
    ['!', 'hint', 4],
    ['+', 'new', 4],
    ['?', 'help', 1],
  );
}

/** What Enter would do with a typed line. */
function preview({ games, match }: Session, text: string): string {
  const command = parseCommand(text, games);
  if (!command.ok) return 'not a command yet';
  if (command.value?.name !== 'move') return command.value?.name ?? 'nothing';
  const move = resolveMove(match.game, positionOf(match), command.value);
  return move.ok ? moveText(match.game, positionOf(match), move.value) : 'not a legal move yet';
}
