import { describe, expect, test, vi } from 'vitest';
import { carelessGame } from '../../scripts/bench/careless-play.js';
import { mean, upTo } from '../../source/basics/lists.js';
import { microsoftDice, shuffled } from '../../source/basics/random.js';
import { unnamedCards } from '../../source/engine/knowledge.js';
import { legalMoves } from '../../source/engine/legal-moves.js';
import { moveBack, stepsFrom } from '../../source/features/advice/steps.js';
import { openArchive } from '../../source/features/archive/archive.js';
import { accuracyOf } from '../../source/features/review/accuracy.js';
import { judgedAtOnce } from '../../source/features/review/at-once.js';
import { findHabits } from '../../source/features/review/habits.js';
import { reviewData } from '../../source/features/review/review-data.js';
import { blankReview } from '../../source/features/review/review.js';
import { lineOf } from '../../source/features/review/reviewed-moves.js';
import { Reviewer } from '../../source/features/review/reviewer.js';
import { isWon, knowledgeOf, positionOf as currentPosition } from '../../source/match/match.js';
import { MOST_SIDE_LINES } from '../../source/match/undo-history.js';
import { moveText } from '../../source/notation/move-text.js';
import { coachFor } from '../../source/search/solver-coach.js';
import { lostGame } from '../support/blunders.js';
import { hastyCoach } from '../support/coaching.js';
import { fakePlatform, openGame, openStore } from '../support/fake-platform.js';
import { fifteenWith, klondikeWith } from '../support/games.js';
import { ALL_GAMES, dealt } from '../support/sessions.js';
import { solve } from '../support/solving.js';

const PUZZLE = 'fifteen --ranks 11 --deal 2';
const FIFTEEN = fifteenWith({ ranks: '11' });
const { commands: LOSS, rescue: RESCUE } = lostGame(FIFTEEN, 2);
const BLUNDER = { after: LOSS.length - 1, move: LOSS.at(-1), mark: 'blunder' };

const reviewOf = async ({ platform, store }) =>
  reviewData(await new Reviewer(platform, undefined).open(store.session.match).value);

const BEFORE_THE_WRONG_KING =
  `7d 8s, 7c 8h, d, d, d, 9c 10h, 8h 9c, kc, d, d, d, 6h 7c, d, 4s 5h, d, ad, d, d, d, d, d, d, d, d,
qh kc, d, d, 5c 6h, d, d, 3h 4s, d, d, d, d, d, d, js qh, 10h js, d, d, 4h 5c, d, d, d, 3s 4h,
2h 3s, d, d, d, d`.split(/,\s/);

describe('why', () => {
  test('with nothing hidden, says whether a move loses, what it costs and what the better move does', async () => {
    const { say } = await openGame('freecell --deal 617');
    await say('1 c');
    const because = async (move) => /^Because: (.*)$/m.exec(await say(`why ${move}`))[1];
    expect(await because('3 c')).toMatch(
      /^It loses the game\. KC goes into a cell, but QH needs it to lie on\..* Better: move qh to kc\. It uncovers 2S/,
    );
    expect(await because('7 c')).toMatch(
      /^It still wins, but wastes \d+ moves against the best win known\. JH .* Better: /,
    );
    expect(await because('qh kc')).toMatch(/^It uncovers 2S/);
  });

  test('names the king of the wrong colour, in the same words however the unseen cards lie', async () => {
    const game = await openGame('--deal 80344315');
    await game.say(...BEFORE_THE_WRONG_KING);
    const answer = await game.say('why ks');
    expect(answer).toContain(
      'KS takes the only gap. QS is holding down two cards, and needs a red king. Better: draw',
    );
    const { match } = game.store.session;
    const unseen = unnamedCards(knowledgeOf(match).position);
    for (const seed of [1, 2, 3]) {
      const others = shuffled(unseen, microsoftDice(seed));
      const piles = match.start.piles.map((pile) =>
        pile.replacing((card) => others[unseen.indexOf(card)] ?? card),
      );
      const layout = match.game.writeLayout({ ...match.start, piles }).join('\n');
      const other = await openGame('--layout layout', fakePlatform(new Map([['layout', layout]])));
      await other.say(...BEFORE_THE_WRONG_KING);
      expect(await other.say('why ks')).toBe(answer);
    }
  });
});

