import { itemAt } from '../basics/lists.js';
import { clockTime } from '../basics/text.js';
import type { Advice } from '../engine/coach.js';
import { percent } from '../session/coaching.js';
import { isWon, positionOf } from '../session/match.js';
import { shortDeal } from '../session/named-deal.js';
import type { Session } from '../session/session.js';
import { CLOCK, isOn, ODDS } from '../session/settings.js';
import type { Glyphs } from './looks/glyphs.js';
import { ACCENT, FAINT, FILL, type Row, type Span, STRONG, widthOf } from './spans.js';

/** A narrow terminal gets shorter words first, and then fewer. */
export function headerRow(
  { match, settings, practice }: Session,
  advice: Advice | undefined,
  { dot }: Glyphs,
  width: number,
): Row {
  const { game, deal, level } = match;
  const position = positionOf(match);
  const progress = game.progress?.(position);
  const odds = isOn(settings, ODDS) && !isWon(match) ? (advice ? percent(advice.chance) : '..%') : undefined;

  const figures = (gap: string, isShort: boolean): Span[] =>
    [
      ...(odds ? [[isShort ? '' : 'Chance ', odds]] : []),
      ...(progress ? [[isShort ? '' : 'Finished ', `${progress.finished}/${progress.total}`]] : []),
      ...(game.scoreKind === 'none' ? [] : [['Score ', `${position.score}`]]),
      ['Moves ', `${match.history.line.size}`],
      ...(isOn(settings, CLOCK) ? [['', clockTime(match.elapsedMs)]] : []),
    ].flatMap(([name = '', value = '']) => [
      { text: gap + name, paint: FAINT },
      { text: value, paint: STRONG },
    ]);
  const names = (title: string, gap: string, words: readonly string[]): Span[] => [
    { text: ` ${title}`, paint: ACCENT },
    ...words.flatMap((text) => [{ text: gap, paint: FAINT }, { text }]),
  ];
  const dealName = (lead: string): string => (deal === undefined ? 'layout' : lead + shortDeal(deal));
  const levels = practice ? ['practice'] : level ? [level] : [];
  const rules = [...game.rulesLabel, ...levels];
  const shortTitle = itemAt(game.kind.title.split(' '), 0);
  const short = figures(' ', true);
  const variants = [
    [names(game.kind.title, ` ${dot} `, [...rules, dealName('Deal ')]), figures('   ', false)],
    [names(shortTitle, ` ${dot} `, [...rules, dealName('#')]), figures('  ', false)],
    [names(shortTitle, ' ', [...rules, dealName('#')]), short],
    [names(shortTitle, ' ', [...levels, dealName('#')]), short],
    [names(dealName('#'), ' ', levels), short],
    [names(dealName('#'), ' ', []), short],
    [[], short],
  ].map(([left = [], right = []]): Row => [...left, FILL, ...right, { text: ' ' }]);
  return variants.find((row) => widthOf(row) <= width) ?? itemAt(variants, -1);
}
