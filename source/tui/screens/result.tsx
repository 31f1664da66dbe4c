import { Box } from 'ink';
import type { ReactElement } from 'react';
import { itemAt } from '../../basics/lists.js';
import { clockTime } from '../../basics/text.js';
import { dealName, gameTitle } from '../../session/describe.js';
import { resultOf } from '../../session/formats/result-line.js';
import { isWon, owesToSolver, positionOf } from '../../session/match.js';
import { againstPar } from '../../session/records/share.js';
import type { Session } from '../../session/session.js';
import { Row } from '../components/Bar.js';
import { Label, Paragraph } from '../components/Label.js';
import { List } from '../components/List.js';
import { Panel } from '../components/Panel.js';
import { bothWays, closing } from '../state/bindings.js';
import { usePanelWidth, useScreenState } from '../state/context.js';
import type { Screen, Update, Yardsticks } from '../state/state.js';
import { closeAndSend, open, request, setProps } from '../state/updates.js';

const NAME_WIDTH = 8;
const FIGURE_WIDTH = 9;

/** `brief` is for the key line. */
type Choice = { readonly label: string; readonly command: string; readonly brief?: string };

const ONWARD = [
  { label: 'Deal again', command: 'newgame' },
  { label: 'Choose another game', command: 'menu' },
];
const REVIEW = { label: 'Review this game', command: 'review', brief: 'review' };
const AFTER_A_WIN = [
  ...ONWARD,
  REVIEW,
  { label: 'Share the result', command: 'share' },
  { label: 'See all your results', command: 'stats' },
];
const AFTER_A_DAILY_WIN = [...AFTER_A_WIN, { label: 'See the calendar', command: 'calendar' }];
const AFTER_PRACTICE = [
  { label: 'Back to your game', command: 'back', brief: 'back' },
  { label: 'Back to the review', command: 'review', brief: 'back' },
];
const AFTER_A_DEAD_END = [
  { label: 'Rewind to a winnable position', command: 'rewind', brief: 'rewind' },
  { label: 'Restart this deal', command: 'restart', brief: 'restart' },
  REVIEW,
  ...ONWARD,
];

function choicesAfter({ match, practice }: Session): readonly Choice[] {
  if (practice) return AFTER_PRACTICE;
  return !isWon(match) ? AFTER_A_DEAD_END : match.daily ? AFTER_A_DAILY_WIN : AFTER_A_WIN;
}

function titleFor({ match, practice }: Session): string {
  if (!isWon(match)) return 'No useful move is left';
  return owesToSolver(match) ? 'Solved' : practice ? 'You won, in practice' : 'You won!';
}

type Props = Yardsticks & { readonly choices: readonly Choice[]; readonly row: number };

/** The end of a game: its figures against the player's best, and what to do next. */
const win: Screen<Props> = {
  bindings(props, { session }) {
    const { choices, row } = props;
    const { label, command, brief = label.toLowerCase() } = itemAt(choices, row);
    const step = (steps: number): Update =>
      setProps(screenFor(session), { ...props, row: (row + steps + choices.length) % choices.length });
    return [
      { keys: ['enter'], offer: [brief, 1], run: closeAndSend(command) },
      ...bothWays(['up', 'down'], step, ['choose', 3]),
      closing(),
    ];
  },
  Panel: Result,
};
const deadEnd: Screen<Props> = { ...win, yieldsToTable: true };

const screenFor = ({ match }: Session): Screen<Props> => (isWon(match) ? win : deadEnd);

export const showResult: Update = request({
  kind: 'measure',
  use: (yardsticks) => (state) =>
    open(screenFor(state.session), { ...yardsticks, choices: choicesAfter(state.session), row: 0 })(state),
});

function Result({ bests, par, choices, row }: Props): ReactElement {
  const session = useScreenState((state) => state.session);
  const width = usePanelWidth(36);
  const { match } = session;
  const names = [gameTitle(match.game), ...(match.deal === undefined ? [] : [dealName(match)])];
  const counts = !session.practice && resultOf(match)?.outcome === 'won';
  return (
    <Panel title={titleFor(session)} width={width}>
      {(names.join(', ').length <= width ? [names.join(', ')] : names).map((name) => (
        <Paragraph key={name} tone="faint" width={width}>
          {name}
        </Paragraph>
      ))}
      <Box flexDirection="column" marginY={1}>
        <AgainstBest name="Moves" own={match.history.line.size} best={bests?.fewestMoves} counts={counts} />
        {par !== undefined && <Figure name="Par" figure={`${par}`} remark={againstPar(match, par)} />}
        <AgainstBest
          name="Time"
          own={match.elapsedMs}
          best={bests?.bestTimeMs}
          counts={counts}
          show={clockTime}
        />
        {match.game.scoreKind !== 'none' && (
          <AgainstBest
            name="Score"
            own={positionOf(match).score}
            best={bests?.bestScore}
            counts={counts}
            isMoreBetter
          />
        )}
      </Box>
      <List
        lines={choices.map(({ label }) => label)}
        chosen={row}
        width={width}
        onClick={(index) => closeAndSend(itemAt(choices, index).command)}
      />
    </Panel>
  );
}

type AgainstBestProps = {
  readonly name: string;
  readonly own: number;
  readonly best?: number | null;
  /** Whether this game can set a record. */
  readonly counts: boolean;
  readonly isMoreBetter?: boolean;
  readonly show?: (value: number) => string;
};

function AgainstBest({
  name,
  own,
  best = null,
  counts,
  isMoreBetter,
  show = String,
}: AgainstBestProps): ReactElement {
  const isRecord = counts && (best === null || (isMoreBetter ? own > best : own < best));
  const remarks = [
    ...(isRecord ? ['new best'] : []),
    ...(best === null ? [] : [`${isRecord ? 'was' : 'best'} ${show(best)}`]),
  ];
  return <Figure name={name} figure={show(own)} remark={remarks.join(', ')} isRecord={isRecord} />;
}

type FigureProps = Readonly<Record<'name' | 'figure' | 'remark', string>> & { readonly isRecord?: boolean };

function Figure({ name, figure, remark, isRecord }: FigureProps): ReactElement {
  return (
    <Row>
      <Label width={NAME_WIDTH}>{name}</Label>
      <Label tone="strong" width={FIGURE_WIDTH}>
        {figure}
      </Label>
      <Label tone={isRecord ? 'accent' : 'faint'}>{remark}</Label>
    </Row>
  );
}
