import { cheapest, groupedBy } from '../../../basics/lists.js';
import { unwrap } from '../../../basics/result.js';
import type { Contrast, Diagnosis } from '../../../engine/coach.js';
import type { Game } from '../../../engine/game.js';
import { unnamedCards, withUnknownCardsAs } from '../../../engine/knowledge.js';
import { replay } from '../../../engine/legal-moves.js';
import type { Move } from '../../../engine/move.js';
import type { Position } from '../../../engine/position.js';
import { atMostPositions, type Solution } from '../../../engine/solution.js';
import { SampledOrders } from '../../../search/samples.js';
import { pileHolding } from '../../../search/snag.js';
import type { KlondikeRules } from '../rules/options.js';
import type { KlondikePosition } from '../rules/position.js';
import { type Cost, costIn } from './cost.js';
import { sentenceFor } from './wording.js';

/*
 * What a move costs often lies among the unseen cards. So they are dealt in many ways, and wherever the better line
 * wins and the move loses, that win is tried after the move. The cause is what stops most of those wins.
 */

const SAMPLED_DEALS = 80;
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
  const { start, move } = contrast;
  const costs = winsThatTheMoveLoses(game, contrast, pause).map(({ deal, win }) =>
    costIn(game, rules, { ...contrast, better: win }, deal),
  );
  const cost = commonest(start, costs) ?? costIn(game, rules, contrast);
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
