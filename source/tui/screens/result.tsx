import { Box } from 'ink';
import type { ReactElement } from 'react';
import { itemAt } from '../../basics/lists.js';
import { clockTime } from '../../basics/text.js';
import type { Par } from '../../features/advice/par-job.js';
import { hasPlayedOut, resultOf } from '../../features/records/result-line.js';
import { type Bests, maySetBest } from '../../features/records/stats.js';
import { accuracyOf } from '../../features/review/accuracy.js';
import { turningPointOf } from '../../features/review/review-text.js';
import type { Review } from '../../features/review/review.js';
import { isResigned, isWon, type Match, owesToSolver, positionOf } from '../../match/match.js';
import { dealName, gameTitle } from '../../match/names.js';
import { againstPar } from '../../match/par.js';
import type { Session } from '../../session/session.js';
import { firstShown, List, rowAfterWindow } from '../components/List.js';
import { Panel } from '../components/Panel.js';
import { Label, More, Row } from '../components/text.js';
import { wrapLine } from '../components/wrap.js';
import { bothWays, closing } from '../state/bindings.js';
import { useScreenState } from '../state/context.js';
import type { Screen, Update } from '../state/state.js';
import { closeAndSend, open, setProps, withRecords } from '../state/updates.js';
import { panelHeight, panelWidth } from '../table/regions.js';

/** `brief` is for the key line. */
type Choice = { readonly label: string; readonly command: string; readonly brief?: string };

const ONWARD = [
  { label: 'Deal again', command: 'newgame' },
  { label: 'Choose another game', command: 'menu' },
];
const REVIEW = { label: 'Review this game', command: 'review', brief: 'review' };
const PLAY_ON = { label: 'Undo, and play on', command: 'undo', brief: 'play on' };
const UNDO = { label: 'Undo the last move', command: 'undo', brief: 'undo' };
const RESTART = { label: 'Restart this deal', command: 'restart', brief: 'restart' };
const RULES = { label: 'Read the rules', command: 'rules', brief: 'rules' };
const AFTER_A_WIN = [
  ...ONWARD,
  REVIEW,
  { label: 'Share the result', command: 'share' },
  { label: 'See all your results', command: 'stats' },
];
const AFTER_A_DAILY_WIN = [...AFTER_A_WIN, { label: 'See the calendar', command: 'calendar' }];
const BACK_TO_GAME = { label: 'Back to your game', command: 'back', brief: 'back' };
const AFTER_PRACTICE = [BACK_TO_GAME, { label: 'Back to the review', command: 'review', brief: 'back' }];
const AFTER_A_PUZZLE = [{ label: 'Next puzzle', command: 'puzzle', brief: 'next' }, BACK_TO_GAME];
const AFTER_A_DEAD_END = [
  { label: 'Rewind to a winnable position', command: 'rewind', brief: 'rewind' },
  UNDO,
  RESTART,
  RULES,
  REVIEW,
  ...ONWARD,
];

function choicesAfter({ match, practice }: Session): readonly Choice[] {
  if (practice) {
    const onward = practice.source ? AFTER_PRACTICE : AFTER_A_PUZZLE;
    return isWon(match) ? onward : [...onward, UNDO, RULES];
  }
  if (isResigned(match)) return [...(match.history.line.isEmpty ? [] : [REVIEW]), ...ONWARD, PLAY_ON];
  if (isWon(match)) return match.daily ? AFTER_A_DAILY_WIN : AFTER_A_WIN;
  return match.history.line.isEmpty ? [...ONWARD, RULES] : AFTER_A_DEAD_END;
}

function titleFor({ match, practice }: Session): string {
  if (isResigned(match)) return 'You resigned';
  if (!isWon(match)) return 'No useful move is left';
  return owesToSolver(match) ? 'Solved' : practice ? 'You won, in practice' : 'You won!';
}

type Props = { readonly bests?: Bests; readonly choices: readonly Choice[]; readonly row: number };

/** The end of a game: its figures against the player's best, and what to do next. */
const win: Screen<Props> = {
  bindings({ choices, row }, { session }) {
    const { label, command, brief = label.toLowerCase() } = itemAt(choices, row);
    const step = (steps: number): Update =>
      setProps(screenFor(session), { row: (row + steps + choices.length) % choices.length });
    return [
      { keys: ['enter'], offer: [brief, 1], run: closeAndSend(command) },
      ...bothWays(['up', 'down'], step, ['choose', 3]),
      closing(),
    ];
  },
  showsNotice: true,
  Panel: Result,
};
const deadEnd: Screen<Props> = { ...win, yieldsToTable: true };