describe('a review', () => {
  test('gives a marked move its fault, its sentence and a line that wins', async () => {
    const game = await openGame(PUZZLE);
    await game.say(...LOSS);
    const { moves, takenBack } = await reviewOf(game);
    expect(moves.slice(0, -1)).toEqual(
      moves.slice(0, -1).map(() => expect.objectContaining({ fault: null, why: null, line: [] })),
    );
    expect(FIFTEEN.kind.faults.map(({ name }) => name)).toContain(moves.at(-1).fault);
    expect(takenBack).toEqual([]);
    await game.say('undo', ...moves.at(-1).line);
    expect(isWon(game.store.session.match)).toBe(true);
  });

  test.each([
    ['undo', ['undo', ...RESCUE]],
    ['an undo that can still be redone', ['undo']],
    ['rewind', ['rewind', ...RESCUE]],
    ['restart', ['restart', ...LOSS.slice(0, -1), ...RESCUE]],
    ['undoing it twice over', ['undo 3', ...LOSS.slice(-3), 'undo', RESCUE[0], 'undo', RESCUE[0]]],
  ])('keeps a blunder that was taken back by %s, in the next run too', async (_, commands) => {
    const first = await openGame(PUZZLE);
    await first.say(...LOSS, ...commands, 'save kept');
    const review = await reviewOf(await openGame('--load kept', first.platform));
    expect(review.takenBack).toMatchObject([BLUNDER]);
    expect(review.moves.filter(({ mark }) => mark)).toEqual([]);
    expect(review.accuracy).toBeLessThan(100);
    expect(await first.say('review')).toContain(
      `Move ${LOSS.length}, ${LOSS.at(-1)}, taken back: blunder. It loses`,
    );
  });

  test('a saved game keeps only so many side lines, and refuses one that starts nowhere', async () => {
    const { say, platform, store } = await openGame('--deal 1');
    await say(...upTo(150).flatMap(() => ['d', 'undo']), 'd', 'save kept');
    expect(store.session.match.history.sideLines).toHaveLength(MOST_SIDE_LINES);
    platform.disk.set('kept', platform.disk.get('kept').replace('"shared":0', '"shared":5'));
    expect(await say('load kept')).toContain('"takenBack" is missing or wrong');
  });

  test('praises a move only if every other loses or can be taken back, and one of them looks better', () => {
    const praised = [2, 3, 4, 5, 6, 7].flatMap((deal) => {
      const { commands, rescue } = lostGame(FIFTEEN, deal);
      const { match } = dealt(FIFTEEN, deal).play(...commands.slice(0, -1), ...rescue.slice(0, 3)).session;
      return lineOf(judgedAtOnce(match, coachFor(FIFTEEN))).filter(({ judgement }) => judgement.temptation);
    });
    expect(praised.length).toBeGreaterThan(0);
    for (const { before, move } of praised) {
      const keeping = stepsFrom(FIFTEEN, before).filter(
        (step) => !moveBack(FIFTEEN, step) && solve(FIFTEEN, step.position).verdict === 'winnable',
      );
      expect(keeping.map((step) => step.move.card)).toEqual([move.card]);
    }
  });
});

