import { Queue } from '../basics/queue.js';
import type { Advice } from '../engine/coach.js';
import { chosen, isOn } from '../engine/option.js';
import { gameUnder } from '../engine/settings.js';
import type { Calendar } from '../features/records/daily.js';
import type { RuleSetStats } from '../features/records/stats.js';
import { withoutPractice } from '../features/review/practice.js';
import { HINTS, ODDS, PEEK } from '../features/settings/options.js';
import { isWon } from '../match/match.js';
import { gameTitle } from '../match/names.js';
import { cardQuestion } from '../match/notices.js';
import { allShelves } from '../match/shelves.js';
import { apply } from '../session/apply.js';
import type { Command } from '../session/language/command.js';
import { parseLine, wordsOf } from '../session/language/parse-command.js';
import { type Outcome, refusal, type Reply } from '../session/outcome.js';
import type { Session } from '../session/session.js';
import { carryOut, type Services } from './effects.js';
import type { Task } from './tasks.js';

export type Listener = {
  /** Whether wins are played out move by move, rather than all at once. */
  readonly isAnimated: boolean;
  /** Whether someone is watching, so that it pays to think ahead. */
  readonly isLive?: boolean;
  reply(reply: Reply): void;
  /** The session or the task has changed. By now the change is saved. */
  change(): void;
  quit(): void;
};

type Running = {
  readonly task: Task;
  readonly abort: AbortController;
  readonly startedAt: number;
  progress?: string;
  done?: Promise<void>;
};

/** A line typed this long after a question was typed by someone who has seen the wait, and does not want it. */
const PATIENCE_MS = 500;

/** Holds the session, and runs commands in order with their effects, for either front end. */
export class Store {
  private current: Session;
  private listener: Listener | undefined;
  private running: Running | undefined;
  private waiting = new Queue<string | Command>();
  private clockReadAt: number;
  private isClosed = false;
  private isPaused = false;

  constructor(
    private readonly opening: Outcome,
    private readonly services: Services,
  ) {
    this.current = opening.session;
    this.clockReadAt = services.platform.clock.awake();
  }

  get session(): Session {
    return this.current;
  }

  get task(): Task | undefined {
    return this.running?.task;
  }

  /** How the task is getting on, if it says. */
  get progress(): string | undefined {
    return this.running?.progress;
  }

  listen(listener: Listener): void {
    this.listener = listener;
    this.tell(this.opening);
    this.passOnWarnings();
  }

  /** Whether no game had been stored before this run. */
  get isFirstRun(): boolean {
    return this.services.archive?.wasEmpty ?? false;
  }

  /** The player's figures under the rules in play, without the game in play. */
  bests(): RuleSetStats | undefined {
    const { match } = this.current;
    return this.services.archive?.records
      .stats(match.id)
      .games.find(({ title }) => title === gameTitle(match.game));
  }

  get calendar(): Calendar | undefined {
    return this.services.archive?.records.calendar();
  }

  /** The coach's view of the position in play, once it has one. */
  get advice(): Advice | undefined {
    return this.services.adviser.readyAdvice(this.current.match);
  }

  /** Uses the time that the player takes. */
  thinkAhead(): void {
    const { match, settings } = this.current;
    if (this.isClosed || this.running || !this.listener?.isLive) return;
    this.services.dealer.prepare(gameUnder(match.game.kind, settings), settings);
    if (isWon(match) || cardQuestion(match)) return;
    const hint = chosen(settings, HINTS) === PEEK;
    this.services.adviser.thinkAhead(match, { advice: !hint || isOn(settings, ODDS), hint }, () =>
      this.listener?.change(),
    );
  }

  /** A typed command waits its turn, so that every question of a paste is answered. */
  type(line: string): void {
    const { running } = this;
    const isTired =
      running?.task.kind === 'advice' &&
      this.services.platform.clock.awake() - running.startedAt > PATIENCE_MS;
    if (isTired && this.waiting.isEmpty && wordsOf(line).length > 0) this.cancel();
    this.enqueue(line);
  }