const screenFor = ({ match }: Session): Screen<Props> => (isWon(match) ? win : deadEnd);

export const showResult: Update = withRecords((records, { session }) => {
  const bests = records?.bestsBefore(session.match);
  return open(screenFor(session), { bests, choices: choicesAfter(session), row: 0 });
});

/** A short window loses the game's name first, then scrolls the choices, and last loses figures. */
function Result({ choices, row, bests }: Props): ReactElement {
  const session = useScreenState((state) => state.session);
  const width = useScreenState(({ size }) => panelWidth(size, 38));
  const room = useScreenState(({ size }) => panelHeight(size));
  const review = useScreenState(({ endReview }) => endReview);
  const par = useScreenState((state) => state.par);
  const { match } = session;
  const names = [gameTitle(match.game), ...(match.deal === undefined ? [] : [dealName(match)])];
  const nameRows =
    names.join(', ').length <= width ? [names.join(', ')] : names.flatMap((name) => wrapLine(name, width));
  const figures = [...figuresOf(session, bests, par), ...reviewFigures(session, review)].slice(0, room - 1);
  const isRoomy = nameRows.length + figures.length + 2 + choices.length <= room;
  const height = Math.min(choices.length, room - figures.length);
  const first = firstShown(row, choices.length, height);
  const shown = choices.slice(first, first + height);
  const onMore = setProps(screenFor(session), { row: rowAfterWindow(first, choices.length, height) });
  return (
    <Panel
      title={titleFor(session)}
      width={width}
      footnote={height < choices.length && <More onClick={onMore} />}
    >
      {isRoomy && <Label tone="faint">{nameRows.join('\n')}</Label>}
      <Box flexDirection="column" marginY={Number(isRoomy)}>
        {figures.map(({ name, value, remark, isRecord }) => (
          <Row key={name}>
            <Label>{`${name} `.padEnd(NAME_COLUMNS)}</Label>
            <Label tone="strong">{value.padEnd(8)}</Label>
            <Label tone={isRecord ? 'accent' : 'faint'}>{remark}</Label>
          </Row>
        ))}
      </Box>
      <List
        lines={shown.map(({ label }) => label)}
        chosen={row - first}
        onClick={(line) => closeAndSend(itemAt(shown, line).command)}
      />
    </Panel>
  );
}

type Figure = Readonly<Record<'name' | 'value' | 'remark', string>> & { readonly isRecord?: boolean };

const NAME_COLUMNS = 9;

/** They keep their rows while the review is worked out, so that no choice moves from under the mouse. */
function reviewFigures({ match, practice }: Session, review: Review | undefined): Figure[] {
  if (practice || !hasPlayedOut(match)) return [];
  const known = review?.failure ? undefined : review;
  const waiting = review ? '-' : '...';
  return [
    { name: 'Accuracy', value: known ? `${accuracyOf(known)}` : waiting, remark: '' },
    { name: 'Turning point', value: known ? turningPointOf(known) : waiting, remark: '' },
  ];
}

/** It too keeps its row while it is worked out. */
const parFigure = (match: Match, par: Par | undefined): Figure =>
  par?.moves === undefined
    ? { name: 'Par', value: par ? '-' : '...', remark: '' }
    : { name: 'Par', value: `${par.moves}`, remark: againstPar(match, par.moves) };

const FEWEST = { show: (value: number) => `${value}`, better: Math.min };

function figuresOf({ match, practice }: Session, bests: Bests | undefined, par: Par | undefined): Figure[] {
  const result = practice ? undefined : resultOf(match);
  const counts = result?.outcome === 'won' && maySetBest(result);
  const figure = (name: string, own: number, best: number | null = null, how = FEWEST): Figure => {
    const isRecord = counts && (best === null || how.better(own, best) !== best);
    const old = best === null ? [] : [`${isRecord ? 'was' : 'best'} ${how.show(best)}`];
    return {
      name,
      value: how.show(own),
      remark: (isRecord ? ['new best', ...old] : old).join(', '),
      isRecord,
    };
  };
  const score = figure('Score', positionOf(match).score, bests?.bestScore, {
    show: String,
    better: Math.max,
  });
  return [
    figure('Moves', match.history.line.size, bests?.fewestMoves),
    ...(isWon(match) ? [parFigure(match, par)] : []),
    figure('Time', match.elapsedMs, bests?.bestTimeMs, { show: clockTime, better: Math.min }),
    ...(match.game.scoreKind === 'none' ? [] : [score]),
  ];
}
