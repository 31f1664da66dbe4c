import type { Listener, Store } from '../app/store.js';
import type { ColourDepth } from './looks/themes.js';
import { screenWording } from './looks/wording.js';
import { type Event, initialState, reduce } from './reducer.js';
import type { StateSource } from './state/context.js';
import type { Facts, ScreenEffect, State, Update } from './state/state.js';
import { sideWidth } from './table/regions.js';
import type { Size } from './terminal/screen.js';

export type Surroundings = Pick<Listener, 'isAnimated' | 'isLive' | 'quit'> & {
  readonly depth: ColourDepth;
  now(): number;
  /** Hands keys to the text field on the screen. */
  type(text: string): void;
  copy(text: string): void;
};

/**
 * Holds the screen's state outside React, so that no key sees stale state however many come at once. It feeds
 * the reducer from the game's store, and carries out the effects that the reducer asks for.
 */
export class ScreenStore implements StateSource {
  state: State;
  private readonly listeners = new Set<() => void>();

  constructor(
    private readonly game: Store,
    size: Size,
    private readonly surroundings: Surroundings,
  ) {
    const start = { size, depth: surroundings.depth, isFirstRun: game.isFirstRun };
    this.state = initialState(this.facts(size), start, surroundings.now());
    this.carryOutEffects();
    game.setCovered(this.state.overlay !== undefined);
    game.listen({
      ...surroundings,
      hasScreens: true,
      wording: () => screenWording(this.state.session.settings, this.state.look.glyphs),
      change: () => this.readFacts(),
      reply: (reply) => this.dispatch({ kind: 'reply', reply }),
    });
  }

  readonly subscribe = (listener: () => void): (() => void) => {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  };

  readonly update = (update: Update): void => this.dispatch({ kind: 'update', update });

  dispatch(event: Event): void {
    this.state = reduce(this.state, event, this.surroundings.now());
    this.carryOutEffects();
    this.game.setCovered(this.state.overlay !== undefined);
    for (const listener of this.listeners) listener();
  }

  /** Catches up with the clock, and with work that goes on in the background. */
  readFacts(): void {
    this.dispatch({ kind: 'facts', facts: this.facts(this.state.size) });
  }

  private facts(size: Size): Facts {
    const { game } = this;
    // Only the side panel and a daily deal's header show it, and it costs the reading of a file.
    const calendar = sideWidth(size) > 0 || game.session.match.daily ? game.records?.calendar() : undefined;
    return {
      session: game.session,
      task: game.task?.kind,
      progress: game.progress,
      chance: game.advice?.chance,
      daily: calendar && { streak: calendar.streak, isWon: calendar.stateOf(calendar.today) === 'won' },
      balance: game.balance,
      review: game.review,
      endReview: game.endReview,
      par: game.par,
    };
  }

  /** An update's own effects go before those that wait. A loop, as a long run of keys would overflow a recursion. */
  private carryOutEffects(): void {
    const waiting = this.state.effects.toReversed();
    for (let effect = waiting.pop(); effect; effect = waiting.pop()) {
      if (effect.kind === 'update') {
        this.state = reduce(this.state, effect, this.surroundings.now());
        for (const next of this.state.effects.toReversed()) waiting.push(next);
      } else this.carryOut(effect);
    }
  }

  private carryOut(effect: Exclude<ScreenEffect, { kind: 'update' }>): void {
    const { game, surroundings } = this;
    switch (effect.kind) {
      case 'send':
        return game.press(effect.command);
      case 'submit':
        return game.type(effect.line);
      case 'cancel':
        return game.cancel();
      case 'unpause':
        return game.unpause();
      case 'type':
        return surroundings.type(effect.text);
      case 'copy':
        return surroundings.copy(effect.text);
      case 'consult':
        return this.update(effect.use(game.records, this.state));
    }
  }
}
