import type { ReactElement } from 'react';
import { itemAt } from '../../basics/lists.js';
import { capitalised, clockTime } from '../../basics/text.js';
import { positionOf, type Match } from '../../session/match.js';
import { useLook } from '../hooks/use-look.js';
import { ACCENT, Bar, FAINT, PLAIN, STRONG, widthOf, type Span } from './Bar.js';

type Props = { readonly match: Match; readonly odds?: string; readonly width: number };

/** A narrow terminal gets shorter words first, and then fewer. */
export function Header({ match, odds, width }: Props): ReactElement {
  const { dot } = useLook().glyphs;
  const { game, deal } = match;
  const position = positionOf(match);
  const progress = game.progress?.(position);

  const figures = (gap: string, isShort: boolean): Span[] =>
    [
      ...(odds ? [[isShort ? '' : 'Chance ', odds]] : []),
      ...(progress ? [[isShort ? '' : 'Finished ', `${progress.finished}/${progress.total}`]] : []),
      ...(game.scoreKind === 'none' ? [] : [['Score ', `${position.score}`]]),
      ['Moves ', `${match.history.line.size}`],
      ['', clockTime(match.elapsedMs)],
    ].flatMap(([name = '', value = '']): Span[] => [
      [gap + name, FAINT],
      [value, STRONG],
    ]);
  const names = (title: string, gap: string, words: readonly string[]): Span[] => [
    [` ${title}`, ACCENT],
    ...words.flatMap((word): Span[] => [
      [gap, FAINT],
      [word, PLAIN],
    ]),
  ];
  const dealName = (lead: string): string => (deal === undefined ? 'layout' : lead + deal);
  const rules = [...game.rulesLabel, ...(match.level ? [match.level] : [])];
  const shortTitle = capitalised(game.kind.name);
  const short = figures(' ', true);
  const variants = [
    {
      left: names(game.kind.title, ` ${dot} `, [...rules, dealName('Deal ')]),
      right: figures('   ', false),
    },
    { left: names(shortTitle, ` ${dot} `, [...rules, dealName('#')]), right: figures('  ', false) },
    { left: names(shortTitle, ' ', [...rules, dealName('#')]), right: short },
    { left: names(shortTitle, ' ', [dealName('#')]), right: short },
    { left: names(dealName('#'), ' ', []), right: short },
  ];
  const { left, right } =
    variants.find((each) => widthOf(each.left) + widthOf(each.right) < width) ?? itemAt(variants, -1);
  return <Bar y={0} width={width} left={left} right={[...right, [' ']]} />;
}
