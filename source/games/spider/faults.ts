import { itemAt } from '../../basics/lists.js';
import { unwrap } from '../../basics/result.js';
import { capitalised } from '../../basics/text.js';
import { SUIT_WORDS } from '../../cards/notation.js';
import type { Contrast, Diagnosis, Fault } from '../../engine/coach.js';
import { cardsThatTravelled, isTravel, type Played, type Travel } from '../../engine/events.js';
import type { Game } from '../../engine/game.js';
import type { Position } from '../../engine/position.js';
import { tryLineAfter } from '../../search/snag.js';
import { BURIED, faultOnTable, GAP_SPENT, oneOfTheEmpty, PLACE_TAKEN } from '../shared/faults.js';
import { playUntil } from '../shared/purpose.js';
import { continuesRun } from './rules/piles.js';
import { addressOf, countGaps, tablePilesOf } from './rules/position.js';

const MIXED_SUITS: Fault = {
  name: 'mixed-suits',
  title: 'Mixed suits where one would do',
  advice: 'Look for a card of the same suit first: only a run of one suit moves together.',
};

const DEALT_TOO_SOON: Fault = {
  name: 'dealt-too-soon',
  title: 'A deal made too soon',
  advice: 'Before you deal, turn over every card that you can, and join the suits.',
};

export const FAULTS = [GAP_SPENT, MIXED_SUITS, DEALT_TOO_SOON, PLACE_TAKEN, BURIED];

export function diagnose(game: Game, { start, move, better }: Contrast): Diagnosis | undefined {
  const line = playUntil(game, start, better, ({ events }) => events[0]?.kind === 'dealt').filter(
    ({ events }) => events[0]?.kind !== 'dealt',
  );
  if (move.kind === 'draw') return dealtTooSoon(start, line);
  const played = itemAt(unwrap(game.play(start, move)).events.filter(isTravel), 0);
  const { snag } = tryLineAfter(game, start, move, better);
  return (
    mixedSuits(played, line) ??
    (snag && faultOnTable(start, tablePilesOf(start), snag)) ??
    gapSpent(start, played, line)
  );
}

const stepsIn = (line: readonly Played[]): Travel[] =>
  line.flatMap(({ events }) => events.filter(isTravel)).filter(({ kind }) => kind === 'moved');
const joinsSuit = ({ cards, onto }: Travel): boolean =>
  onto !== undefined && continuesRun(itemAt(cards, 0), onto);

/** The most that the moves before the better line's own deal would have gained. */
function dealtTooSoon(start: Position, line: readonly Played[]): Diagnosis | undefined {
  const events = line.flatMap((played) => played.events);
  const [run] = cardsThatTravelled(events, 'removed');
  const turned = events.find((event) => event.kind === 'turned');
  const join = stepsIn(line).find(joinsSuit);
  const gain = run
    ? `a run of ${SUIT_WORDS[run.suit]} can still be finished`
    : turned
      ? `a card can still be turned over in pile ${addressOf(start, turned.pile)}`
      : join && `${join.cards[0]} can still join ${join.onto}`;
  return gain ? { fault: DEALT_TOO_SOON, because: `The row covers every pile while ${gain}.` } : undefined;
}

/** The better line puts one of the two cards with its own suit instead. */
function mixedSuits(played: Travel, line: readonly Played[]): Diagnosis | undefined {
  const {
    cards: [own],
    onto,
  } = played;
  if (!onto || joinsSuit(played)) return undefined;
  const join = stepsIn(line).find((step) => joinsSuit(step) && (step.cards[0] === own || step.onto === onto));
  if (!join) return undefined;
  const instead =
    join.onto === onto ? `${join.cards[0]} can join ${onto} instead` : `it can join ${join.onto} instead`;
  const when = join === stepsIn(line)[0] ? '' : ', after other moves';
  return {
    fault: MIXED_SUITS,
    because: `${own} goes on ${onto}, and mixed suits do not move together. ${capitalised(instead)}${when}.`,
  };
}

/** The move fills a gap, and the better line ends with more than it leaves. */
function gapSpent(start: Position, played: Travel, line: readonly Played[]): Diagnosis | undefined {
  const end = line.at(-1)?.position;
  const emptiesOwnPile = itemAt(start.piles, played.from).cards[0] === played.cards[0];
  if (played.onto || emptiesOwnPile || !end || countGaps(end) < countGaps(start)) return undefined;
  const gap = oneOfTheEmpty(tablePilesOf(start), 'gap');
  return { fault: GAP_SPENT, because: `${played.cards[0]} takes ${gap}, and the better line spends none.` };
}