  /** A key or a click is about the board as it stands, so only a deal is worth waiting for. */
  press(command: Command): void {
    // The second press of the key for advice may come before the answer to the first.
    const isSecondPress = command.name === '!' && this.task?.kind === 'advice';
    if (this.task?.kind !== 'deal' && !isSecondPress) this.cancel();
    this.enqueue(command);
  }

  cancel(): void {
    const { running } = this;
    if (!running) return;
    running.abort.abort();
    this.finish(running);
  }

  /** Resolves once every command given so far has been answered. */
  async settled(): Promise<void> {
    while (this.running) await this.running.done;
  }

  /** Adds the time since the last call to the match in play. */
  tick(): void {
    const { match } = this.current;
    const passed = this.skipTime();
    if (!isWon(match) && !this.isPaused) {
      this.current = { ...this.current, match: { ...match, elapsedMs: match.elapsedMs + passed } };
    }
  }

  /** Starts the clock again after `pause`. So does any command. */
  unpause(): void {
    this.tick();
    this.isPaused = false;
  }

  /** Leaves the time since the last tick uncounted, as after a suspension. */
  skipTime(): number {
    const before = this.clockReadAt;
    this.clockReadAt = this.services.platform.clock.awake();
    return this.clockReadAt - before;
  }

  checkpoint(): void {
    this.tick();
    this.services.archive?.checkpoint(withoutPractice(this.current));
  }

  close(): void {
    if (this.isClosed) return;
    this.isClosed = true;
    this.cancel();
    this.services.adviser.stop();
    this.services.dealer.stop();
    this.services.reviewer.stop();
    this.checkpoint();
  }

  /** For the player on leaving, after `close` or `checkpoint`: what could still not be written. */
  get unsaved(): string[] {
    return this.services.archive?.describeUnsaved() ?? [];
  }

  private enqueue(input: string | Command): void {
    this.waiting = this.waiting.enqueue(input);
    this.runWaiting();
  }

  private runWaiting(): void {
    while (!this.running && !this.isClosed && this.waiting.front !== undefined) {
      const input = this.waiting.front;
      this.waiting = this.waiting.dequeue();
      this.unpause();
      this.accept((session) => {
        if (typeof input !== 'string') return apply(session, input);
        const command = parseLine(input, session);
        if (!command.ok) return { session, reply: refusal(command.reason) };
        return command.value ? apply(session, command.value) : { session };
      });
    }
  }

  private accept(change: (session: Session) => Outcome): void {
    this.tick();
    const { archive } = this.services;
    const before = archive?.shareHelp(this.current) ?? this.current;
    const outcome = change(before);
    const { effect } = outcome;
    const session = archive?.shareHelp(outcome.session, before) ?? outcome.session;
    this.current = session;
    archive?.keep(allShelves(withoutPractice(before)), allShelves(withoutPractice(session)));
    this.listener?.change();
    this.tell(outcome);
    if (effect?.name === 'pause') this.isPaused = true;
    if (effect?.name === 'quit') {
      this.close();
      this.listener?.quit();
    } else if (effect) {
      const next = carryOut(effect, session, this.services, this.listener?.isAnimated ?? false);
      if ('run' in next) this.start(next);
      else this.accept(() => next);
    }
    this.passOnWarnings();
  }

  private tell({ reply, warning }: Outcome): void {
    if (reply) this.listener?.reply(reply);
    if (warning) this.listener?.reply({ kind: 'warning', text: warning });
  }

  private start(task: Task): void {
    const running: Running = {
      task,
      abort: new AbortController(),
      startedAt: this.services.platform.clock.awake(),
    };
    const { signal } = running.abort;
    this.running = running;
    running.done = task
      .run({
        signal,
        onProgress: (text) => (running.progress = text),
        accept: (change) => void (signal.aborted || this.accept(change)),
      })
      .then(() => this.finish(running));
    this.listener?.change();
  }

  /** A task may have handed over to another, as a search does to its playback. */
  private finish(running: Running): void {
    if (this.running !== running) return;
    this.running = undefined;
    this.listener?.change();
    this.runWaiting();
  }

  private passOnWarnings(): void {
    for (const text of this.services.archive?.takeWarnings() ?? []) {
      this.listener?.reply({ kind: 'warning', text });
    }
  }
}
