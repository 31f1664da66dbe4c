import type { Store } from '../../app/store.js';
import { splitLines } from '../../basics/text.js';
import { chosen } from '../../engine/option.js';
import { noticeOf, type Notice } from '../../session/describe.js';
import { positionOf, type Match } from '../../session/match.js';
import { autoplayNote } from '../../session/narration.js';
import type { Reply } from '../../session/outcome.js';
import { ASCII, isOn, THEME, type ThemeName } from '../../session/settings.js';
import { viewOf } from '../../session/view.js';
import { layOut, type Geometry } from '../geometry.js';
import { helpPages, resultPage } from '../help-pages.js';
import { Look } from '../looks/look.js';
import type { ColourDepth } from '../looks/themes.js';
import type { Size } from '../terminal/screen.js';
import { Board } from './board.js';
import { CommandLine } from './command-line.js';
import { Menu } from './menu.js';
import { Messages } from './messages.js';
import { Mouse } from './mouse.js';
import { Reader } from './reader.js';

const WELCOME = 'Play with the arrows, the mouse or typed moves.';

export type Overlay =
  | { readonly kind: 'pages' | 'result'; readonly reader: Reader }
  | { readonly kind: 'menu'; readonly menu: Menu }
  | { readonly kind: 'celebration'; readonly startedAt: number };

export type Surroundings = {
  readonly depth: ColourDepth;
  size(): Size;
  now(): number;
};

/** Everything on the screen that is not the game itself. It lives outside React, so no key sees stale state. */
export class Ui {
  board: Board;
  overlay: Overlay | undefined;
  notice: Notice | undefined;
  /** When a typed command was run, until another board key is pressed. The board ignores Enter meanwhile. */
  typedAt: number | undefined;
  readonly line = new CommandLine();
  readonly messages = new Messages(() => this.surroundings.now());
  readonly mouse = new Mouse();
  private shown: Match;
  private currentLook: Look | undefined;
  private laidOut: { readonly key: readonly unknown[]; readonly geometry: Geometry | undefined } | undefined;

  constructor(
    readonly store: Store,
    readonly surroundings: Surroundings,
  ) {
    this.shown = store.session.match;
    this.board = new Board(viewOf(this.shown));

    this.notice = noticeOf(this.shown);
    if (this.isWon) this.showResult();
    else if (this.shown.history.isBlank) this.messages.say('echo', WELCOME);
  }

  get isWon(): boolean {
    return this.notice?.kind === 'won';
  }

  get look(): Look {
    const { settings } = this.store.session;
    const theme = (
      this.overlay?.kind === 'menu' ? this.overlay.menu.theme : chosen(settings, THEME)
    ) as ThemeName;
    const isAscii = isOn(settings, ASCII);
    if (this.currentLook?.themeName !== theme || this.currentLook.isAscii !== isAscii) {
      this.currentLook = new Look(theme, this.surroundings.depth, isAscii);
    }
    return this.currentLook;
  }

  /** Nothing while the position does not fit the terminal. */
  get geometry(): Geometry | undefined {
    const size = this.surroundings.size();
    const key = [this.board.view, size.columns, size.rows];
    if (!this.laidOut?.key.every((part, index) => part === key[index])) {
      this.laidOut = { key, geometry: layOut(this.board.view.piles, size) };
    }
    return this.laidOut?.geometry;
  }

  /** Catches up with the store. */
  onChange(): void {
    const { match } = this.store.session;
    const isSameMatch = match.id === this.shown.id && match.game === this.shown.game;
    if (isSameMatch && positionOf(match) === positionOf(this.shown)) return;
    this.shown = match;
    if (isSameMatch) this.board.show(viewOf(match));
    else this.board = new Board(viewOf(match));
    this.messages.clear();
    this.notice = noticeOf(match);
    if (this.overlay?.kind === 'result' || this.overlay?.kind === 'celebration') this.overlay = undefined;
    if (this.isWon && isSameMatch) this.overlay = { kind: 'celebration', startedAt: this.surroundings.now() };
    else if (this.isWon) this.showResult();
  }

  onReply(reply: Reply): void {
    const { session } = this.store;
    switch (reply.kind) {
      case 'echo': {
        const move = session.match.history.line.top?.move;
        if (move) this.board.follow(move);
        return this.messages.say(
          'echo',
          [...splitLines(reply.text), ...autoplayNote(reply.events)].join('   '),
        );
      }
      case 'advice':
        this.messages.hint = reply.advice.moves[0];
        return this.messages.say('answer', splitLines(reply.text).join('   '));
      case 'answer':
        return this.messages.say('answer', reply.text);
      case 'message':
        return this.messages.say('plain', reply.text);
      case 'refusal':
        return this.messages.say('refusal', reply.text);
      case 'warning':
        return this.messages.warn(reply.text);
      case 'page':
        this.overlay = { kind: 'pages', reader: new Reader([reply]) };
        return;
      case 'help':
        this.overlay = { kind: 'pages', reader: new Reader(helpPages(session, this.look.glyphs)) };
        return;
      case 'menu':
        this.overlay = { kind: 'menu', menu: new Menu(session) };
        return;
      case 'board':
        this.overlay = undefined;
    }
  }

  showResult(): void {
    this.overlay = { kind: 'result', reader: new Reader([resultPage(this.shown)]) };
  }
}
