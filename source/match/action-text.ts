import { collect, mapResult, ok, type Result } from '../basics/result.js';
import { cardWord, parseCard } from '../cards/notation.js';
import { readMove, writeMove } from '../notation/move-text.js';
import type { CardSpot } from './corrections.js';
import type { Action } from './undo-history.js';

export function writeAction(action: Action): string {
  if (action.name === 'restart' || action.name === 'resign') return action.name;
  if (action.name === 'is') return `is ${cardWord(action.card)}`;
  if (action.name === 'correct') return `correct ${writeSpot(action.wrong)} to ${writeSpot(action.right)}`;
  if (action.name === 'rewind') return `rewind ${action.count}`;
  const moves = action.moves.map(writeMove).join(', ');
  return action.name === 'move' ? moves : `${action.name}: ${moves}`;
}

/** Without reading them, so that an overlong game is refused at once. */
export function countMoves(text: string): number {
  if (/^(restart|resign|rewind|is|correct)\b/.test(text)) return 0;
  let count = 1;
  for (let at = text.indexOf(','); at >= 0; at = text.indexOf(',', at + 1)) count++;
  return count;
}

export function readAction(text: string): Result<Action> {
  if (text === 'restart' || text === 'resign') return ok({ name: text });
  const card = text.startsWith('is ') ? parseCard(text.slice(3)) : undefined;
  if (card) return ok({ name: 'is', card });
  const [wrong, right] = /^correct (.+) to (.+)$/.exec(text)?.slice(1).map(readSpot) ?? [];
  if (wrong && right) return ok({ name: 'correct', wrong, right });
  const [, count] = /^rewind ([1-9]\d*)$/.exec(text) ?? [];
  if (count !== undefined) return ok({ name: 'rewind', count: Number(count) });
  const name = (['run', 'collect', 'finish', 'solve'] as const).find((each) => text.startsWith(`${each}: `));
  const moves = name ? text.slice(name.length + 2).split(', ') : [text];
  return mapResult(collect(moves, readMove), (read) => ({ name: name ?? 'move', moves: read }));
}

const writeSpot = ({ card, pile, depth }: CardSpot): string =>
  [cardWord(card), pile && `in ${pile}`, depth && `at ${depth}`].filter(Boolean).join(' ');

function readSpot(text: string): CardSpot | undefined {
  const [, word = '', pile, depth] = /^(\w+)(?: in (\w+) at (\d+))?$/.exec(text) ?? [];
  const card = parseCard(word);
  return card && (pile === undefined ? { card } : { card, pile, depth: Number(depth) });
}
