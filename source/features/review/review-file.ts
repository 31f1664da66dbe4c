import * as v from 'valibot';
import { SAVED_GAME_LIMIT } from '../../basics/limits.js';
import { andThen, collect } from '../../basics/result.js';
import { fingerprint, printable } from '../../basics/text.js';
import { Count, type Fields, storedFormat } from '../../basics/versioned.js';
import { replay } from '../../engine/legal-moves.js';
import { isKnownWinnable, startOf } from '../../match/match.js';
import { readMove, writeMove } from '../../notation/move-text.js';
import { takeSnapshot } from '../../notation/snapshot.js';
import type { Files } from '../../services/platform.js';
import type { Hindsight, Judgement, Review } from './review.js';
import { type ReviewedMove, reviewedMoves } from './reviewed-moves.js';

const Chance = v.pipe(v.number(), v.minValue(0), v.maxValue(1));
const Sentence = v.pipe(v.string(), v.transform(printable));
const Moves = v.pipe(v.array(v.string()), v.readonly());

type Findings = { readonly judgements: readonly Judgement[]; readonly hindsight?: Hindsight };

const toBeJudgedAgain = (): Fields => ({ judgements: [] });

const FORMAT = storedFormat<Findings>({
  name: 'solitaire-review',
  version: 3,
  inWords: 'a review',
  // Earlier versions hold other coaches' chances, and no lessons.
  migrations: [toBeJudgedAgain, toBeJudgedAgain],
  schema: v.object({
    judgements: v.array(
      v.object({
        chance: Chance,
        after: Chance,
        best: v.nullable(v.string()),
        mark: v.nullable(v.picklist(['inaccuracy', 'mistake', 'blunder'])),
        isDecision: v.boolean(),
        toWin: v.optional(Count),
        toWinAfter: v.optional(Count),
        lesson: v.optional(
          v.object({
            fault: v.optional(Sentence),
            cause: v.optional(Sentence),
            reason: Sentence,
            line: Moves,
            sequel: Moves,
          }),
        ),
        temptation: v.optional(v.string()),
      }),
    ),
    hindsight: v.optional(
      v.object({
        turning: v.object({ moves: Count, verdict: v.picklist(['winnable', 'unwinnable', 'unknown']) }),
        shortest: v.optional(v.object({ fromStart: Count, fromEnd: v.optional(Count) })),
      }),
    ),
  }),
});

/** The same for any two matches that have the same review. The chances are higher in a deal known to be winnable. */
export const reviewKey = (review: Review): string => {
  const { match } = review;
  const moves = reviewedMoves(review).map(({ index, move }) => `${index} ${writeMove(move)}`);
  return fingerprint(
    JSON.stringify([takeSnapshot(match.game, startOf(match)), moves, isKnownWinnable(match)]),
  );
};

/** The blank review, filled in. Nothing unless the text fits it: a review can always be worked out again. */
export function readReview(text: string, blank: Review): Review | undefined {
  const read = FORMAT.read(text);
  if (!read.ok || read.value.judgements.length !== blank.judgements.length) return undefined;
  const review = { ...blank, ...read.value };
  return reviewedMoves(review).every(hasLegalMoves) ? review : undefined;
}

function hasLegalMoves({ match, before, judgement }: ReviewedMove): boolean {
  const { best, temptation, lesson } = judgement ?? {};
  const lines = [
    best ? [best] : [],
    temptation ? [temptation] : [],
    lesson?.line ?? [],
    lesson?.sequel ?? [],
  ];
  return lines.every(
    (line) => andThen(collect(line, readMove), (moves) => replay(match.game, before, moves)).ok,
  );
}

const pathOf = (folder: string, review: Review): string => `${folder}/reviews/${reviewKey(review)}.json`;

export function storedReview(files: Files, folder: string, blank: Review): Review | undefined {
  const text = files.read(pathOf(folder, blank), SAVED_GAME_LIMIT);
  return text.ok && text.value ? readReview(text.value, blank) : undefined;
}

/** A failure goes unmentioned, as a review can be worked out again. */
export function keepReview(files: Files, folder: string, review: Review): void {
  const { judgements, hindsight } = review;
  const text = FORMAT.write({ judgements: judgements.filter((each) => each !== undefined), hindsight });
  files.write(pathOf(folder, review), text, { isStored: true });
}
