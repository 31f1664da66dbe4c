import { Card } from '../../cards/card.js';
import { isReadyToGoUp } from '../../engine/autoplay.js';
import type { Game } from '../../engine/game.js';
import { chosen, type Choices } from '../../engine/option.js';
import { DECK } from '../../engine/pile.js';
import { isAdviceShowing } from '../../session/coaching.js';
import { hasFeature } from '../../session/features.js';
import type { Line } from '../../session/history.js';
import type { ActionName, Gesture, KeyAction } from '../../session/keys/actions.js';
import { hasPileKeys, keyMap } from '../../session/keys/bindings.js';
import type { Command } from '../../session/language/command.js';
import { parseCommand } from '../../session/language/parse-command.js';
import { isWon, positionAfter } from '../../session/match.js';
import { moveElsewhere } from '../../session/play.js';
import { HINTS, PEEK } from '../../session/settings.js';
import type { Hand } from '../table/hand.js';
import { pileKeys, type PileKeys } from '../table/pile-keys.js';
import { cardName } from '../looks/glyphs.js';
import type { Binding, Host, Mode } from './mode.js';

/** A key that is held down repeats faster than this; a finger does not. */
const REPEAT_MS = 120;

/** What the table needs beyond a host. */
export type TableParts = {
  hand(): Hand;
  canFinish(): boolean;
  /** Whether the last key ran a typed command. The table then ignores Enter, which may only have bounced. */
  isAfterTyping(): boolean;
  openLine(recall: boolean): void;
  dismiss(): void;
};

/** Playing: the cursor, the cards in hand and the shortcuts. Its keys come from the scheme and the player's bindings. */
export class TableMode implements Mode {
  private lastTabAt = -Infinity;
  /** The line as it stood after a card was sent to its best place. Enter then tries its next. */
  private sent: { readonly line: Line; readonly isLastKey: boolean } | undefined;
  private keys:
    | {
        readonly settings: Choices;
        readonly game: Game;
        readonly actions: ReadonlyMap<KeyAction, string[]>;
        readonly piles: PileKeys;
      }
    | undefined;

  private readonly gestures: Record<Gesture, () => void> = {
    left: () => this.steer((hand) => hand.stepSideways(-1)),
    right: () => this.steer((hand) => hand.stepSideways(1)),
    up: () => this.steer((hand) => hand.stepUpright(-1)),
    down: () => this.steer((hand) => hand.stepUpright(1)),
    previous: () => this.jump(-1),
    next: () => this.jump(1),
    grab: () => this.play(this.parts.hand().grab()),
    send: () =>
      this.parts.isAfterTyping() ||
      this.play(this.cardToRetry ? { name: 'elsewhere' } : this.parts.hand().send()),
    cancel: () => (this.parts.hand().held ? this.parts.hand().putBack() : this.parts.dismiss()),
    recall: () => this.parts.openLine(true),
    type: () => this.parts.openLine(false),
  };

  constructor(
    private readonly host: Host,
    private readonly parts: TableParts,
  ) {}

  get pileKeys(): PileKeys {
    return this.currentKeys().piles;
  }

  actionOf(key: string): KeyAction | undefined {
    return [...this.currentKeys().actions].find(([, keys]) => keys.includes(key))?.[0];
  }

  bindings(): Binding[] {
    const { actions, piles } = this.currentKeys();
    const hand = this.parts.hand();
    const forPiles = [...piles.piles].map(([key, indexes]): Binding => ({
      keys: [key],
      help: /\d/.test(key)
        ? 'Pick up from that pile, or put down; twice, send to the best place'
        : 'The same, for the piles that show these keys',
      line: /\d/.test(key) ? [hand.held ? 'put down' : 'pick', 3] : undefined,
      run: () => this.play(hand.pressPile(indexes)),
    }));
    const forActions = [...actions].map(([action, keys]): Binding => ({
      keys,
      help: hasFeature(this.host.session.match, action.needs) ? action.help : undefined,
      line: this.offer(action),
      run: (key) => this.act(action, key),
    }));
    return [...forPiles, ...forActions];
  }

  private currentKeys(): NonNullable<TableMode['keys']> {
    const { settings, match } = this.host.session;
    if (this.keys?.settings === settings && this.keys.game === match.game) return this.keys;
    const actions = new Map<KeyAction, string[]>();
    for (const [key, action] of keyMap(settings)) actions.set(action, [...(actions.get(action) ?? []), key]);
    return (this.keys = {
      settings,
      game: match.game,
      actions,
      piles: pileKeys(this.parts.hand().view.piles, settings),
    });
  }

