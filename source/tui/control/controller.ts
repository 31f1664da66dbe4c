import type { Store } from '../../app/store.js';
import { chosen } from '../../engine/option.js';
import { adviceSentence } from '../../session/coaching.js';
import { type Notice, noticeOf } from '../../session/describe.js';
import { hasPileKeys } from '../../session/keys/bindings.js';
import type { Command } from '../../session/language/command.js';
import { isWon, type Match, positionOf } from '../../session/match.js';
import { narrate, respellCards } from '../../session/narration.js';
import type { Reply } from '../../session/outcome.js';
import type { Session } from '../../session/session.js';
import { ANIMATION, ASCII, isOn, THEME, type ThemeName } from '../../session/settings.js';
import { viewOfMatch } from '../../session/view.js';
import type { Geometry } from '../table/geometry.js';
import { cardName, type Glyphs } from '../looks/glyphs.js';
import { Look } from '../looks/look.js';
import type { ColourDepth } from '../looks/themes.js';
import { CalendarMode } from '../modes/calendar.js';
import { helpPages } from '../modes/help.js';
import { HistoryMode } from '../modes/history.js';
import { MenuMode } from '../modes/menu.js';
import type { Host, Mode } from '../modes/mode.js';
import { questionMode } from '../modes/question.js';
import { ReaderMode } from '../modes/reader.js';
import { ResultMode } from '../modes/result.js';
import { ReviewMode } from '../modes/review.js';
import { SettingsMode } from '../modes/settings.js';
import { TableMode } from '../modes/table.js';
import { TypingMode } from '../modes/typing.js';
import { celebrationMode, pauseMode, playbackMode, searchingMode, TOO_SMALL_MODE } from '../modes/waiting.js';
import type { Size } from '../terminal/screen.js';
import { CommandLine } from './command-line.js';
import { Guide } from './guide.js';
import { Hand } from '../table/hand.js';
import { Messages } from './messages.js';
import { Stage } from '../table/stage.js';

export type Surroundings = {
  readonly depth: ColourDepth;
  size(): Size;
  now(): number;
  copy?(text: string): void;
};

const WELCOME = 'Play with the arrows, the mouse or typed moves.';
const CELEBRATION_MS = 3000;

/**
 * Keeps the screen in step with the store, and knows which mode is in force. It lives outside React, so no key
 * sees stale state. Modes see only its `Host` side.
 */
export class Controller implements Host {
  readonly line = new CommandLine();
  readonly messages = new Messages(() => this.now());
  readonly stage = new Stage(() => this.now());
  readonly guide: Guide;
  readonly table: TableMode;
  readonly typing = new TypingMode(this, this.line, () => this.submit());
  hand: Hand;
  notice: Notice | undefined;
  /** The mode that has a panel open or covers the table, and since when. */
  overlay: { readonly mode: Mode; readonly since: number } | undefined;
  /** When a typed command was run, until another key works the table. */
  typedAt: number | undefined;
  private shown: Match;
  private currentLook: Look | undefined;

  constructor(
    readonly store: Store,
    private readonly surroundings: Surroundings,
  ) {
    this.shown = store.session.match;
    this.hand = new Hand(viewOfMatch(this.shown));
    this.guide = new Guide(store.isFirstRun);
    this.table = new TableMode(this, {
      hand: () => this.hand,
      canFinish: () => this.notice?.kind === 'finish',
      isAfterTyping: () => this.typedAt !== undefined,
      openLine: (recall) => (recall ? this.line.recall(1) : this.line.open()),
      dismiss: () => {
        this.messages.clear();
        this.guide.dismiss();
      },
    });
    this.notice = noticeOf(this.shown);
    this.askForCard();
    if (this.hasEnded) this.showResult();
    else if (this.notice?.kind !== 'question' && this.shown.history.isBlank && !store.isFirstRun) {
      this.messages.say('echo', WELCOME);
    }
  }

  get session(): Session {
    return this.store.session;
  }

  get size(): Size {
    return this.surroundings.size();
  }

  get look(): Look {
    const { settings, match } = this.session;
    const [theme, isAscii] = [chosen(settings, THEME) as ThemeName, isOn(settings, ASCII)];
    const isByRank = (this.overlay?.mode.game ?? match.game).matchesRanks ?? false;
    const { currentLook: old } = this;
    if (old?.themeName === theme && old.isAscii === isAscii && old.isByRank === isByRank) return old;
    return (this.currentLook = new Look(theme, this.surroundings.depth, isAscii, isByRank));
  }

  get glyphs(): Glyphs {
    return this.look.glyphs;
  }

  get geometry(): Geometry | undefined {
    return this.stage.geometry(this.hand.view, this.size);
  }

