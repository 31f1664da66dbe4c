import { Queue } from '../basics/queue.js';
import { ok, type Result } from '../basics/result.js';
import type { Advice } from '../engine/coach.js';
import { askOrAccept } from '../features/advice/coach.js';
import type { Par } from '../features/advice/par-job.js';
import type { Records } from '../features/archive/records.js';
import { asPuzzleAnswer } from '../features/puzzles/judging.js';
import { PuzzleBook } from '../features/puzzles/puzzle-book.js';
import { hasPlayedOut } from '../features/records/result-line.js';
import { reviewInBrief } from '../features/review/review-text.js';
import type { Review } from '../features/review/review.js';
import type { Call } from '../language/command.js';
import { wordsOf } from '../language/words.js';
import { isAtDeadEnd, isOver, type Match } from '../match/match.js';
import { cardQuestion } from '../match/notices.js';
import { allShelves } from '../match/shelves.js';
import type { CommandResult, Session, Task } from '../session/session.js';
import { withoutPractice } from '../session/trail.js';
import { Announcer, type Listener } from './announcer.js';
import { type FrontEnd, respond, type Services } from './commands.js';
import { thinkAhead } from './think-ahead.js';

export type { Listener };

type Running = {
  readonly task: Task<Services>;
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
  private waiting = new Queue<string | Call<Services>>();
  private clockReadAt: number;
  private isClosed = false;
  private isPaused = false;
  private isCovered = false;
  private readonly announcer: Announcer;
  private readonly puzzles: PuzzleBook;

  constructor(
    opening: CommandResult,
    private readonly services: Omit<Services, keyof FrontEnd | 'puzzles'>,
  ) {
    this.current = opening.session;
    this.announcer = new Announcer(services.archive);
    this.clockReadAt = services.platform.clock.awake();
    this.puzzles = new PuzzleBook(services.platform, services.archive?.stored);
    this.announcer.tell(opening);
  }

  get session(): Session {
    return this.current;
  }

  get task(): Task<Services> | undefined {
    return this.running?.task;
  }

  /** How the task is getting on, if it says. */
  get progress(): string | undefined {
    return this.running?.progress;
  }

  /** Runs a command before the first frame. Its reply takes the place of the greeting. */
  async openWith(call: Call<Services>): Promise<Result<Store>> {
    this.announcer.dropGreeting();
    this.press(call);
    await this.settled();
    return this.announcer.unheardRefusal ?? ok(this);
  }

  listen(listener: Listener): void {
    this.listener = listener;
    this.announcer.begin(listener, this.current.match.game);
  }

  /** Whether no game had been stored before this run. */
  get isFirstRun(): boolean {
    return this.services.archive?.storedKinds.length === 0;
  }

  get records(): Records | undefined {
    return this.services.archive?.records;
  }

  /** The running total of the games that are scored in money, once `thinkAhead` has worked it out. */
  get balance(): number | undefined {
    return this.records?.balance.totalWith(withoutPractice(this.current).match);
  }

  /** The review that was opened last, as far as it has got. */
  get review(): Review | undefined {
    return this.services.reviewer.latest;
  }

  /** The review of the game in play, once that has ended and the review is worked out. */
  get endReview(): Review | undefined {
    return this.services.reviewer.begunFor(this.current.match);
  }

  /** The coach's view of the position in play, once it has one. */
  get advice(): Advice | undefined {
    return this.services.adviser.readyAdvice(this.current.match);
  }

  /** That of the game in play, once it is won and `thinkAhead` has worked it out. */
  get par(): Par | undefined {
    return this.services.adviser.readyPar(this.current.match);
  }

  /** Uses the time that the player takes. */
  thinkAhead(): void {
    const { current, listener, puzzles } = this;
    if (this.isClosed || this.running || !listener?.isLive) return;
    thinkAhead(current, { ...this.services, puzzles, hasScreens: listener.hasScreens }, () =>
      listener.change(),
    );
    if (!current.practice && hasPlayedOut(current.match)) this.reviewUnasked(current.match);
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
  press(input: string | Call<Services>): void {
    // The second press of the key for advice may come before the answer to the first.
    const isSecondPress = input === askOrAccept.name && this.task?.kind === 'advice';
    if (this.task?.kind !== 'deal' && !isSecondPress) this.cancel();
    this.enqueue(input);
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

  /** The clock counts only time in which the player could be finding a move. */
  get isClockRunning(): boolean {
    const { match } = this.current;
    if (this.isPaused || this.isCovered || isOver(match)) return false;
    return cardQuestion(match) !== undefined || !isAtDeadEnd(match);
  }

  /** Says whether a panel or a review stands between the player and the game. */
  setCovered(isCovered: boolean): void {
    if (isCovered === this.isCovered) return;
    this.tick();
    this.isCovered = isCovered;
  }

  /** Adds the time since the last call to the match in play. */
  tick(): void {
    const { match } = this.current;
    const passed = this.skipTime();
    if (this.isClockRunning) {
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
    this.puzzles.stop();
    this.records?.stop();
    this.checkpoint();
  }

  /** For the player on leaving, after `close` or `checkpoint`: what could still not be written. */
  get unsaved(): string[] {
    return this.services.archive?.stored.describeFailures() ?? [];
  }

  /** The full screen shows it in the result panel, and line mode is told. */
  private reviewUnasked(match: Match): void {
    this.services.reviewer.begin(match, (review) => {
      if (this.isClosed || review !== this.endReview) return;
      if (!this.listener?.hasScreens && !review.failure) {
        this.announcer.say({ kind: 'news', text: reviewInBrief(review) });
      }
      this.listener?.change();
    });
  }

  private enqueue(input: string | Call<Services>): void {
    this.waiting = this.waiting.enqueue(input);
    this.runWaiting();
  }

  private runWaiting(): void {
    while (!this.running && !this.isClosed && this.waiting.front !== undefined) {
      const input = this.waiting.front;
      this.waiting = this.waiting.dequeue();
      this.unpause();
      this.accept((session) => respond(session, input));
    }
  }

  private accept(change: (session: Session) => CommandResult<Services>): void {
    this.tick();
    const { archive } = this.services;
    const before = archive?.shareHelp(this.current) ?? this.current;
    const proposed = change(before);
    const result: CommandResult<Services> = asPuzzleAnswer(before, proposed) ?? proposed;
    const { effect, control } = result;
    const session = archive?.shareHelp(result.session, before) ?? result.session;
    this.current = session;
    archive?.keep(allShelves(withoutPractice(before)), allShelves(withoutPractice(session)));
    this.listener?.change();
    this.announcer.tell(result);
    this.announcer.introduce(session.match.game);
    if (control === 'pause') this.isPaused = true;
    if (control === 'quit') {
      this.close();
      this.listener?.quit();
    } else if (effect) {
      const { isAnimated = false, hasScreens = false } = this.listener ?? {};
      const next = effect(session, { ...this.services, puzzles: this.puzzles, isAnimated, hasScreens });
      if ('run' in next) this.start(next);
      else this.accept(() => next);
    }
    this.announcer.passOnWarnings();
  }

  private start(task: Task<Services>): void {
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
}
