import type { Result } from '../basics/result.js';
import type { Choices } from '../engine/option.js';
import type { Reply } from './reply.js';
import type { CommandResult, Effect, Session, Task, TaskHost, TaskKind } from './session.js';

/* The usual shapes of what a command gives back. */

export const told = (session: Session, text: string): CommandResult => ({ session, reply: message(text) });
export const refused = (session: Session, text: string): CommandResult => ({
  session,
  reply: { kind: 'refusal', text },
});
export const declined = (session: Session): CommandResult => told(session, 'Nothing was changed.');

export const unlessRefused = <T, S>(
  session: Session,
  result: Result<T>,
  next: (value: T) => CommandResult<S>,
): CommandResult<S> => (result.ok ? next(result.value) : refused(session, result.reason));

/** For a command whose work is all in its effect. */
export const withServices =
  <A, S>(run: (session: Session, argument: A, services: S) => CommandResult<S> | Task<S>) =>
  (session: Session, argument: A): CommandResult<S> => ({
    session,
    effect: (saved, services) => run(saved, argument, services),
  });

/** A task that waits for one answer. If none can be had, the player is warned. */
export const waitFor = <T, S>(
  kind: TaskKind,
  work: (host: Pick<TaskHost, 'signal' | 'onProgress'>) => Promise<Result<T>>,
  then: (session: Session, value: T) => CommandResult<S>,
): Task<S> => ({
  kind,
  async run(host): Promise<void> {
    const result = await work(host);
    host.accept((session) => (result.ok ? then(session, result.value) : { session, warning: result.reason }));
  },
});

export const askFirst = (session: Session, text: string, onYes: Effect): CommandResult => ({
  session: { ...session, onYes },
  reply: { kind: 'question', text },
});

export const message = (text: string): Reply => ({ kind: 'message', text });
export const page = (title: string, lines: readonly string[]): Reply => ({ kind: 'page', title, lines });
export const answer = (text: string): Reply => ({ kind: 'answer', text });

export const screen = (name: string, lines: readonly string[], about?: Choices): Reply => ({
  kind: 'screen',
  name,
  lines,
  about,
});
