import { cheapest, groupedBy } from '../../../basics/lists.js';
import { unwrap } from '../../../basics/result.js';
import type { Travel } from '../../../engine/events.js';
import type { Contrast, Diagnosis } from '../../../engine/fault.js';
import type { Game } from '../../../engine/game.js';
import { unnamedCards, withUnknownCardsAs } from '../../../engine/knowledge.js';
import { replay } from '../../../engine/legal-moves.js';
import type { Move } from '../../../engine/move.js';
import type { Position } from '../../../engine/position.js';
import { atMostPositions, type Solution } from '../../../engine/solution.js';
import { SampledOrders } from '../../../search/samples.js';
import { pileHolding, stepsOf, tryLineAfter } from '../../../search/snag.js';
import type { KlondikeRules } from '../rules/options.js';
import { discardOf, type KlondikePosition } from '../rules/position.js';
import { comesBackAfterDraw, type Cost, costOfSnag, drawnPast, sentenceFor } from './wording.js';

/*
 * What a move costs often lies among the unseen cards. So they are dealt in many ways, and wherever the better line
 * wins and the move loses, that win is tried after the move. The cause is what stops most of those wins.
 */

const SAMPLED_DEALS = 40;
/** No more are dealt once so many have told the two apart. */
const ENOUGH_DEALS = 10;
const POSITIONS_FOR_A_SAMPLE = 1000;
const POSITIONS_FOR_THE_ONLY_DEAL = 50_000;

export function diagnose(
  game: Game<KlondikePosition>,
  rules: KlondikeRules,
  contrast: Contrast<KlondikePosition>,
  pause: () => void,
): Diagnosis | undefined {
  const { start, move, better } = contrast;
  const costIn = (deal: KlondikePosition, line: readonly Move[]): Cost | undefined => {
    if (move.kind === 'draw') return cardDrawnPast(start, rules, stepsOf(game, deal, beforeFirstDraw(line)));
    const { snag } = tryLineAfter(game, deal, move, line);
    return snag && costOfSnag(start, rules, snag);
  };
  const costs = winsThatTheMoveLoses(game, contrast, pause).map(({ deal, win }) => costIn(deal, win));
  const cost = commonest(start, costs) ?? costIn(start, better);
  return cost && { fault: cost.fault, because: sentenceFor(start, rules, move, cost) };
}

type SampledWin = { readonly deal: KlondikePosition; readonly win: readonly Move[] };

function winsThatTheMoveLoses(
  game: Game<KlondikePosition>,
  { start, move, better }: Contrast<KlondikePosition>,
  pause: () => void,
): SampledWin[] {
  const unseen = unnamedCards(start);
  const orders = new SampledOrders(unseen);
  const [deals, positions] =
    unseen.length > 1 ? [SAMPLED_DEALS, POSITIONS_FOR_A_SAMPLE] : [1, POSITIONS_FOR_THE_ONLY_DEAL];
  const wins: SampledWin[] = [];
  for (let sample = 0; sample < deals && wins.length < ENOUGH_DEALS; sample++) {
    const deal = withUnknownCardsAs(start, orders.at(sample));
    const solveAfter = (moves: readonly Move[]): Solution =>
      game.solve(unwrap(replay(game, deal, moves)).at(-1) ?? deal, {
        ...atMostPositions(positions, pause),
        shorten: false,
      });
    const rest = solveAfter([move]).verdict === 'unwinnable' ? solveAfter(better) : undefined;
    if (rest?.verdict === 'winnable') wins.push({ deal, win: [...better, ...rest.moves] });
  }
  return wins;
}

/** Nothing unless one fault stops at least half of the wins. A card in sight teaches more, so it counts double. */
function commonest(start: Position, costs: ReadonlyArray<Cost | undefined>): Cost | undefined {
  const byFault = groupedBy(
    costs.flatMap((cost) => cost ?? []),
    ({ fault }) => fault,
  );
  const most = cheapest([...byFault.values()], ({ length }) => -length);
  if (!most || 2 * most.length < costs.length) return undefined;
  const weight = ({ card }: Cost): number =>
    most.filter((each) => each.card === card).length * (pileHolding(start, card) ? 2 : 1);
  return cheapest(most, (cost) => -weight(cost));
}

/** The moves of a line before its first draw. */
function beforeFirstDraw(line: readonly Move[]): readonly Move[] {
  const draw = line.findIndex(({ kind }) => kind === 'draw');
  return draw < 0 ? line : line.slice(0, draw);
}

/** Of the cards that these steps take from the discard, one that a draw puts out of reach, or else a pass away. */
function cardDrawnPast(
  start: KlondikePosition,
  rules: KlondikeRules,
  steps: readonly Travel[],
): Cost | undefined {
  const taken = steps.flatMap(({ from, cards }) => (start.piles[from] === discardOf(start) ? cards : []));
  const card =
    taken.find((each) => !comesBackAfterDraw(start, rules, each)) ??
    (rules.passes === Infinity ? undefined : taken[0]);
  return card && drawnPast(card);
}
