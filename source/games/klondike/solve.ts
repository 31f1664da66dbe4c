import { Card } from '../../cards/card.js';
import type { Game } from '../../engine/game.js';
import { hasUnknownCards } from '../../engine/knowledge.js';
import type { Move } from '../../engine/move.js';
import type { Solution, SolveRequest } from '../../engine/solution.js';
import { Budget } from '../../search/budget.js';
import { provenWin, UNSEARCHED, withoutWin } from '../../search/outcome.js';
import type { KlondikePosition } from './rules/position.js';
import type { KlondikeRules } from './rules/options.js';
import { EasierGame } from './solver/easier-game.js';
import { pack } from './solver/pack.js';
import type { Step } from './solver/packed.js';
import { winAtFirstTry } from './solver/quick/first-try.js';
import { freeSafeCard } from './solver/safe-cards.js';
import { Search } from './solver/search.js';
import { shorten, withoutDetours } from './solver/wins/shorten.js';
import { SearchUnderAutoplay } from './solver/under-autoplay.js';
import { writeOut, writeOutExactly } from './solver/wins/write-out.js';

export function solve(
  game: Game<KlondikePosition>,
  rules: KlondikeRules,
  position: KlondikePosition,
  request: SolveRequest,
): Solution {
  if (hasUnknownCards(position)) return UNSEARCHED;
  const budget = new Budget(request);
  const problem = pack(position, rules);
  const context = { easier: new EasierGame(problem.deal, problem.start), budget };
  const search = new Search(problem, context);
  const steps = winAtFirstTry(problem, context) ?? search.run();
  if (!steps) return withoutWin(budget);
  let work = budget.work;

  const safeCard = request.shorten
    ? (here: KlondikePosition): Card | undefined => freeSafeCard(here, rules)
    : undefined;
  const written = (win: readonly Step[]): Move[] | undefined =>
    writeOut(game, position, problem, win, safeCard);
  let moves = request.shorten ? shorten(problem, steps, context, written) : undefined;
  moves ??= written(withoutDetours(problem, steps));
  if (!moves && rules.autoplay) {
    // Autoplay took a card that the win needed.
    const exact = new SearchUnderAutoplay(problem, search, budget).run();
    if (!exact) return withoutWin(budget);
    [moves, work] = [writeOutExactly(game, position, exact), budget.work];
  }
  return provenWin(game, position, { ...work, shortest: false, moves: moves ?? [] });
}
