import { clamp, itemAt, mean, upTo } from '../../../basics/lists.js';
import { unwrap } from '../../../basics/result.js';
import { listed } from '../../../basics/text.js';
import { Card } from '../../../cards/card.js';
import type { Advice, Coach, Comparison } from '../../../engine/coach.js';
import { isTravel } from '../../../engine/events.js';
import type { Game } from '../../../engine/game.js';
import { type Knowledge, showsUnknownCard } from '../../../engine/knowledge.js';
import { isSameMove, type Move, route, transfer } from '../../../engine/move.js';
import { SUIT_PILES } from '../../../engine/pile.js';
import { suitHeight } from '../../../engine/position.js';
import { firstPiece } from '../../../search/solver-coach.js';
import { playUntil } from '../../shared/purpose.js';
import { freeCards } from '../rules/autoplay.js';
import { makeMove } from '../rules/moves.js';
import type { KlondikeRules } from '../rules/options.js';
import type { KlondikePosition } from '../rules/position.js';
import { idOf } from '../solver/card-sets.js';
import { DRAW_STEP, UP } from '../solver/packed.js';
import { chanceOf, lessGloomy, signsOf } from './chance.js';
import { Decider, type Decision, type Workings } from './decision.js';
import { planOf } from './plans.js';
import { QuickSearch } from './quick-search.js';
import { Samples } from './samples.js';
import { Situation } from './situation.js';
import { type Style, styleFor } from './style.js';

type Known = Knowledge<KlondikePosition>;
type Thought = Decision & { readonly situation: Situation; readonly samples: Samples };

const SAMPLES_FOR_A_CHANCE = 64;
/** A comparison looks closer, at these many samples, only where the first ones show a difference. */
const SAMPLES_FOR_A_CLOSE_LOOK = 768;
const LEAST_DIFFERENCE = 0.03;
/** In standard errors. */
const CLEAR_DIFFERENCE = 3;
/** Thinking further ahead than this many moves, draws aside, would keep the player waiting. */
const MOVES_AHEAD = 6;
const MOST_WORKINGS = 4;

export class KlondikeCoach implements Coach<KlondikePosition> {
  private readonly search: QuickSearch;
  private readonly workings = new Map<string, Workings & { readonly thoughts: Map<string, Thought> }>();

  constructor(
    private readonly game: Game<KlondikePosition>,
    private readonly rules: KlondikeRules,
    private readonly pause: () => void,
    private readonly style: Style = styleFor(rules),
  ) {
    this.search = new QuickSearch(style, rules.autoplay);
  }

  advise(knowledge: Known): Advice {
    const { position } = knowledge;
    const plan = this.lookAhead(position);
    const chance = this.chance(knowledge);
    if (plan.length === 0) {
      return {
        moves: [],
        plan,
        isWin: false,
        chance,
        reason: 'No card can be turned over any more, and no win is left.',
      };
    }
    const reason = [this.game.explainLine(position, plan), ...this.warnOfObvious(position, plan)].join(' ');
    return { moves: firstPiece(plan), plan, isWin: false, reason, chance };
  }

  nextMoves({ position }: Known): readonly Move[] {
    const { move } = this.think(position);
    return move ? [move] : [];
  }

  chance({ position }: Known): number {
    return this.estimate(this.think(position), SAMPLES_FOR_A_CHANCE).chance;
  }

  /** What the chance is worked out from, for fitting it. Nothing where the outcome is certain. */
  signs({ position }: Known): number[] | undefined {
    const { situation, samples, plan } = this.think(position);
    return plan && signsOf(situation, itemAt(samples.outcomes([plan], SAMPLES_FOR_A_CHANCE), 0));
  }

  compare({ position }: Pick<Known, 'position'>, move: Move): Comparison {
    const own = this.think(position);
    const coachChance = this.estimate(own, SAMPLES_FOR_A_CHANCE).chance;
    if (own.move && isSameMove(own.move, move)) return { chance: coachChance, coachChance, isClear: false };
    const other = this.thinkAfter(own, move);
    const differenceIn = (count: number): { drop: number; isClear: boolean } => {
      const [ours, theirs] = [this.estimate(own, count), this.estimate(other, count, own.situation)];
      const gaps = upTo(count).map(
        (sample) => (ours.worths[sample] ?? ours.chance) - (theirs.worths[sample] ?? theirs.chance),
      );
      const error = Math.sqrt(mean(gaps.map((gap) => (gap - mean(gaps)) ** 2)) / count);
      return { drop: ours.chance - theirs.chance, isClear: mean(gaps) > CLEAR_DIFFERENCE * error };
    };
    const first = differenceIn(SAMPLES_FOR_A_CHANCE);
    const { drop, isClear } =
      Math.abs(first.drop) < LEAST_DIFFERENCE
        ? { ...first, isClear: false }
        : differenceIn(SAMPLES_FOR_A_CLOSE_LOOK);
    return {
      chance: other.plan ? clamp(coachChance - drop, 0, 1) : Number(other.isWon ?? false),
      coachChance,
      isClear,
    };
  }

