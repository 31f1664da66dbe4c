import { Spacer, Text } from 'ink';
import { Fragment, type ReactElement } from 'react';
import textWidth from '../../terminal/text-width.js';
import { itemAt } from '../../../basics/lists.js';
import { percent } from '../../../basics/rates.js';
import { clockTime } from '../../../basics/text.js';
import { isOn } from '../../../engine/option.js';
import { CLOCK, ODDS } from '../../../features/settings/options.js';
import { isWon, positionOf } from '../../../match/match.js';
import { shortDeal } from '../../../match/names.js';
import { Bar, Label } from '../../components/text.js';
import { useLook } from '../../looks/look.js';
import { shortTitle } from '../../looks/wording.js';
import { useScreenState } from '../../state/context.js';
import type { State } from '../../state/state.js';

type Figure = readonly [name: string, value: string];

const clockOf = ({ session: { settings, match } }: State): string | undefined =>
  isOn(settings, CLOCK) ? clockTime(match.elapsedMs) : undefined;

const oddsOf = ({ session: { settings, match }, chance }: State): string | undefined =>
  !isOn(settings, ODDS) || isWon(match) ? undefined : chance === undefined ? '..%' : percent(chance);

/** A narrow window gets shorter words first, and then fewer. */
export function Header(): ReactElement {
  const dot = ` ${useLook().glyphs.dot} `;
  const columns = useScreenState(({ size }) => size.columns);
  const match = useScreenState(({ shownMatch }) => shownMatch);
  const level = useScreenState(({ session }) => (session.practice ? 'practice' : session.match.level));
  const clock = useScreenState(clockOf);
  const odds = useScreenState(oddsOf);
  const { game, deal } = match;
  const position = positionOf(match);
  const progress = game.progress?.(position);

  const figuresWith = (gap: string, isBrief = false): Figure[] =>
    [
      [isBrief ? '' : 'Chance ', odds],
      [isBrief ? '' : 'Finished ', progress && `${progress.finished}/${progress.total}`],
      ['Score ', game.scoreKind === 'none' ? undefined : `${position.score}`],
      ['Moves ', `${match.history.line.size}`],
      ['', clock],
    ].flatMap(([name, value]) => (value ? [[gap + name, value] as const] : []));
  const dealName = (lead: string): string => (deal === undefined ? 'layout' : lead + shortDeal(deal));
  const levels = level ? [level] : [];
  const rules = [...game.rulesLabel, ...levels];
  const [title, number, brief] = [shortTitle(game.kind.title), dealName('#'), figuresWith(' ', true)];
  const variants = [
    { names: [game.kind.title, ...rules, dealName('Deal ')], gap: dot, figures: figuresWith('   ') },
    { names: [title, ...rules, number], gap: dot, figures: figuresWith('  ') },
    ...[[title, ...rules, number], [title, ...levels, number], [number, ...levels], [number], []].map(
      (names) => ({ names, gap: ' ', figures: brief }),
    ),
  ];
  const fitting = variants.find(
    ({ names, gap, figures }) => textWidth(` ${names.join(gap)}${figures.flat().join('')} `) <= columns,
  );
  const { names, gap, figures } = fitting ?? itemAt(variants, -1);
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