  /** What the key line says of an action right now, if anything. */
  private offer({ name, line, needs }: KeyAction): Binding['line'] {
    const { session, glyphs } = this.host;
    const hand = this.parts.hand();
    const isQuick = hasPileKeys(session.settings);
    if (!line || !hasFeature(session.match, needs)) return undefined;
    const as = (label: string | false | undefined, priority = line[1]): Binding['line'] =>
      label ? [label, priority] : undefined;
    const isArrow = ['left', 'right', 'up', 'down'].includes(name);
    if (isWon(session.match)) return as(['menu', 'undo', 'help'].includes(name) && line[0]);
    if (hand.held) {
      return isArrow
        ? as('choose a pile')
        : name === 'grab'
          ? as(!isQuick && 'put down', 2)
          : as(name === 'cancel' && line[0]);
    }
    switch (name as ActionName) {
      case 'grab':
        return as(!isQuick && (hand.isOnDeck ? 'draw here' : line[0]));
      case 'send': {
        const card = this.cardToRetry;
        return as(
          card
            ? `${cardName(card, glyphs)} elsewhere`
            : !isQuick && !hand.isOnDeck && !this.parts.isAfterTyping() && line[0],
        );
      }
      case 'draw':
        return as(hand.view.canDraw && line[0]);
      case 'finish':
        return as(this.parts.canFinish() && line[0]);
      case 'advice':
        return as(
          isAdviceShowing(session) ? 'play it' : chosen(session.settings, HINTS) === PEEK ? 'hint' : 'coach',
        );
      case 'redo':
        return as(!session.match.history.undone.isEmpty && line[0]);
      case 'type':
        return as(isQuick && line[0]);
      default:
        return as(name !== 'cancel' && line[0], isArrow && isQuick ? 9 : line[1]);
    }
  }

  private act({ name, command }: KeyAction, key: string): void {
    const isHeldDown = key === 'tab' && this.host.now() - this.lastTabAt < REPEAT_MS;
    this.lastTabAt = key === 'tab' ? this.host.now() : -Infinity;
    if (command === undefined) return this.gestures[name as Gesture]();
    const { piles, canDraw } = this.parts.hand().view;
    // A held key must not run on into a recycle, which can cost points or the last pass.
    if (
      isHeldDown &&
      name === 'draw' &&
      canDraw &&
      piles.some(({ address, faceDown }) => address === DECK && faceDown === 0)
    ) {
      return this.host.say('The deck is empty. Tab again turns the discard over.');
    }
    const parsed = parseCommand(command, this.host.session.games);
    if (parsed.ok) this.play(parsed.value);
    else this.host.say(parsed.reason);
  }

  private play(command: Command | undefined): void {
    if (!command) return;
    const before = this.host.session.match.history.line;
    this.host.run(command);
    const { line } = this.host.session.match.history;
    const hand = this.parts.hand();
    if (line === before && hand.held?.byKey) hand.putBack();
    const wasSent = command.name === 'elsewhere' || (command.name === 'move' && command.target === 'best');
    this.sent = wasSent && line !== before ? { line, isLastKey: true } : undefined;
  }

  private steer(move: (hand: Hand) => void): void {
    const hand = this.parts.hand();
    move(hand);
    this.sent &&= { ...this.sent, isLastKey: false };
    const [card] = hand.heldCards;
    if (card && hand.targets.length === 0) {
      this.host.say(`No pile takes ${cardName(card, this.host.glyphs)}. Esc puts it back.`);
    }
  }

  private jump(steps: 1 | -1): void {
    this.steer((hand) => hand.jump(steps) || this.host.say('No card can move right now.'));
  }

  /** The card that was just sent, if it has another place and Enter is about it. */
  private get cardToRetry(): Card | undefined {
    const { session } = this.host;
    const hand = this.parts.hand();
    const { sent } = this;
    const card =
      sent?.line === session.match.history.line && !hand.held ? moveElsewhere(session)?.card : undefined;
    if (!card || hand.cursorCard === card) return card;
    // Cards that go up one after another are not taken back down.
    const isClearing =
      hand.canSend && isReadyToGoUp(positionAfter(session.match, session.match.history.line.size - 1), card);
    return sent?.isLastKey && !isClearing ? card : undefined;
  }
}