describe('accuracy', () => {
  const meanAccuracy = (game, coachOf, share) =>
    mean(
      [1, 2, 3].map((deal) =>
        accuracyOf(judgedAtOnce(carelessGame(game, coachOf(game), deal, share, 40), coachOf(game))),
      ),
    );

  test("is 100 for the coach's own games, and falls as its moves give way to random ones", () => {
    const [own, some, many] = [0, 0.25, 1].map((share) => meanAccuracy(FIFTEEN, coachFor, share));
    expect([own, some < own, many < some]).toEqual([100, true, true]);
    expect(meanAccuracy(klondikeWith({}), hastyCoach, 0)).toBe(100);
  });

  test('is the root mean square of what the decisions gave up, a blunder being all', async () => {
    const game = await openGame(PUZZLE);
    await game.say(...LOSS);
    const blank = blankReview(game.store.session.match);
    const sound = { chance: 0.5, after: 0.5, best: null, mark: null, isDecision: true };
    const withMarks = (...marked) =>
      accuracyOf({
        ...blank,
        judgements: blank.judgements.map((_, index) =>
          index < 4 ? { ...sound, ...marked[index] } : { ...sound, isDecision: false },
        ),
      });
    const [mistake, blunder] = [
      { after: 0.375, mark: 'mistake' },
      { after: 0, mark: 'blunder' },
    ];
    expect([
      withMarks(),
      withMarks(mistake),
      withMarks(blunder),
      withMarks(blunder, blunder, blunder, blunder),
    ]).toEqual([100, 75, 50, 0]);
  });

  test('is not moved by going in circles, or by playing on in a lost game', async () => {
    const game = await openGame(PUZZLE);
    await game.say(...LOSS);
    const { accuracy } = await reviewOf(game);
    const circling = await openGame(PUZZLE);
    await circling.say(...LOSS.slice(0, 4), 'restart', ...LOSS);
    const [onward] = legalMoves(FIFTEEN, currentPosition(game.store.session.match));
    await game.say(moveText(FIFTEEN, currentPosition(game.store.session.match), onward));
    expect([
      (await reviewOf(game)).moves.length,
      (await reviewOf(game)).accuracy,
      (await reviewOf(circling)).accuracy,
    ]).toEqual([LOSS.length + 1, accuracy, accuracy]);
  });

  test('is told unasked when a game ends, which is no help', async () => {
    const store = await openStore(PUZZLE);
    const replies = [];
    store.listen({ isLive: true, reply: (reply) => replies.push(reply), change() {}, quit() {} });
    for (const line of [...LOSS, 'resign']) store.type(line);
    store.thinkAhead();
    await vi.waitFor(() => expect(replies.at(-1).kind).toBe('news'), { timeout: 60_000 });
    expect(replies.at(-1).text).toMatch(
      new RegExp(`^Accuracy: \\d+\\. Turning point: move ${LOSS.length}, blunder\\.`),
    );
    expect([store.session.match.help, store.review]).toEqual([[], undefined]);
  });
});

test('habits counts the faults of the games that have ended, and stats then charts their accuracy', async () => {
  const { say, platform } = await openGame(PUZZLE);
  await say(
    ...LOSS,
    'restart',
    ...LOSS.slice(0, -1),
    ...RESCUE,
    'new fifteen 2',
    ...LOSS,
    'new fifteen 5',
    '1 12',
    'resign',
  );
  const { records } = openArchive(platform, ALL_GAMES);
  const host = { signal: new AbortController().signal, onProgress() {} };
  const found = (await findHabits(records, new Reviewer(platform, records), host)).value;
  expect(found).toMatchObject({ games: 3, habits: [{ count: 2, example: { game: 2, move: LOSS.length } }] });
  expect(found.habits[0].advice).toBe(
    FIFTEEN.kind.faults.find(({ name }) => name === found.habits[0].fault).advice,
  );
  expect(await say('stats')).toMatch(/Accuracy over time, 1 game a column\n +100 \|/);
  expect(await say(`review 2 move ${LOSS.length}`)).toContain(found.habits[0].example.why);
  expect(new Reviewer(platform, records).pastBlunders().map(({ match }) => match.history.line.size)).toEqual([
    LOSS.length - 1,
    LOSS.length - 1,
  ]);
});
