import { Spacer, Text } from 'ink';
import { Fragment, type ReactElement } from 'react';
import textWidth from '../../terminal/text-width.js';
import { itemAt } from '../../../basics/lists.js';
import { percent } from '../../../basics/rates.js';
import { clockTime } from '../../../basics/text.js';
import { isOn } from '../../../engine/option.js';
import { puzzleTitle } from '../../../features/puzzles/on-the-table.js';
import { dayAndMonth } from '../../../features/records/daily.js';
import { CLOCK, ODDS } from '../../../features/settings/options.js';
import { isOver, positionOf } from '../../../match/match.js';
import { dealName, shortDeal } from '../../../match/names.js';
import { Bar, Label } from '../../components/text.js';
import { shortTitle } from '../../looks/wording.js';
import { useScreenState } from '../../state/context.js';
import type { State } from '../../state/state.js';

const clockOf = ({ session: { settings, match } }: State): string | undefined =>
  isOn(settings, CLOCK) ? clockTime(match.elapsedMs) : undefined;

const oddsOf = ({ session: { settings, match }, chance }: State): string | undefined =>
  !isOn(settings, ODDS) || isOver(match) ? undefined : chance === undefined ? '..%' : percent(chance);

/** Something that the header says: its words at length and in brief, and for a figure its value. */
type Part = {
  readonly words: readonly [full: string, brief: string];
  readonly value?: string;
  /** Where there is no room for all, the highest number goes first. */
  readonly priority: number;
};

/** From the roomiest. */
const STYLES = [
  { form: 0, hasDots: true, figureGap: '   ' },
  { form: 0, hasDots: true, figureGap: '  ' },
  { form: 1, hasDots: true, figureGap: '  ' },
  { form: 1, hasDots: false, figureGap: ' ' },
] as const;

function namesOf({ session: { match, practice } }: State): Part[] {
  const { game, deal, daily } = match;
  const puzzle = practice?.puzzle?.origin;
  const level = practice && !puzzle ? 'practice' : match.level;
  const origin: Part['words'] = daily
    ? [`Daily ${dayAndMonth(daily)}`, dayAndMonth(daily)]
    : deal === undefined
      ? [dealName(match), dealName(match)]
      : [`Deal ${shortDeal(deal)}`, `#${shortDeal(deal)}`];
  return [
    { words: [game.kind.title, shortTitle(game.kind.title)], priority: 8 },
    ...game.rulesLabel.map((rule): Part => ({ words: [rule, rule], priority: 9 })),
    ...(puzzle ? [{ words: [puzzleTitle(puzzle), puzzleTitle(puzzle)], priority: 0 } as const] : []),
    ...(level ? [{ words: [level, level], priority: practice ? 1 : 7 } as const] : []),
    ...(puzzle?.kind === 'numbered' ? [] : [{ words: origin, priority: daily ? 2 : 6 }]),
  ];
}

function figuresOf(state: State): Part[] {
  const { session, daily, balance = '..' } = state;
  const { match } = session;
  const { game } = match;
  const position = positionOf(match);
  const progress = game.progress?.(position);
  const own = game.figures?.(position) ?? [];
  const dailyWord = own.some(({ name }) => name === 'Streak') ? 'Days ' : 'Streak ';
  const figures: Part[] = [
    { words: [dailyWord, dailyWord], value: match.daily && daily && `${daily.streak}`, priority: 3 },
    ...own.map(({ name, value }): Part => ({
      words: [`${name} `, `${shortTitle(name)} `],
      value: `${value}`,
      priority: 1,
    })),
    { words: ['Chance ', ''], value: oddsOf(state), priority: 1 },
    { words: ['Finished ', ''], value: progress && `${progress.finished}/${progress.total}`, priority: 1 },
    {
      words: ['Score ', 'Score '],
      value: game.scoreKind === 'none' ? undefined : `${position.score}`,
      priority: 1,
    },
    {
      words: ['Balance ', 'Bal '],
      value: game.scoreKind === 'money' ? `${balance}` : undefined,
      priority: 2,
    },
    { words: ['Moves ', 'Moves '], value: `${match.history.line.size}`, priority: 5 },
    { words: ['', ''], value: clockOf(state), priority: 4 },
  ];
  return figures.filter(({ value }) => value !== undefined);
}

type Wording = { readonly names: string[]; readonly gap: string; readonly figures: Array<[string, string]> };

/** A narrow window gets shorter words first, and then fewer. */
function fit(parts: readonly Part[], columns: number, dot: string): Wording {
  const wordings = STYLES.map(({ form, hasDots, figureGap }) => ({
    names: parts.flatMap(({ words, value }) => (value === undefined ? [words[form]] : [])),
    gap: hasDots ? ` ${dot} ` : ' ',
    figures: parts.flatMap(({ words, value }): Wording['figures'] =>
      value === undefined ? [] : [[figureGap + words[form], value]],
    ),
  }));
  const fitting = wordings.find(
    ({ names, gap, figures }) => textWidth(` ${names.join(gap)}${figures.flat().join('')} `) <= columns,
  );
  if (fitting || parts.length === 0) return fitting ?? itemAt(wordings, -1);
  const last = Math.max(...parts.map(({ priority }) => priority));
  return fit(
    parts.filter(({ priority }) => priority < last),
    columns,
    dot,
  );
}

export function Header(): ReactElement {
  const state = useScreenState((whole) => whole);
  const parts = [...namesOf(state), ...figuresOf(state)];
  const { names, gap, figures } = fit(parts, state.size.columns, state.look.glyphs.dot);
  return (
    <Bar paddingRight={1}>
      <Text wrap="end">
        {names.map((name, index) => (
          <Fragment key={index}>
            <Label tone="faint">{index === 0 ? ' ' : gap}</Label>
            <Label tone={index === 0 ? 'accent' : 'plain'}>{name}</Label>
          </Fragment>
        ))}
      </Text>
      <Spacer />
      <Text wrap="end">
        {figures.map(([name, value], index) => (
          <Fragment key={index}>
            <Label tone="faint">{name}</Label>
            <Label tone="strong">{value}</Label>
          </Fragment>
        ))}
      </Text>
    </Bar>
  );
}
