import { Spacer } from 'ink';
import { type ReactElement, useContext } from 'react';
import textWidth from '../../terminal/text-width.js';
import { clamp, itemAt, stepRound } from '../../../basics/lists.js';
import { percent } from '../../../basics/rates.js';
import { capitalised } from '../../../basics/text.js';
import { cardMoved } from '../../../engine/move.js';
import type { Choices } from '../../../engine/option.js';
import { accuracyOf } from '../../../features/review/accuracy.js';
import { type Spelling, summaryOf, verdictOn } from '../../../features/review/review-text.js';
import { isFinished, type Review } from '../../../features/review/review.js';
import {
  betterLine,
  isNoteworthy,
  isSameAt,
  mistakesOf,
  type MoveAt,
  type ReviewedMove,
  storyOf,
} from '../../../features/review/reviewed-moves.js';
import { isWon, stepAt } from '../../../match/match.js';
import { dealName } from '../../../match/names.js';
import { proposal } from '../../../match/narration.js';
import { type View, viewOfMatch } from '../../../match/view.js';
import { Clickable } from '../../components/Clickable.js';
import { Panel, Section } from '../../components/Panel.js';
import { Bar, Button, Label, Paragraph, Row, TextWidth } from '../../components/text.js';
import { useLook } from '../../looks/look.js';
import { narrateBriefly, withSuitSymbols } from '../../looks/wording.js';
import { bothWays, closing } from '../../state/bindings.js';
import { useScreenState } from '../../state/context.js';
import type { Message, Screen, State, Update } from '../../state/state.js';
import { changeProps, close, closeAndSend, open, setProps, unchanged } from '../../state/updates.js';
import { sideWidth } from '../../table/regions.js';
import { Board } from '../play/Board.js';
import { Graph, SIGNS_OF_MARKS } from './Graph.js';
import { lineBindings } from './line.js';

const PROGRESS_MS = 120;

type Props = {
  readonly review: Review;
  /** The move that is about to be made on the board. One past the last of the line is the summary. */
  readonly at: MoveAt;
  readonly view: View;
};

/** Steps through a game on the real board. */
const reviewScreen: Screen<Props> = {
  bindings(props) {
    const { review } = props;
    const current = currentMove(props);
    const mayTry = current !== undefined || !isWon(review.match);
    return [
      ...bothWays(['left', 'right'], (steps) => stepBy(props, steps), ['step', 3]),
      { keys: ['tab', 'down', ']'], offer: ['next mark', 1], run: jump(props, 1) },
      { keys: ['shift-tab', 'up', '['], run: jump(props, -1) },
      ...(current ? lineBindings(current, open(reviewScreen, props)) : []),
      { keys: ['home'], run: stepBy(props, -Infinity) },
      { keys: ['end'], offer: ['summary', 6], run: stepBy(props, Infinity) },
      ...bothWays(['page-up', 'page-down'], (steps) => stepBy(props, 10 * steps)),
      mayTry && !current?.isTakenBack
        ? { keys: ['enter'], offer: ['try from here', 4], run: closeAndSend(`try ${props.at.index + 1}`) }
        : { keys: ['enter'], run: mayTry ? unchanged : close },
      { keys: ['!'], offer: mistakesOf(review).length > 0 ? ['retry mistakes', 5] : undefined, run: retry },
      closing(),
    ];
  },
  scroll: (props, rows) => stepBy(props, rows),
  refresh: (props, state) =>
    !state.review || state.review === props.review
      ? state
      : setProps(reviewScreen, { review: state.review })(state),
  frameMs: ({ review }) => (isFinished(review) ? undefined : PROGRESS_MS),
  position: ({ review, view }) => ({ game: review.match.game, view }),
  Header: ReviewHeader,
  Board: ReviewBoard,
  Side: ReviewSide,
  Panel: Summary,
  messages: commentOn,
  Strip: GraphStrip,
};

const wasNeverWinnable = ({ hindsight }: Review): boolean => hindsight?.turning.verdict === 'unwinnable';
const retry = closeAndSend('retry');

const endOf = ({ match }: Review): MoveAt => ({ match, index: match.history.line.size });
const currentMove = ({ review, at }: Props): ReviewedMove | undefined =>
  storyOf(review).find((move) => isSameAt(move, at));
const stopsOf = (review: Review): MoveAt[] => [...storyOf(review), endOf(review)];

const shownAt = ({ match, index }: MoveAt): Omit<Props, 'review'> => ({
  at: { match, index },
  view: viewOfMatch(match, index),
});
const goTo = (at: MoveAt): Update => changeProps(reviewScreen, () => shownAt(at));

const stepBy =
  ({ review, at }: Props, steps: number): Update =>
  (state) => {
    const stops = stopsOf(review);
    const place = stops.findIndex((stop) => isSameAt(stop, at));
    return goTo(itemAt(stops, clamp(place + steps, 0, stops.length - 1)))(state);
  };

/** After the last mark comes the summary, and then the first mark again. */
const jump =
  ({ review, at }: Props, steps: 1 | -1): Update =>
  (state) => {
    const stops = [
      ...storyOf(review).filter((move) => isNoteworthy(move) || isSameAt(move, at)),
      endOf(review),
    ];
    return goTo(
      stepRound(
        stops,
        stops.findIndex((stop) => isSameAt(stop, at)),
        steps,
      ),
    )(state);
  };

