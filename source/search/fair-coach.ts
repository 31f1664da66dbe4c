import { clamp } from '../basics/lists.js';
import { BoundedMap, entryOf } from '../basics/memo.js';
import { unwrap } from '../basics/result.js';
import type { Advice, Coach, Comparison } from '../engine/coach.js';
import type { Game } from '../engine/game.js';
import { type Knowledge, showsUnknownCard, unnamedCards, withUnknownCardsAs } from '../engine/knowledge.js';
import { isSameMove, type Move } from '../engine/move.js';
import type { Position } from '../engine/position.js';
import { atMostPositions } from '../engine/solution.js';
import { allOrders } from './samples.js';
import { firstPiece } from './solver-coach.js';

export type Decision =
  /** `moves` start a proven win, and are what the planner would choose at each of their positions. */
  | { readonly kind: 'win'; readonly moves: readonly Move[] }
  /** `chance` is asked for only if the move shows a card. It is 1 only for a proven win. */
  | { readonly kind: 'play'; readonly moves: readonly Move[]; readonly chance: () => number }
  /** No win is in sight, though a move may still score. */
  | { readonly kind: 'lose'; readonly moves: readonly Move[]; readonly isProven: boolean };

/** What a game that hides cards supplies for a coach. Its positions name only the cards that have been seen. */
export type Planner<P extends Position> = {
  decide(position: P): Decision;
  /** For a move that shows a card, by the measure of its own decisions. */
  chanceAfter(position: P, move: Move): number;
  /** How many times better the odds are for knowing that the deal could be won. Only a new card may change it. */
  oddsGainIfWinnable(position: P): number;
  explain(position: P, plan: readonly Move[], isClearlyWorse: (move: Move) => boolean): string;
};

type Thought = { readonly decision: Decision; chance?: number };

/** How near an unproven chance may come to 0 or 1. */
const DOUBT = 0.001;
/** Smaller differences are within the error of the estimates. */
const CLEAR_DIFFERENCE = 0.04;
/** With so few cards unseen, a coach can try all their orders to the end of the game. */
export const FEW_UNSEEN = 4;
const POSITIONS_FOR_A_PROOF = 2000;
/** Of a win, draws aside. */
const MOVES_SHOWN = 6;
const MOST_THOUGHTS = 2000;

/**
 * A coach for a game that hides cards. Its chance is that at the end of its own line, where the next card is about
 * to show. So the chance cannot change while that line is followed.
 */
export class FairCoach<P extends Position> implements Coach<P> {
  private readonly thoughts = new BoundedMap<string, Thought>(MOST_THOUGHTS);

  constructor(
    private readonly game: Game<P>,
    private readonly planner: Planner<P>,
    private readonly pause: () => void,
  ) {}

  advise(knowledge: Knowledge<P>): Advice {
    const plan = this.planFrom(knowledge.position);
    const reason = this.planner.explain(
      knowledge.position,
      plan,
      (move) => this.compare(knowledge, move).isClear,
    );
    return { moves: firstPiece(plan), plan, isWin: false, reason, chance: this.chance(knowledge) };
  }

  nextMoves({ position }: Knowledge<P>): readonly Move[] {
    return this.think(position).decision.moves.slice(0, 1);
  }

  chance(knowledge: Knowledge<P>): number {
    return this.givenTheDeal(knowledge, this.chanceAt(knowledge.position));
  }

  compare(knowledge: Knowledge<P>, move: Move): Comparison {
    const coachChance = this.chance(knowledge);
    const [own] = this.nextMoves(knowledge);
    if (own && isSameMove(own, move)) return { chance: coachChance, coachChance, isClear: false };
    const played = unwrap(this.game.play(knowledge.position, move));
    const after = showsUnknownCard(played)
      ? doubted(this.planner.chanceAfter(knowledge.position, move))
      : this.chanceAt(played.position);
    // The coach has weighed its move against the others, so one that comes out ahead here is only level with it.
    const chance = Math.min(coachChance, this.givenTheDeal(knowledge, after));
    return { chance, coachChance, isClear: coachChance - chance >= CLEAR_DIFFERENCE };
  }

  /** Bayes' rule, which leaves 0 and 1 as they are. */
  private givenTheDeal({ position, isDealWinnable }: Knowledge<P>, chance: number): number {
    if (!isDealWinnable || chance === 0 || chance === 1) return chance;
    const weight = chance * this.planner.oddsGainIfWinnable(position);
    return doubted(weight / (weight + 1 - chance));
  }

  private chanceAt(position: P): number {
    if (this.game.isWon(position)) return 1;
    const thought = this.think(position);
    return (thought.chance ??= this.reckon(position, thought.decision));
  }

  private reckon(position: P, decision: Decision): number {
    if (decision.kind === 'win') return 1;
    if (decision.kind === 'lose' && decision.isProven) return 0;
    const [move] = decision.moves;
    let chance = 0;
    if (move && decision.kind === 'play') {
      const played = unwrap(this.game.play(position, move));
      chance = showsUnknownCard(played) ? decision.chance() : this.chanceAt(played.position);
    }
    return chance === 0 && this.isLostInEveryOrder(position) ? 0 : doubted(chance);
  }

  private isLostInEveryOrder(position: P): boolean {
    const unseen = unnamedCards(position);
    const request = { ...atMostPositions(POSITIONS_FOR_A_PROOF, this.pause), shorten: false };
    return (
      unseen.length <= FEW_UNSEEN &&
      allOrders(unseen).every(
        (order) => this.game.solve(withUnknownCardsAs(position, order), request).verdict === 'unwinnable',
      )
    );
  }

  /** The coach's own next moves, up to the first that shows it an unseen card. */
  private planFrom(start: P): Move[] {
    const moves: Move[] = [];
    for (let position = start; !this.game.isWon(position);) {
      const { decision } = this.think(position);
      const [move] = decision.moves;
      const isLongEnough =
        decision.kind === 'win' && moves.filter(({ kind }) => kind !== 'draw').length >= MOVES_SHOWN;
      if (!move || isLongEnough) break;
      moves.push(move);
      const played = unwrap(this.game.play(position, move));
      if (showsUnknownCard(played)) break;
      position = played.position;
    }
    return moves;
  }

  private think(position: P): Thought {
    const { game, thoughts } = this;
    const thought = entryOf(thoughts, game.writeLayout(position).join('\n'), (): Thought => {
      this.pause();
      return { decision: this.planner.decide(position) };
    });
    const { decision } = thought;
    const [move, ...rest] = decision.moves;
    if (decision.kind === 'win' && move && rest.length > 0) {
      const next = unwrap(game.play(position, move));
      if (!showsUnknownCard(next)) {
        thoughts.set(game.writeLayout(next.position).join('\n'), { decision: { kind: 'win', moves: rest } });
      }
    }
    return thought;
  }
}

const doubted = (chance: number): number => (chance === 1 ? 1 : clamp(chance, DOUBT, 1 - DOUBT));
