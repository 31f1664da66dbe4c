import { Card } from '../../../../cards/card.js';
import { SeenTable } from '../../../../search/seen-table.js';
import { lowestCard, withoutLowest } from '../card-sets.js';
import { DeckReader } from '../deck-reach.js';
import type { EasierGame } from '../easier-game.js';
import { KEY_WORDS, type Problem, writeKey } from '../pack.js';
import { type Deal, type Step, UP } from '../packed.js';
import { surelySafe } from '../safe-cards.js';
import { type Candidate, Candidates } from './candidates.js';
import { Guess, type Guide } from './guess.js';
import { Line, StepLog } from './line.js';
import { Rater } from './rater.js';

/** A beam that has only shuffled cards for this many steps is stuck. Once it has a win, that win's length ends it. */
const PATIENCE = 6;

/**
 * Looks for a short win by keeping only the most promising lines after each step.
 * It can miss a win, so it never decides a verdict.
 */
export class Beam {
  private readonly deal: Deal;
  private readonly guess: Guess;
  private readonly rater: Rater;
  /** With the fewest commands that have led to each position. */
  private readonly seen = new SeenTable(KEY_WORDS + 1, 1);
  private readonly candidates = new Candidates();
  private readonly log = new StepLog();
  /** Only the first `size` of them are in the beam. */
  private lines = [new Line()];
  private size = 1;
  /** Those of the step before, to be written over. */
  private spareLines: Line[] = [];
  private readonly best = new Line();

  constructor(
    problem: Problem,
    private readonly easier: EasierGame,
    private readonly width: number,
    guide?: Guide,
  ) {
    const { deal, start, place, recycles } = problem;
    this.deal = deal;
    this.guess = new Guess(problem, guide);
    this.rater = new Rater(deal, this.guess, this.candidates);
    const { best } = this;
    start.copyInto(best.position);
    best.discarded = new DeckReader(deal).read(start, place).discarded;
    best.recycles = recycles;
    this.raiseSafeCards(best);
    this.lines[0]!.become(best);
  }

  /** The shortest win that it finds, or else the line that came nearest to one. `pause` may throw, to stop it. */
  run(pause?: () => void): { readonly steps: Step[]; readonly isWin: boolean } {
    const { best } = this;
    for (let idle = 0; this.size > 0 && (idle < PATIENCE || best.position.isWon); idle++) {
      pause?.();
      this.candidates.clear();
      for (let index = 0; index < this.size; index++) this.rater.rateSteps(this.lines[index]!);
      this.keepMostPromising();
      for (let index = 0; index < this.size; index++) {
        if (!isBetter(this.lines[index]!, best)) continue;
        best.become(this.lines[index]!);
        idle = 0;
      }
    }
    return { steps: this.log.stepsUpTo(best.entry), isWin: best.position.isWon };
  }

  private keepMostPromising(): void {
    const kept = this.spareLines;
    let size = 0;
    for (const first of this.candidates.byOutlook()) {
      for (let candidate = first; candidate && size < this.width; candidate = candidate.nextAlike) {
        if (size === kept.length) kept.push(new Line());
        const line = kept[size]!;
        const logged = this.log.size;
        this.make(candidate, line);
        if (this.mayImprove(line) && this.isShortestWayThere(line)) size++;
        else this.log.size = logged;
      }
    }
    [this.lines, this.spareLines, this.size] = [kept, this.lines, size];
  }

  private make(candidate: Candidate, line: Line): void {
    line.become(candidate.line);
    line.commands += candidate.draws;
    line.discarded = candidate.discarded;
    line.recycles = candidate.recycles;
    this.take(line, candidate.step);
    this.raiseSafeCards(line);
  }

  private take(line: Line, step: Step): void {
    line.gained += this.guess.gain(line.position, step);
    line.entry = this.log.add(line.entry, step);
    line.take(step, this.deal);
  }

  /** They must go up some time, and lines that differ only in when would crowd the beam. */
  private raiseSafeCards(line: Line): void {
    const { position } = line;
    for (let chain = 0; chain < 2; chain++) {
      let cards = position.wanted(chain) & position.table(chain) & surelySafe(position, chain);
      for (cards &&= cards & position.open(chain); cards !== 0; cards = withoutLowest(cards)) {
        const step = lowestCard(chain, cards) + UP;
        if (line.commandsFor(step) > 1) continue;
        this.take(line, step);
        return this.raiseSafeCards(line);
      }
    }
  }

  private mayImprove({ position, commands }: Line): boolean {
    const { best } = this;
    const isTooLong = best.position.isWon && commands + Card.all.length - position.cardsUp >= best.commands;
    return !isTooLong && this.easier.canWin(position);
  }

  private isShortestWayThere(line: Line): boolean {
    const { seen } = this;
    const nextEntry = seen.size;
    writeKey(seen.key, line.position, line.recycles);
    seen.key[KEY_WORDS] = line.discarded;
    const entry = seen.add();
    if (entry !== nextEntry && seen.value(entry, 0) <= line.commands) return false;
    seen.setValue(entry, 0, line.commands);
    return true;
  }
}

/** A shorter win, or else nearer to one. */
const isBetter = (line: Line, best: Line): boolean =>
  best.position.isWon
    ? line.position.isWon && line.commands < best.commands
    : line.position.isWon || line.gained > best.gained;
