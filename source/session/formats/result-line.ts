import * as v from 'valibot';
import { isWon, owesToSolver, positionOf, type Match } from '../match.js';
import { ChoicesSchema, Count, readFormat, writeFormat, type Format, type Reading } from './versioned.js';

const ResultSchema = v.object({
  id: v.string(),
  game: v.string(),
  rules: ChoicesSchema,
  outcome: v.picklist(['playing', 'won', 'lost']),
  moves: Count,
  elapsedMs: Count,
  score: v.pipe(v.number(), v.safeInteger()),
});

/** How a match stood at one moment. Results are only ever appended; a later one corrects an earlier. */
export type MatchResult = v.InferOutput<typeof ResultSchema>;

const FORMAT: Format<MatchResult> = {
  name: 'solitaire-result',
  version: 1,
  inWords: 'a result',
  schema: ResultSchema,
};

export const writeResult = (result: MatchResult): string => writeFormat(FORMAT, result);
export const readResult = (line: string): Reading<MatchResult> => readFormat(FORMAT, line);

/** Nothing before the first move: until then a game does not count. */
export function resultOf(match: Match): MatchResult | undefined {
  if (match.history.isBlank) return undefined;
  return {
    id: match.id,
    game: match.game.kind.name,
    rules: match.game.rules,
    outcome: !isWon(match) ? 'playing' : owesToSolver(match) ? 'lost' : 'won',
    moves: match.history.line.size,
    elapsedMs: Math.round(match.elapsedMs),
    score: scoreEarned(match),
  };
}

/** What the solver plays does not add to the player's score or balance. */
function scoreEarned(match: Match): number {
  if (!owesToSolver(match)) return positionOf(match).score;
  for (const step of match.history.line) if (!step.owesToSolver) return step.position.score;
  return match.start.score;
}
