import { unnamedCards } from '../../source/engine/knowledge.js';
import type { Game } from '../../source/engine/game.js';
import type { Knowledge } from '../../source/engine/knowledge.js';
import type { Choices } from '../../source/engine/option.js';
import { signsOf } from '../../source/games/klondike/coach/chance.js';
import { klondikeCoach } from '../../source/games/klondike/coach/index.js';
import type { StyleName } from '../../source/games/klondike/coach/style.js';
import { klondike } from '../../source/games/klondike/index.js';
import { readRules } from '../../source/games/klondike/rules/options.js';
import type { KlondikePosition } from '../../source/games/klondike/rules/position.js';
import { playFairly } from '../../source/search/fair-play.js';
import type { GameRecord, Stretch } from './fit.js';

/** Has the coach play a deal, and keeps the stretches whose chance it estimated in this style. */
export function recordGame(rules: Choices, deal: number, name: StyleName): GameRecord {
  const game = klondike.withRules(rules) as Game<KlondikePosition>;
  const stretches = new Map<number, Stretch>();
  const coach = klondikeCoach(game, readRules(game.rules), () => undefined, {
    onEvidence(style, evidence) {
      if (style.name === name) stretches.set(evidence.unseen, { signs: signsOf(evidence), moves: 0 });
    },
  });
  const watched = {
    nextMoves: coach.nextMoves.bind(coach),
    chance(knowledge: Knowledge<KlondikePosition>): number {
      const chance = coach.chance(knowledge);
      const stretch = stretches.get(unnamedCards(knowledge.position).length);
      if (stretch) stretch.moves++;
      return chance;
    },
  };
  const { won } = playFairly(game, game.deal(BigInt(deal)), watched, { withChances: true });
  return { stretches: [...stretches.values()], won };
}
