import { itemAt } from '../../../basics/lists.js';
import { capitalised, inWords, listed } from '../../../basics/text.js';
import { type Suit, SUITS } from '../../../cards/card.js';
import { SUIT_WORDS } from '../../../cards/notation.js';
import { isTravel, type Played, type Travel } from '../../../engine/events.js';
import type { Game } from '../../../engine/game.js';
import type { Move } from '../../../engine/move.js';
import type { Position } from '../../../engine/position.js';
import { playUntil } from '../../shared/purpose.js';
import { pilesBlockingDeal } from '../rules/moves.js';
import { readRules } from '../rules/options.js';
import { continuesRun, runHeadsOf } from '../rules/piles.js';
import { addressOf, countGaps, rowsLeft, type SpiderPosition, tablePilesOf } from '../rules/position.js';

/** What a line does, and how many of its moves that takes. */
type Goal = { readonly words: string; readonly moves: number };

const isMilestone = ({ events }: Played): boolean => events.some(({ kind }) => kind !== 'moved');
const isDeal = ({ events }: Played): boolean => events[0]?.kind === 'dealt';
const travelOf = ({ events }: Played): Travel => itemAt(events.filter(isTravel), 0);

/** Read from the line's events, up to the first that turns a card over, finishes a run or deals a row. */
export function explainLine(
  game: Game<SpiderPosition>,
  start: SpiderPosition,
  moves: readonly Move[],
): string {
  const line = playUntil(game, start, moves, isMilestone);
  const last = itemAt(line, -1);
  if (!isDeal(last)) return inFull(goalOf(start, line), start, line);
  const before = line.slice(0, -1);
  if (before.length === 0) return rowsLeft(start) === 1 ? 'Deal the last row.' : 'Deal a row.';
  const gaps = pilesBlockingDeal(start, readRules(game.rules)).map(({ address }) => address);
  if (gaps.length === before.length) {
    return `Fill ${gaps.length === 1 ? 'pile' : 'piles'} ${listed(gaps, 'and')}, so that a row can be dealt.`;
  }
  const { words, moves: count } = emptying(start, before) ?? tidying(start, before);
  return inFull({ words: `${words} before you deal`, moves: count }, start, before);
}

/** "Four moves to empty pile 3" */
const taking = (moves: number, toDo: string): Goal => ({
  words: capitalised(moves === 1 ? toDo : `${inWords(moves)} moves to ${toDo}`),
  moves,
});

function goalOf(start: Position, line: readonly Played[]): Goal {
  const { events } = itemAt(line, -1);
  const run = events.filter(isTravel).find(({ kind }) => kind === 'removed');
  if (run) return taking(line.length, `finish a run of ${SUIT_WORDS[itemAt(run.cards, 0).suit]}`);
  const turn = events.find((event) => event.kind === 'turned');
  const turning = turn && taking(line.length, `turn a card over in pile ${addressOf(start, turn.pile)}`);
  return emptying(start, line) ?? turning ?? tidying(start, line);
}

/** Only if the line ends with more empty piles than it starts with, since others are just borrowed. */
function emptying(start: Position, line: readonly Played[]): Goal | undefined {
  const end = itemAt(line, -1).position;
  if (countGaps(end) <= countGaps(start)) return undefined;
  const isNewGap = (pile: number): boolean =>
    itemAt(end.piles, pile).isEmpty && !itemAt(start.piles, pile).isEmpty;
  const sources = line.map((played) => travelOf(played).from);
  const moves = 1 + sources.findIndex((pile, index) => isNewGap(pile) && sources.lastIndexOf(pile) === index);
  return taking(moves, `empty pile ${addressOf(start, itemAt(sources, moves - 1))}`);
}

/** The suits that end in fewer runs than they start in. */
function tidying(start: Position, line: readonly Played[]): Goal {
  const runs = (position: Position, suit: Suit): number =>
    tablePilesOf(position)
      .flatMap(runHeadsOf)
      .filter((head) => head.suit === suit).length;
  const end = itemAt(line, -1).position;
  const names = SUITS.filter((suit) => runs(end, suit) < runs(start, suit)).map((suit) => SUIT_WORDS[suit]);
  return names.length > 0
    ? { words: `Tidy the ${listed(names, 'and')}`, moves: line.length }
    : taking(line.length, 'regroup the piles');
}

/** For a goal of several moves, it also says what the first move does, if that can be seen. */
function inFull({ words, moves }: Goal, start: Position, line: readonly Played[]): string {
  const [first, ...later] = line.map(travelOf);
  const purpose = first && moves > 1 ? purposeOf(start, first, later) : undefined;
  return purpose ? `${words}. First ${purpose}.` : `${words}.`;
}

function purposeOf(
  start: Position,
  { cards, from, to, onto }: Travel,
  later: readonly Travel[],
): string | undefined {
  const head = itemAt(cards, 0);
  if (onto && continuesRun(head, onto)) return `join ${head} to ${onto}`;
  if (later.some((travel) => travel.cards[0] === head)) return `park ${head} in pile ${addressOf(start, to)}`;
  const uncovered = itemAt(start.piles, from).faceUp.at(-cards.length - 1);
  const isUsed = later.some((travel) => travel.onto === uncovered || travel.cards.at(-1) === uncovered);
  return uncovered && isUsed ? `uncover ${uncovered}` : undefined;
}