/** At the move that is asked for; if one with that number was taken back, at the first that is marked. */
export const openReview =
  ({ move = '1' }: Choices): Update =>
  (state) => {
    const { review } = state;
    if (!review) return state;
    const numbered = storyOf(review).filter(({ index }) => index === Number(move) - 1);
    return open(reviewScreen, {
      review,
      ...shownAt(numbered.find(({ mark }) => mark) ?? numbered[0] ?? endOf(review)),
    })(state);
  };

function ReviewHeader(props: Props): ReactElement {
  const { review, at } = props;
  const { dot } = useLook().glyphs;
  const columns = useScreenState(({ size }) => size.columns);
  const { match, judgements } = review;
  const current = currentMove(props);
  const [caption, figure] = standingAt(current);
  const progress = isFinished(review)
    ? ''
    : `${judgements.filter(Boolean).length}/${judgements.length} judged  `;
  const place = !current
    ? 'End '
    : current.isTakenBack
      ? `Move ${at.index + 1}, undone `
      : `Move ${at.index + 1}/${match.history.line.size} `;
  const figures = figure + place;
  const game = ` ${dot} ${match.game.kind.title} ${dealName(match)}`;
  const verdict = wasNeverWinnable(review) ? ` ${dot} never winnable` : '';
  const captions =
    [progress + caption, caption].find((each) => ` Review ${each}${figures}`.length <= columns) ?? '';
  const fits = (names: string): boolean => textWidth(` Review${names} ${captions}${figures}`) <= columns;
  return (
    <Bar>
      <Label tone="accent"> Review</Label>
      <Label>{[game + verdict, verdict].find(fits)} </Label>
      <Spacer />
      <Label tone="faint">{captions}</Label>
      <Label tone="strong">{figures}</Label>
    </Bar>
  );
}

/** With nothing hidden, the chance is all or nothing, so the length of the win is told. */
function standingAt(move: ReviewedMove | undefined): [caption: string, figure: string] {
  if (!move?.judgement) return ['', ''];
  const { chance } = move.judgement;
  const toWin = move.toWin ?? move.judgement.toWin;
  if (move.match.game.hidesCards) return ['Chance ', `${percent(chance)}  `];
  return toWin === undefined ? ['', chance === 0 ? 'Lost  ' : ''] : ['Win in ', `${toWin}  `];
}

function ReviewBoard(props: Props): ReactElement {
  const current = currentMove(props);
  const played = current?.move.kind === 'transfer' ? cardMoved(current.before, current.move) : undefined;
  return <Board marks={{ advised: current && betterLine(current)[0], played }} />;
}

function commentOn(props: Props, { look: { glyphs } }: State): Message[] {
  const current = currentMove(props);
  if (!current) return [];
  const { match, index, move, before, mark } = current;
  const spell: Spelling = (each, position) => proposal(match.game, position, each);
  const lead = index === 0 && wasNeverWinnable(props.review) ? `${summaryOf(props.review)[0]} ` : '';
  const text = `${lead}${index + 1}. ${capitalised(spell(move, before))}${verdictOn(current, spell)}`;
  return [{ tone: mark ? 'urgent' : 'plain', text: withSuitSymbols(text, glyphs) }];
}

/** For a window that has no side panel to hold the graph. */
function GraphStrip({ review, at }: Props): ReactElement {
  const columns = useScreenState(({ size }) => size.columns);
  const hasSide = useScreenState(({ size }) => sideWidth(size) > 0);
  if (hasSide) return <Bar />;
  return (
    <Bar paddingLeft={1}>
      <Graph review={review} at={at} width={columns - 2} height={1} goTo={goTo} />
    </Bar>
  );
}

function ReviewSide({ review, at }: Props): ReactElement {
  const width = useContext(TextWidth);
  return (
    <>
      <Section title={review.match.game.hidesCards ? 'Chance of winning' : 'Moves wasted'}>
        <Graph review={review} at={at} width={width} height={6} goTo={goTo} />
      </Section>
      <Section
        title="Marked moves"
        note={isFinished(review) && !review.failure ? `Accuracy ${accuracyOf(review)}` : ''}
      >
        {storyOf(review)
          .filter(isNoteworthy)
          .map((move, key) => (
            <MarkedMove key={key} move={move} isChosen={isSameAt(move, at)} />
          ))}
      </Section>
    </>
  );
}

function MarkedMove({
  move,
  isChosen,
}: {
  readonly move: ReviewedMove;
  readonly isChosen: boolean;
}): ReactElement {
  const { glyphs } = useLook();
  const { events, position } = stepAt(move.match, move.index + 1);
  const { sign, tone } = SIGNS_OF_MARKS[move.mark ?? 'praise'];
  const words = move.move.kind === 'draw' ? 'Draw' : narrateBriefly(events.slice(0, 1), position);
  return (
    <Clickable onClick={goTo(move)}>
      <Label tone={isChosen ? 'chosen' : 'faint'} width={4}>
        {`${move.index + 1}`.padStart(3)}
      </Label>
      <Label tone={tone} width={3}>
        {sign}
      </Label>
      <Label>{withSuitSymbols(words, glyphs)}</Label>
      <Label tone="faint">{move.isTakenBack ? ', undone' : ''}</Label>
    </Clickable>
  );
}

function Summary(props: Props): ReactElement | undefined {
  const { review } = props;
  if (currentMove(props)) return undefined;
  return (
    <Panel title="Summary" width={44}>
      <Paragraph>
        {isFinished(review) ? summaryOf(review).join('\n') : 'The coach is still going through the game...'}
      </Paragraph>
      <Row marginTop={1}>
        {mistakesOf(review).length > 0 && <Button label="Retry my mistakes" onClick={retry} />}
        <Spacer />
        <Button label="Close" onClick={close} />
      </Row>
    </Panel>
  );
}
