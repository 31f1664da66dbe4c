import { groupedBy, itemAt, mean } from '../../basics/lists.js';
import { ok, refuse, type Result } from '../../basics/result.js';
import { counted } from '../../basics/text.js';
import type { Fault } from '../../engine/coach.js';
import { command } from '../../language/command.js';
import { listLines, type ListReply } from '../../session/reply.js';
import { waitFor, withServices } from '../../session/results.js';
import type { TaskHost } from '../../session/session.js';
import type { Records } from '../archive/records.js';
import { consult } from '../history/consulting.js';
import { accuracyOf, dropAt } from './accuracy.js';
import type { Reviewing } from './commands.js';
import type { Review } from './review.js';
import { mistakesOf } from './reviewed-moves.js';
import type { Reviewer } from './reviewer.js';

const RECENT_GAMES = 20;

/** As `solitaire habits --json` prints it. */
export type Habits = {
  /** The recent games that were reviewed, and their mean accuracy. */
  readonly games: number;
  readonly accuracy: number | null;
  /** The commonest first. */
  readonly habits: readonly Habit[];
};

type Habit = Omit<Fault, 'name'> & {
  readonly fault: string;
  readonly count: number;
  /** The costliest: a game of the history, a move of it, and what that cost. */
  readonly example: { readonly game: number; readonly move: number; readonly why: string };
};

type Host = Pick<TaskHost, 'signal' | 'onProgress'>;

export const showHabits = command({
  name: 'habits',
  synonyms: ['weaknesses', 'faults'],
  group: 'Learning',
  summary: 'Name your commonest faults, with an example of each',
  details: [`It goes through the last ${RECENT_GAMES} games that have ended.`],
  run: withServices((session, _, services: Reviewing) =>
    consult(session, services, 'habits', (records) => ({
      session,
      effect: () =>
        waitFor(
          'search',
          (host) => findHabits(records, services.reviewer, host),
          (now, found) => ({ session: now, reply: habitsReply(found) }),
        ),
    })),
  ),
});

export const NO_HABITS: Habits = { games: 0, accuracy: null, habits: [] };

/** It reviews any recent game that has not been. */
export async function findHabits(
  records: Records,
  reviewer: Reviewer,
  { signal, onProgress }: Host,
): Promise<Result<Habits>> {
  const recent = records
    .list()
    .matching({})
    .filter(({ result }) => result.outcome !== 'playing')
    .slice(0, RECENT_GAMES);
  const reviews = new Map<number, Review>();
  for (const [index, { number, result }] of recent.entries()) {
    onProgress(`Reviewing game ${index + 1} of ${recent.length}`);
    const match = records.keptGame(result.id);
    const review = match && (await reviewer.whole(match, signal));
    if (review?.failure) return refuse(review.failure);
    if (review && review.judgements.length > 0) reviews.set(number, review);
  }
  if (reviews.size === 0) return ok(NO_HABITS);
  const accuracy = Math.round(mean([...reviews.values()].map(accuracyOf)));
  return ok({ games: reviews.size, accuracy, habits: habitsIn(reviews) });
}

function habitsIn(reviews: ReadonlyMap<number, Review>): Habit[] {
  const slips = [...reviews].flatMap(([game, review]) =>
    mistakesOf(review).flatMap((move) => {
      const { fault: name, cause: why } = move.judgement?.lesson ?? {};
      const fault = review.match.game.kind.faults?.find((each) => each.name === name);
      return fault && why
        ? [{ fault, drop: dropAt(move), example: { game, move: move.index + 1, why } }]
        : [];
    }),
  );
  return [
    ...groupedBy(
      slips.sort((a, b) => b.drop - a.drop),
      ({ fault }) => fault,
    ),
  ]
    .map(([{ name, title, advice }, own]) => ({
      fault: name,
      title,
      count: own.length,
      advice,
      example: itemAt(own, 0).example,
    }))
    .sort((a, b) => b.count - a.count);
}

function habitsReply({ games, accuracy, habits }: Habits): ListReply {
  const recent = games === 1 ? 'game' : `${games} games`;
  const lead =
    games === 0
      ? 'No game has ended yet.'
      : `In your last ${recent}, your accuracy was ${accuracy}.${habits.length === 0 ? ' The coach finds no fault to name.' : ''}`;
  const entries = habits.map(({ title, count, advice, example }) => ({
    label: `${title}: ${counted(count, 'move')}`,
    text: `${advice}\nIn game ${example.game}: ${example.why}`,
    command: `review ${example.game} move ${example.move}`,
  }));
  return { kind: 'list', title: 'Your habits', lead, entries };
}

export const habitsLines = (habits: Habits): string[] => listLines(habitsReply(habits));
