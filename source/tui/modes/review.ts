import { clamp, itemAt } from '../../basics/lists.js';
import { capitalised } from '../../basics/text.js';
import type { Game } from '../../engine/game.js';
import { percent } from '../../session/coaching.js';
import { dealName } from '../../session/describe.js';
import type { Command } from '../../session/language/command.js';
import { isWon, movesOf, positionAfter } from '../../session/match.js';
import { proposal, respellCards } from '../../session/narration.js';
import { summaryOf, verdictOn } from '../../session/review/review-text.js';
import { betterMove, markAt, markedMoves, type Review, type Reviewing } from '../../session/review/review.js';
import { type View, viewOfMatch } from '../../session/view.js';
import { chanceGraph, MARK_PAINTS, MARK_SIGNS } from '../chance-graph.js';
import type { Message } from '../control/messages.js';
import { panelRoom } from '../table/regions.js';
import { wrapLine } from '../components/wrap.js';
import { cardName } from '../looks/glyphs.js';
import {
  ACCENT,
  button,
  CHOSEN,
  FAINT,
  FILL,
  type PanelContent,
  type Row,
  type Span,
  STRONG,
  widthOf,
} from '../spans.js';
import { type Binding, bothWays, closing, type Host, type Mode, type Scene } from './mode.js';

const SUMMARY_WIDTH = 44;

/** Steps through a game on the real board. Each step is the position before a move; the last is the summary. */
export class ReviewMode implements Mode {
  private index = 0;
  private shown: { readonly index: number; readonly view: View } | undefined;

  constructor(
    private readonly host: Host,
    private readonly reviewing: Reviewing,
  ) {}

  get isBusy(): boolean {
    return !this.reviewing.isDone;
  }

  get game(): Game {
    return this.review.match.game;
  }

  private get review(): Review {
    return this.reviewing.review;
  }

  private get end(): number {
    return this.review.judgements.length;
  }

  bindings(): Binding[] {
    const { host, index, end } = this;
    const mayTry = index < end || !isWon(this.review.match);
    const hasMistakes = this.review.judgements.some((each) => each?.mark);
    return [
      ...bothWays(['left', 'right'], ['step', 2], (steps) => this.scroll(steps)),
      { keys: ['tab', 'down', ']'], line: ['next mark', 1], run: () => this.jump(1) },
      { keys: ['shift-tab', 'up', '['], run: () => this.jump(-1) },
      { keys: ['home'], run: () => this.goTo(0) },
      { keys: ['end'], line: ['summary', 5], run: () => this.goTo(end) },
      ...bothWays(['page-up', 'page-down'], undefined, (steps) => this.scroll(10 * steps)),
      {
        keys: ['enter'],
        line: mayTry ? ['try from here', 3] : undefined,
        run: () => (mayTry ? this.leaveFor({ name: 'try', number: index + 1 }) : host.close()),
      },
      {
        keys: ['!'],
        line: hasMistakes ? ['retry mistakes', 4] : undefined,
        run: () => this.leaveFor({ name: 'retry' }),
      },
      closing(host),
    ];
  }

  scroll(steps: number): void {
    this.goTo(this.index + steps);
  }

  scene(): Scene {
    const { review, index, host } = this;
    const { match } = review;
    if (this.shown?.index !== index) this.shown = { index, view: viewOfMatch(match, index) };
    const move = movesOf(match)[index];
    const graph = (width: number, height: number): Row[] =>
      chanceGraph(review, { index, width, height, glyphs: host.glyphs, goTo: (to) => this.goTo(to) });
    return {
      view: this.shown.view,
      advised: betterMove(review, index),
      played: move?.kind === 'transfer' ? move.card : undefined,
      header: this.header(),
      messages: index < this.end ? [this.comment()] : [],
      strip: [{ text: ' ' }, ...itemAt(graph(host.size.columns - 2, 1), 0)],
      side: (width) => [
        { title: 'Chance of winning', rows: graph(width, 6) },
        { title: 'Marked moves', rows: markedMoves(review).map((each) => this.markRow(each)) },
      ],
    };
  }

