import type { Wording } from '../basics/phrases.js';
import { type Refusal, refuse } from '../basics/result.js';
import type { Game, GameKind } from '../engine/game.js';
import type { Archive } from '../features/archive/archive.js';
import { type Reply, wordedReply } from '../session/reply.js';
import { screen } from '../session/results.js';
import type { CommandResult } from '../session/session.js';
import type { FrontEnd } from './commands.js';

export type Listener = FrontEnd & {
  /** Whether someone is watching, so that it pays to think ahead. */
  readonly isLive?: boolean;
  /** How it names commands and cards just now, if not as line mode does. */
  wording?(): Wording;
  reply(reply: Reply): void;
  /** The session or the task has changed. By now the change is saved. */
  change(): void;
  quit(): void;
};

/** Tells the front end what the store has to say, in its own wording. What is said before it listens is kept for it. */
export class Announcer {
  private listener: Listener | undefined;
  private unheard: Reply[] = [];
  private readonly kindsMet: Set<GameKind>;

  constructor(private readonly archive: Archive | undefined) {
    this.kindsMet = new Set(archive?.storedKinds);
  }

  begin(listener: Listener, game: Game): void {
    this.listener = listener;
    for (const reply of this.unheard.splice(0)) this.say(reply);
    this.introduce(game);
    this.passOnWarnings();
  }

  dropGreeting(): void {
    this.unheard = this.unheard.filter(({ kind }) => kind === 'warning');
  }

  get unheardRefusal(): Refusal | undefined {
    const reply = this.unheard.findLast(({ kind }) => kind !== 'warning');
    return reply?.kind === 'refusal' ? refuse(reply.text) : undefined;
  }

  tell({ reply, warning }: CommandResult<never>): void {
    if (reply) this.say(reply);
    if (warning) this.say({ kind: 'warning', text: warning });
  }

  say(reply: Reply): void {
    if (this.listener) this.listener.reply(wordedReply(reply, this.listener.wording?.()));
    else this.unheard.push(reply);
  }

  /** Gives the rules in brief when the player meets a game for the first time. */
  introduce(game: Game): void {
    if (!this.listener?.isLive || this.kindsMet.has(game.kind)) return;
    this.kindsMet.add(game.kind);
    this.say(screen('brief', game.inBrief()));
  }

  passOnWarnings(): void {
    for (const text of this.archive?.stored.takeWarnings() ?? []) this.say({ kind: 'warning', text });
  }
}