  /** The coach's own next moves, up to the first that shows it an unseen card. */
  private lookAhead(start: KlondikePosition): Move[] {
    const moves: Move[] = [];
    for (let position = start; moves.filter(({ kind }) => kind !== 'draw').length < MOVES_AHEAD;) {
      const { move } = this.game.isWon(position) ? { move: undefined } : this.think(position);
      if (!move) break;
      moves.push(move);
      const played = unwrap(this.game.play(position, move));
      if (showsUnknownCard(played)) break;
      position = played.position;
    }
    return moves;
  }

  /** Of the moves that most players would make here, one that is clearly worse. */
  private warnOfObvious(position: KlondikePosition, plan: readonly Move[]): string[] {
    for (const card of freeCards(position, this.rules)) {
      const move = transfer(card, SUIT_PILES);
      const isUsed = lineUses(this.game, position, plan, card);
      if (isUsed || !route(position, move).ok) continue;
      const children = Card.all.filter(
        (each) =>
          each.rank === card.rank - 1 &&
          each.colour !== card.colour &&
          suitHeight(position, each.suit) < each.rank,
      );
      const { chance, coachChance, isClear } = this.compare({ position }, move);
      if (isClear && children.length > 0 && coachChance - chance >= LEAST_DIFFERENCE) {
        return [`Leave ${card} down: ${listed(children.map(String), 'or')} may need it.`];
      }
    }
    return [];
  }

  private estimate(
    { situation, samples, plan, isWon }: Thought,
    count: number,
    seenFrom = situation,
  ): { chance: number; worths: readonly number[] } {
    if (!plan) return { chance: Number(isWon ?? false), worths: [] };
    const outcomes = itemAt(samples.outcomes([plan], count), 0);
    const fitted = chanceOf(signsOf(seenFrom, outcomes), this.style.calibration);
    return { chance: this.style.hasFewPasses ? fitted : lessGloomy(fitted), worths: outcomes.worths };
  }

  /** A move that shows a card is a plan of its own. After any other, the coach plays on. */
  private thinkAfter(before: Thought, move: Move): Thought {
    const { situation } = before;
    const played = unwrap(makeMove(situation.position, move, this.rules));
    if (!showsUnknownCard(played)) return this.think(played.position);
    const step = move.kind === 'draw' ? DRAW_STEP : idOf(move.card) + (move.to === SUIT_PILES ? UP : 0);
    return { ...before, move, plan: planOf(situation, situation.start, [step]) };
  }

  private think(position: KlondikePosition): Thought {
    const { game, style, workings } = this;
    const situation = new Situation(position, this.rules);
    const { keyOfUnseen } = situation;
    const known = workings.get(keyOfUnseen) ?? {
      outcomes: new Map(),
      rounds: new Map(),
      thoughts: new Map<string, Thought>(),
    };
    workings.delete(keyOfUnseen);
    workings.set(keyOfUnseen, known);
    if (workings.size > MOST_WORKINGS) workings.delete(itemAt([...workings.keys()], 0));

    const key = game.writeLayout(position).join('\n');
    let thought = known.thoughts.get(key);
    if (!thought) {
      this.pause();
      const samples = new Samples(situation, this.search, style.costs, known.outcomes, this.pause);
      thought = { situation, samples, ...new Decider(game, situation, samples, style, known).decide() };
      known.thoughts.set(key, thought);
    }
    return thought;
  }
}

function lineUses(
  game: Game<KlondikePosition>,
  start: KlondikePosition,
  moves: readonly Move[],
  card: Card,
): boolean {
  const travels = playUntil(game, start, moves, () => false).flatMap(({ events }) => events.filter(isTravel));
  return travels.some(({ cards, onto, kind }) => kind !== 'drew' && (onto === card || cards.includes(card)));
}