  /** The one that gets the next key. */
  get mode(): Mode {
    const { task } = this.store;
    if (this.line.isOpen) return this.typing;
    if (task?.kind === 'playback') {
      return playbackMode(() => this.stopTask('Stopped. "undo" takes all those moves back.'));
    }
    if (task) return searchingMode(() => this.stopTask('Cancelled.'));
    return this.geometry ? (this.overlay?.mode ?? this.table) : TOO_SMALL_MODE;
  }

  private get hasEnded(): boolean {
    return this.notice?.kind === 'won' || this.notice?.kind === 'stuck';
  }

  now(): number {
    return this.surroundings.now();
  }

  run(command: Command): void {
    this.store.press(command);
  }

  say(text: string): void {
    this.messages.say('plain', text);
  }

  open(mode: Mode): void {
    this.close();
    this.overlay = { mode, since: this.now() };
  }

  close(): void {
    const mode = this.overlay?.mode;
    this.overlay = undefined;
    mode?.onClose?.();
  }

  /** Runs the command line, with `more` put in at its caret. */
  submit(more = ''): void {
    this.typedAt = this.now();
    this.close();
    const before = this.shown;
    this.store.type(this.line.take(more));
    if (this.shown === before && this.overlay === undefined && this.messages.isRefusing) this.askForCard();
  }

  /** Ends what has run its time. */
  tick(): void {
    const { overlay } = this;
    if (overlay?.mode.covers === 'celebration' && this.now() - overlay.since > CELEBRATION_MS) {
      this.showResult();
    }
  }

  /** Catches up with the store. */
  onChange(): void {
    const { match } = this.session;
    const isSameMatch = match.id === this.shown.id && match.game === this.shown.game;
    if (isSameMatch && positionOf(match) === positionOf(this.shown)) return;
    const hadEnded = isSameMatch && this.hasEnded && !isWon(match);
    if (isSameMatch && match.history.line.size > this.shown.history.line.size) this.guide.advance();
    this.shown = match;
    if (isSameMatch) this.hand.show(viewOfMatch(match));
    else {
      this.hand = new Hand(viewOfMatch(match));
      this.stage.deal();
    }
    this.messages.clear();
    this.notice = noticeOf(match);
    this.askForCard();
    if (!this.overlay?.mode.outlastsMoves) this.close();
    const isNewPractice = !isSameMatch && this.session.practice !== undefined;
    if (!this.hasEnded || hadEnded || isNewPractice) return;
    const celebrates = isWon(match) && isSameMatch && isOn(this.session.settings, ANIMATION);
    if (celebrates) this.open(celebrationMode(() => this.showResult()));
    else this.showResult();
  }

  onReply(reply: Reply): void {
    const { messages, glyphs } = this;
    const { match } = this.session;
    const withSymbols = (text: string): string => respellCards(text, (card) => cardName(card, glyphs));
    switch (reply.kind) {
      case 'echo':
        return messages.say('echo', withSymbols(narrate(reply.events, positionOf(match))));
      case 'retraced':
        return messages.say('plain', withSymbols(reply.sentence));
      case 'advice':
        messages.say('answer', withSymbols(adviceSentence(match, reply.source, reply.advice)));
        messages.advice = reply;
        // Asked for by a key, it may be played by a second press that came before it.
        if (this.typedAt === undefined) messages.markRead();
        return;
      case 'answer':
      case 'refusal':
        return messages.say(reply.kind, reply.text);
      case 'message':
        return this.say(reply.text);
      case 'warning':
        return messages.warn(reply.text);
      case 'page':
        return this.open(new ReaderMode(this, [reply]));
      case 'help':
        return this.open(new ReaderMode(this, helpPages(this, this.table, this.typing), ['?']));
      case 'review':
        return this.open(new ReviewMode(this, reply.reviewing));
      case 'history':
        return this.open(new HistoryMode(this, reply.list, reply.filter));
      case 'calendar':
        return this.open(new CalendarMode(this, reply.calendar));
      case 'question':
        return this.open(questionMode(this, reply.text));
      case 'share':
        this.surroundings.copy?.(reply.lines.join('\n'));
        this.say('Copied, if your terminal allows it.');
        return this.open(new ReaderMode(this, [{ title: 'Share', lines: reply.lines }]));
      case 'menu':
        return this.open(new MenuMode(this));
      case 'settings':
        return this.open(new SettingsMode(this));
      case 'paused':
        return this.open(pauseMode(this, () => this.store.unpause()));
      case 'board':
        return this.close();
    }
  }

  /** Where letters and digits are keys, the name of a card needs the command line. */
  private askForCard(): void {
    if (this.notice?.kind === 'question' && hasPileKeys(this.session.settings)) this.line.open();
  }

  private showResult(): void {
    this.open(new ResultMode(this, this.store.bests()));
  }

  private stopTask(text: string): void {
    this.say(text);
    this.store.cancel();
  }
}