  panel(): PanelContent | undefined {
    if (this.index < this.end) return undefined;
    const width = Math.min(SUMMARY_WIDTH, panelRoom(this.host.size).width);
    const sentences = this.isBusy ? ['The coach is still going through the game...'] : summaryOf(this.review);
    const hasMistakes = this.review.judgements.some((each) => each?.mark);
    const retry = hasMistakes ? [button('Retry my mistakes', () => this.leaveFor({ name: 'retry' }))] : [];
    return {
      title: [{ text: ' Summary ', paint: ACCENT }],
      width,
      rows: [
        ...sentences.flatMap((sentence) => wrapLine(sentence, width)).map((text) => [{ text }]),
        [],
        [...retry, FILL, button('Close', () => this.host.close())],
      ],
    };
  }

  private header(): Row {
    const { review, index, end, host } = this;
    const chance = review.judgements[index]?.chance;
    const done = review.judgements.filter(Boolean).length;
    const figures: Span[] = [
      ...(this.isBusy ? [{ text: `${done}/${end} judged  `, paint: FAINT }] : []),
      ...(chance === undefined
        ? []
        : [
            { text: 'Chance ', paint: FAINT },
            { text: `${percent(chance)}  `, paint: STRONG },
          ]),
      { text: index < end ? `Move ${index + 1}/${end} ` : 'End ', paint: STRONG },
    ];
    const isDoomed = review.hindsight?.turning.verdict === 'unwinnable';
    const names = [
      `${review.match.game.kind.title} ${dealName(review.match)}`,
      ...(isDoomed ? ['never winnable'] : []),
    ];
    const variants = [names, names.slice(1), []].map((words): Row => [
      { text: ' Review', paint: ACCENT },
      ...words.map((text) => ({ text: ` ${host.glyphs.dot} ${text}` })),
      { text: ' ' },
      FILL,
      ...figures,
    ]);
    return variants.find((row) => widthOf(row) <= host.size.columns) ?? itemAt(variants, -1);
  }

  private comment(): Message {
    const { review, index } = this;
    const verdict = verdictOn(review, index, (move, position) => proposal(review.match.game, position, move));
    const lead =
      index === 0 && review.hindsight?.turning.verdict === 'unwinnable' ? `${summaryOf(review)[0]} ` : '';
    const text = `${lead}${index + 1}. ${this.moveInWords(index)}${verdict ? `: ${verdict}` : ''}`;
    return { tone: markAt(review, index) ? 'urgent' : 'plain', text: this.withSymbols(text) };
  }

  private markRow(index: number): Row {
    const mark = markAt(this.review, index) ?? 'unlucky';
    const onClick = (): void => this.goTo(index);
    return [
      { text: `${index + 1}`.padStart(3), width: 4, paint: index === this.index ? CHOSEN : FAINT, onClick },
      { text: `${MARK_SIGNS[mark]} ${mark}`, width: 13, paint: MARK_PAINTS[mark], onClick },
      { text: this.withSymbols(this.moveInWords(index)).replace('to its suit pile', 'up'), onClick },
    ];
  }

  private moveInWords(index: number): string {
    const { match } = this.review;
    return capitalised(proposal(match.game, positionAfter(match, index), itemAt(movesOf(match), index)));
  }

  private withSymbols(text: string): string {
    return respellCards(text, (card) => cardName(card, this.host.glyphs));
  }

  private goTo(index: number): void {
    this.index = clamp(index, 0, this.end);
  }

  /** After the last mark comes the summary, and then the first mark again. */
  private jump(steps: 1 | -1): void {
    const stops = [...markedMoves(this.review), this.end];
    const next =
      steps > 0 ? stops.find((stop) => stop > this.index) : stops.findLast((stop) => stop < this.index);
    this.goTo(next ?? itemAt(stops, steps > 0 ? 0 : -1));
  }

  private leaveFor(command: Command): void {
    this.host.close();
    this.host.run(command);
  }
}
