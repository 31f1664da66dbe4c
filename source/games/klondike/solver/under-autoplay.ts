import { upTo } from '../../../basics/lists.js';
import { Card } from '../../../cards/card.js';
import { Budget } from '../../../search/budget.js';
import { SeenTable } from '../../../search/seen-table.js';
import { bitOf, cardsIn, chainOf, NO_CARD, type CardId } from './card-sets.js';
import { DeckReader } from './deck-reach.js';
import { afterRecycle, KEY_WORDS, writeKey, type Problem } from './pack.js';
import { cardOfStep, DRAW_STEP, Packed, UP, type Deal, type Step } from './packed.js';
import { safeForAutoplay, surelySafe } from './safe-cards.js';
import { Search } from './search.js';

/** The position with the place in the deck, which autoplay makes matter: it takes cards as they pass. */
type Node = {
  readonly position: Packed;
  readonly place: number;
  readonly recycles: number;
  readonly parent?: Node;
  readonly step: Step;
};

/** Nodes are far larger than table entries, so this many keep the search as small as the ordinary one. */
const MOST_NODES = 500_000;

/**
 * An exact search under autoplay's own rule, one draw or card at a time. Autoplay only takes choices away, so
 * the ordinary search guides it: a position that is lost there is dropped, and a win there is followed for as
 * long as autoplay lets it be.
 */
export class SearchUnderAutoplay {
  private readonly deal: Deal;
  private readonly deck: DeckReader;
  private readonly seen = new SeenTable(KEY_WORDS + 1, 0);
  /** By the number of cards that are up. The furthest on is taken first. */
  private readonly waiting: Node[][] = upTo(Card.all.length + 1).map(() => []);

  constructor(
    private readonly problem: Problem,
    private readonly ordinary: Search,
    private readonly budget: Budget,
  ) {
    this.deal = problem.deal;
    this.deck = new DeckReader(problem.deal);
  }

  /** The player's own steps, draws included. Nothing means a proven loss, unless the budget is spent. */
  run(): Step[] | undefined {
    const { start: position, place, recycles } = this.problem;
    this.offer({ position, place, recycles, step: DRAW_STEP });
    for (let node = this.take(); node && this.budget.spend(); node = this.take()) {
      if (node.position.isWon) return stepsTo(node);
      const win = this.ordinary.run({ ...this.problem, start: node.position, ...node });
      if (!win) continue;
      for (const step of this.stepsFrom(node)) this.offer(this.after(node, step));
      this.follow(node, win);
    }
    return undefined;
  }

  private take(): Node | undefined {
    return this.waiting.findLast((nodes) => nodes.length > 0)?.pop();
  }

  private offer(node: Node): void {
    const { seen } = this;
    const { position } = node;
    const nextEntry = seen.size;
    if (nextEntry >= MOST_NODES) return this.budget.giveUp();
    writeKey(seen.key, position, node.recycles);
    seen.key[KEY_WORDS] = this.deck.read(position, node.place).discarded;
    if (seen.add() === nextEntry) this.waiting[position.cardsUp]!.push(node);
  }

  private follow(start: Node, win: readonly Step[]): void {
    let node = start;
    for (const step of win) {
      const card = cardOfStep(step);
      const isBuried = (): boolean => node.position.isInDeck(card) && this.topOfDiscard(node) !== card;
      for (let draws = 0; isBuried() && this.mayDraw(node) && draws <= 2 * Card.all.length; draws++) {
        node = this.after(node, DRAW_STEP);
      }
      if (isBuried() || !this.stepsFrom(node, false).includes(step)) continue;
      this.offer((node = this.after(node, step)));
    }
  }

  private stepsFrom(node: Node, mayForce = node.parent !== undefined): Step[] {
    const { position } = node;
    const top = this.topOfDiscard(node);
    const steps = this.mayDraw(node) ? [DRAW_STEP] : [];
    for (let chain = 0; chain < 2; chain++) {
      const safe = surelySafe(position, chain);
      const atHand = position.table(chain) | (top !== NO_CARD && chainOf(top) === chain ? bitOf(top) : 0);
      for (const card of cardsIn(chain, atHand | (position.tops(chain) & ~safe))) {
        if (position.allows(card)) steps.push(card);
        if (!position.allows(card + UP)) continue;
        // Not at the start, where the first move comes before autoplay has had its turn.
        if (mayForce && card !== top && safe & bitOf(card)) return [card + UP];
        steps.push(card + UP);
      }
    }
    return steps;
  }

  private topOfDiscard({ position, place }: Pick<Node, 'position' | 'place'>): CardId {
    return this.deck.read(position, place).top;
  }

  private mayDraw({ position, place, recycles }: Node): boolean {
    const { size, discarded } = this.deck.read(position, place);
    return discarded < size || (size > 0 && recycles > 0);
  }

  private after(parent: Node, step: Step): Node {
    let { position, place, recycles } = parent;
    if (step !== DRAW_STEP) position = position.after(step, this.deal);
    else {
      place = this.deck.read(position, place).placeAfterDraw;
      if (place === 0) recycles = afterRecycle(recycles);
    }
    const isPull = step !== DRAW_STEP && parent.position.isOnSuitPile(cardOfStep(step));
    for (;;) {
      const card = this.autoplayed(position, place).find((each) => !isPull || each !== step);
      if (card === undefined) return { position, place, recycles, parent, step };
      position = position.after(card + UP, this.deal);
    }
  }

  private autoplayed(position: Packed, place: number): CardId[] {
    const top = this.deal.draw === 1 ? this.topOfDiscard({ position, place }) : NO_CARD;
    return [0, 1].flatMap((chain) =>
      cardsIn(chain, position.wanted(chain) & safeForAutoplay(position, chain)).filter(
        (card) => card === top || (position.table(chain) & bitOf(card) && position.allows(card + UP)),
      ),
    );
  }
}

function stepsTo(last: Node): Step[] {
  const steps: Step[] = [];
  for (let node = last; node.parent; node = node.parent) steps.push(node.step);
  return steps.reverse();
}
