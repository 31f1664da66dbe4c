import { itemAt } from '../../basics/lists.js';
import { allowed, andThen, collect, mapResult, refuse, type Result } from '../../basics/result.js';
import { quote } from '../../basics/text.js';
import type { Layout } from '../../engine/formats.js';
import type { Game, GameKind } from '../../engine/game.js';
import type { Choices } from '../../engine/option.js';
import type { Position } from '../../engine/position.js';
import { checkUnknownCards, withLastCardWorkedOut } from '../../engine/unknown-cards.js';
import { parseLayout } from '../layout-text.js';
import { refuseAt } from '../layout.js';
import { rulesOfNotes } from './deal-notes.js';
import { type FoundDeal, hintsOf } from './find-deals.js';

/** `remark` says what the text was taken for, unless that is plain. */
export type ReadDeal = { readonly game: Game; readonly start: Position; readonly remark: string | undefined };

/** The game to play a deal in, given the rules that the deal itself states. */
export type GameMaker = (kind: GameKind, own: Choices) => Game;

export function readDeal(found: FoundDeal, makeGame: GameMaker, named?: GameKind): Result<ReadDeal> {
  const { kind, format, lines } = found;
  const hints = hintsOf(found, named);
  const setUp = (as: GameKind, layout: Layout): Result<ReadDeal> =>
    andThen(ownRules(found, as, layout), (rules) => {
      const game = makeGame(as, rules);
      const position = andThen(game.readLayout(layout), (read) =>
        checkUnknownCards(game, withLastCardWorkedOut(read)),
      );
      const isNamed = hints.game !== undefined;
      return mapResult(position, (start) => ({
        game,
        start,
        remark: remarkOn(found, as, layout, start, isNamed),
      }));
    });
  const layout = andThen(checkOrder(found), () => format.read(lines, hints));
  const read = andThen(layout, (value) => (kind ? setUp(kind, value) : refuse('it holds no deal.')));
  // Lines that fit no game well are better explained by the one that the player named.
  if (!read.ok && named && named !== kind && (kind || lines.length > 1) && format.toldBy === 'nothing') {
    return andThen(parseLayout(lines, named.layoutLabels), (value) => setUp(named, value));
  }
  return layout.ok && kind ? andThen(checkNamedGame(kind, named), () => read) : read;
}

/** A file decides the game, but must not contradict one that was named. */
export const checkNamedGame = (found: GameKind, named: GameKind | undefined): Result<undefined> =>
  named && named !== found ? refuse(`it holds a game of ${found.name}, not of ${named.name}.`) : allowed;

function checkOrder({ kind, format, notes }: FoundDeal): Result<unknown> {
  const orders = kind ? notes.filter((note) => note.about === 'order') : [];
  return collect(orders, ({ line, order }) => {
    if (!order) return refuseAt(line.number, 'the order is "rows" or "piles".');
    return order === itemAt(orders, 0).order && format.orders?.includes(order)
      ? allowed
      : refuseAt(line.number, `${quote(line.text.trim())} does not fit this deal.`);
  });
}

/** What the format tells, such as the draw beside digits, must be a rule too, and agree with the notes. */
function ownRules({ notes, lines }: FoundDeal, kind: GameKind, layout: Layout): Result<Choices> {
  const line = itemAt(lines, 0);
  const told = Object.entries(layout.rules ?? {}).map(
    (rule) => ({ line, about: 'rules', text: rule.join(' '), kind }) as const,
  );
  return mapResult(rulesOfNotes([...notes, ...told], kind), (rules) => ({
    ...rules,
    ...kind.rulesOfLayout?.(layout, rules),
  }));
}

function remarkOn(
  { format }: FoundDeal,
  kind: GameKind,
  { piles, form }: Layout,
  start: Position,
  isNamed: boolean,
): string | undefined {
  if (format.name) return `Read as ${format.name}.`;
  if (form) return `Read as ${form}.`;
  if (format.toldBy === 'nothing' && !isNamed) {
    return `Read as a ${kind.title}, since no other game here has such piles.`;
  }
  const isUnmarked = !piles.some(({ words }) => words.some((word) => word.startsWith('<')));
  const hides = start.piles.some(({ faceDown, faceUp }) => faceDown > 0 && faceUp.length > 0);
  return isUnmarked && hides ? 'Read as a layout whose covered cards lie face down.' : undefined;
}
