import { Box } from 'ink';
import type { ReactElement } from 'react';
import { addDays, type Day } from '../../basics/days.js';
import { itemAt, upTo } from '../../basics/lists.js';
import {
  type Calendar,
  CALENDAR_LEGEND,
  monthName,
  WEEKDAYS,
  weeksAround,
} from '../../features/records/daily.js';
import { Panel } from '../components/Panel.js';
import { Button, Label, Row } from '../components/text.js';
import { useLook } from '../looks/look.js';
import { bothWays, closing } from '../state/bindings.js';
import { useScreenState } from '../state/context.js';
import type { Screen, Update } from '../state/state.js';
import { closeAndSend, open, setProps, unchanged, withRecords } from '../state/updates.js';
import { panelHeight } from '../table/regions.js';

const MOST_WEEKS = 6;
/** The month, the weekdays, the legend, the streak, a gap and the button. */
const OTHER_ROWS = 6;
const DAY_TONES = { won: 'accent', late: 'strong', open: 'plain' } as const;

type Props = { readonly calendar: Calendar; readonly day: Day };

/** The daily deals by month. Any day up to today can be played. */
const dailyDeals: Screen<Props> = {
  bindings: (props) => [
    ...bothWays(['left', 'right'], (steps) => goTo(props, addDays(props.day, steps)), ['choose', 3]),
    ...bothWays(['up', 'down'], (steps) => stepWeek(props, steps), ['choose', 3]),
    ...bothWays(['page-up', 'page-down'], (steps) => turnMonth(props, steps)),
    { keys: ['enter'], offer: ['play', 1], run: play(props.day) },
    closing(),
  ],
  scroll: (props, rows) => stepWeek(props, Math.sign(rows)),
  Panel: Month,
};

export const openCalendar: Update = withRecords((records) => {
  const calendar = records?.calendar();
  return calendar ? open(dailyDeals, { calendar, day: calendar.today }) : unchanged;
});

const play = (day: Day): Update => closeAndSend(`daily ${day}`);

const goTo = ({ calendar }: Props, day: Day): Update =>
  setProps(dailyDeals, { day: day < calendar.today ? day : calendar.today });

const stepWeek = (props: Props, steps: number): Update => goTo(props, addDays(props.day, 7 * steps));

/** To the last day of the month before, or the first of the next. */
function turnMonth(props: Props, steps: 1 | -1): Update {
  const days = weeksAround(props.day).flatMap((week) => week.filter((day) => day !== undefined));
  return goTo(props, addDays(itemAt(days, steps > 0 ? -1 : 0), steps));
}

function Month(props: Props): ReactElement {
  const { calendar, day } = props;
  const [pointsRight, pointsLeft] = useLook().glyphs.cursor;
  const isRoomy = useScreenState(({ size }) => panelHeight(size) >= MOST_WEEKS + OTHER_ROWS);
  const weeks = weeksAround(day);
  return (
    <Panel title="Daily deals" width={32}>
      <Row justifyContent="space-between">
        <Label tone="accent" onClick={turnMonth(props, -1)}>{` ${pointsLeft} `}</Label>
        <Row>
          <Label tone="strong">{monthName(day)}</Label>
        </Row>
        <Label tone="accent" onClick={turnMonth(props, 1)}>{` ${pointsRight} `}</Label>
      </Row>
      <Box flexDirection="column" alignItems="center">
        <Label tone="faint">{` ${WEEKDAYS.join('  ')} `}</Label>
        {upTo(MOST_WEEKS).map((week) => (
          <Row key={week}>
            {weeks[week]?.map((each, weekday) => (
              <DayCell key={weekday} shown={each} {...props} />
            ))}
          </Row>
        ))}
        {isRoomy && (
          <Row>
            <Label tone="faint">{CALENDAR_LEGEND}</Label>
          </Row>
        )}
        <Row marginBottom={Number(isRoomy)}>
          <Label tone="strong">{calendar.streakInWords}</Label>
        </Row>
        <Button
          label={`Play ${day === calendar.today ? "today's deal" : day}`}
          onClick={play(day)}
          isChosen
        />
      </Box>
    </Panel>
  );
}

function DayCell({ shown, ...props }: Props & { readonly shown: Day | undefined }): ReactElement {
  const { calendar, day } = props;
  const [pointer] = useLook().glyphs.cursor;
  const text = calendar.cell(shown);
  if (shown === undefined || shown > calendar.today) return <Label tone="faint">{` ${text}`}</Label>;
  if (shown === day) return <Label tone="chosen" onClick={play(day)}>{`${pointer}${text}`}</Label>;
  return <Label tone={DAY_TONES[calendar.stateOf(shown)]} onClick={goTo(props, shown)}>{` ${text}`}</Label>;
}
