import { expect, test } from 'vitest';
import { dayAndMonth } from '../../source/features/records/daily.js';
import { lostGame } from '../support/blunders.js';
import { fifteenWith } from '../support/games.js';
import { expectAfter, KEYS, launch, piped, quit, scratchFolder, statsIn } from '../support/program.js';
import { click, find } from '../support/screen.js';

const PUZZLE = 'fifteen --ranks 11 --deal 2';
const { commands: LOSS, rescue: RESCUE } = lostGame(fifteenWith({ ranks: '11' }), 2);
const typed = (commands) => `${commands.join('\r')}\r`;

async function homeAfterLoss() {
  const home = scratchFolder();
  const terminal = await launch(PUZZLE, { home });
  await expectAfter(terminal, typed(LOSS), `Moves ${LOSS.length}`);
  return { home, terminal };
}

test('a game is lost, reviewed, and won from its marked move', async () => {
  const { home, terminal } = await homeAfterLoss();
  await expectAfter(terminal, 'review\r', /Review .*deal 2 +Win in \d+ +Move 1\//);
  await expectAfter(terminal, '\x1b[F', /Retry my mistakes/);
  await expectAfter(
    terminal,
    '[',
    new RegExp(`${LOSS.length}\\. .*: blunder\\. It loses the game\\. [^]*Better`),
  );
  expect(terminal.text).toContain('★');
  await expectAfter(terminal, '+', new RegExp(`The better line +1/${RESCUE.length}`));
  await expectAfter(terminal, KEYS.right, `2/${RESCUE.length}`);
  await expectAfter(terminal, '-', /What follows your move +1\//);
  await expectAfter(terminal, '\r', 'blunder. It loses');
  await expectAfter(terminal, '\t', new RegExp(`Summary[^]*could be won until move ${LOSS.length}`));
  await expectAfter(terminal, KEYS.left, 'blunder. It loses');
  await expectAfter(terminal, '\r', /practice[^]*Practice from move/);
  await expectAfter(terminal, typed(RESCUE), 'You won, in practice');
  await quit(terminal);
  expect(await statsIn(home)).toMatchObject({ played: 1, won: 0 });
});

test('the history and the calendar are worked by keys and clicks, and share fills the clipboard', async () => {
  const { terminal } = await homeAfterLoss();
  await expectAfter(terminal, typed(['new klondike 5', 'd', 'history']), /► 2 .*Klondike[^]* {2}1 .*Fifteen/);
  await expectAfter(terminal, '\t\t', /► 1 .*Fifteen[^]*1 of 1/);
  await expectAfter(terminal, click(find(terminal, 'Replay')), /Deal 2 .*Moves 0[^]*Game 1 again/);
  await expectAfter(terminal, 'calendar\r', 'Streak: 0 days');
  await expectAfter(terminal, KEYS.left, /Play \d{4}-/);
  const [, day] = /Play (\S+)/.exec(terminal.text);
  await expectAfter(terminal, click(find(terminal, '[ Play')), `${dayAndMonth(day)} `);
  let copied;
  terminal.emulator.parser.registerOscHandler(52, (data) => (copied = atob(data.slice(2))));
  await expectAfter(terminal, 'share\r', 'Without help');
  expect(copied).toMatch(new RegExp(`^Solitaire, daily deal of ${day}\n[^]*--deal \\d+$`));
});

test('history, review and stats reset work from the command line', async () => {
  const { home, terminal } = await homeAfterLoss();
  await expectAfter(terminal, `save ${home}/mine\r`, 'Saved');
  await quit(terminal);
  const output = async (flags, input = '') => (await piped(flags, input, { home })).stdout;
  expect(JSON.parse(await output('history --json'))).toMatchObject({
    number: 1,
    deal: '2',
    moves: LOSS.length,
  });
  expect(await output('history won')).toBe('No game fits.\n');
  const review = await output('review --json');
  expect(JSON.parse(review).lostAt).toBe(LOSS.length);
  expect([await output('review 1 --json'), await output('review --load mine --json')]).toEqual([
    review,
    review,
  ]);
  expect(await output(PUZZLE, [...LOSS, 'review'].join('\n'))).toContain(await output('review'));
  expect(await piped('review 2', '', { home })).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('no game 2'),
  });
  expect(await output('stats reset')).toContain('Nothing was changed');
  expect(await output('stats reset', 'Yes\n')).toContain('results-before-');
  expect((await statsIn(home)).played).toBe(0);
});
