import { listed, tabulate } from '../basics/text.js';
import type { GameKind } from '../engine/game.js';
import { asFlag, OFF, ON, type Option } from '../engine/option.js';
import { GENERAL_OPTIONS } from '../features/settings/options.js';
import { type Flag, RUN_FLAGS } from './flags.js';

const flagRow = ({ name, usage = '', summary }: Flag): string[] => [`--${name} ${usage}`, summary];

function optionRow(option: Option): string[] {
  const { usage, summary, fallback } = { ...option, ...option.asFlag };
  return [asFlag(option, usage ?? (fallback === ON ? OFF : ON)), summary];
}

export function usageText(games: readonly GameKind[]): string {
  const names = listed(
    games.map(({ name }) => name),
    'or',
  );
  const section = (title: string, rows: string[][]): string[] => [
    '',
    title,
    ...tabulate(rows).map((row) => `  ${row}`),
  ];
  const flagsWhere = (test: (flag: Flag) => boolean): string[][] => RUN_FLAGS.filter(test).map(flagRow);
  return [
    'Solitaire for the terminal. Its solver finds games that can be won, and its',
    'coach, which sees only what you see, advises you and reviews your games.',
    ...section('Usage', [
      ['solitaire [GAME]', 'play, or go on with your last game'],
      ['solitaire solve [GAME]', 'decide deals without playing them'],
      ['solitaire puzzle [GAME] [--deal N]', 'a puzzle; --json prints a range'],
      ['solitaire stats [reset]', 'your results so far'],
      ['solitaire history [GAME] [OUTCOME]', 'your games, newest first'],
      ['solitaire review [NUMBER | --load FILE]', "a game's mistakes"],
      ['solitaire habits', 'your commonest faults'],
    ]),
    `  A GAME is ${names}.`,
    ...section(
      'What to play',
      flagsWhere(({ modes }) => modes.includes('play') && !modes.includes('stats')),
    ),
    ...games.flatMap((kind) => section(`Rules of ${kind.title}`, kind.options.map(optionRow))),
    ...section(
      'For solve',
      flagsWhere(({ modes }) => !modes.includes('play') && !modes.includes('stats')),
    ),
    ...section('Other', [
      ...GENERAL_OPTIONS.map(optionRow),
      ...flagsWhere(({ modes }) => modes.includes('stats')),
    ]),
    '',
    'In the game, press ? for the keys, commands and rules.',
    '',
  ].join('\n');
}
