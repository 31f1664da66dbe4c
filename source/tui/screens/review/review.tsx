import { Spacer } from 'ink';
import { type ReactElement, useContext } from 'react';
import textWidth from '../../terminal/text-width.js';
import { clamp, itemAt } from '../../../basics/lists.js';
import { percent } from '../../../basics/rates.js';
import { capitalised } from '../../../basics/text.js';
import { summaryOf, verdictOn } from '../../../features/review/review-text.js';
import { betterMove, isFinished, markAt, markedMoves, type Review } from '../../../features/review/review.js';
import { isWon, movesOf, positionAfter } from '../../../match/match.js';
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
import { changeProps, close, closeAndSend, open, setProps } from '../../state/updates.js';
import { sideWidth } from '../../table/regions.js';
import { Board } from '../play/Board.js';
import { ChanceGraph, MARKS } from './ChanceGraph.js';

const PROGRESS_MS = 120;

type Props = {
  readonly review: Review;
  /** The move that is about to be made on the board. One past the last is the summary. */
  readonly index: number;
  readonly view: View;
};

/** Steps through a game on the real board. */
const reviewScreen: Screen<Props> = {
  bindings(props) {
    const { review, index } = props;
    const mayTry = index < endOf(review) || !isWon(review.match);
    return [
      ...bothWays(['left', 'right'], (steps) => goTo(props, index + steps), ['step', 2]),
      { keys: ['tab', 'down', ']'], offer: ['next mark', 1], run: jump(props, 1) },
      { keys: ['shift-tab', 'up', '['], run: jump(props, -1) },
      { keys: ['home'], run: goTo(props, 0) },
      { keys: ['end'], offer: ['summary', 5], run: goTo(props, endOf(review)) },
      ...bothWays(['page-up', 'page-down'], (steps) => goTo(props, index + 10 * steps)),
      mayTry
        ? { keys: ['enter'], offer: ['try from here', 3], run: closeAndSend(`try ${index + 1}`) }
        : { keys: ['enter'], run: close },
      { keys: ['!'], offer: hasMistakes(review) ? ['retry mistakes', 4] : undefined, run: retry },
      closing(),
    ];
  },
  scroll: (props, rows) => goTo(props, props.index + rows),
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

const endOf = ({ judgements }: Review): number => judgements.length;
const hasMistakes = ({ judgements }: Review): boolean => judgements.some((each) => each?.mark);
const wasNeverWinnable = ({ hindsight }: Review): boolean => hindsight?.turning.verdict === 'unwinnable';
const retry = closeAndSend('retry');

function goTo({ review }: Props, wanted: number): Update {
  const index = clamp(wanted, 0, endOf(review));
  return changeProps(reviewScreen, () => ({ index, view: viewOfMatch(review.match, index) }));
}

/** After the last mark comes the summary, and then the first mark again. */
function jump(props: Props, steps: 1 | -1): Update {
  const { review, index } = props;
  const stops = [...markedMoves(review), endOf(review)];
  const next = steps > 0 ? stops.find((stop) => stop > index) : stops.findLast((stop) => stop < index);
  return goTo(props, next ?? itemAt(stops, steps > 0 ? 0 : -1));
}

export const openReview: Update = (state) => {
  const { review } = state;
  return review ? open(reviewScreen, { review, index: 0, view: viewOfMatch(review.match, 0) })(state) : state;
};

function ReviewHeader({ review, index }: Props): ReactElement {
  const { dot } = useLook().glyphs;
  const columns = useScreenState(({ size }) => size.columns);
  const end = endOf(review);
  const chance = review.judgements[index]?.chance;
  const progress = isFinished(review) ? '' : `${review.judgements.filter(Boolean).length}/${end} judged  `;
  const place = index < end ? `Move ${index + 1}/${end} ` : 'End ';
  const figures = (chance === undefined ? '' : `${percent(chance)}  `) + place;
  const game = ` ${dot} ${review.match.game.kind.title} ${dealName(review.match)}`;
  const verdict = wasNeverWinnable(review) ? ` ${dot} never winnable` : '';
  const fullCaptions = progress + (chance === undefined ? '' : 'Chance ');
  const captions = ` Review ${fullCaptions}${figures}`.length <= columns ? fullCaptions : '';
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

function ReviewBoard({ review, index }: Props): ReactElement {
  const move = movesOf(review.match)[index];
  const played = move?.kind === 'transfer' ? move.card : undefined;
  return <Board marks={{ advised: betterMove(review, index), played }} />;
}

function commentOn({ review, index }: Props, { look: { glyphs } }: State): Message[] {
  const { match } = review;
  const move = movesOf(match)[index];
  if (!move) return [];
  const played = capitalised(proposal(match.game, positionAfter(match, index), move));
  const verdict = verdictOn(review, index, (other, position) => proposal(match.game, position, other));
  const lead = index === 0 && wasNeverWinnable(review) ? `${summaryOf(review)[0]} ` : '';
  const text = withSuitSymbols(`${lead}${index + 1}. ${played}${verdict ? `: ${verdict}` : ''}`, glyphs);
  return [{ tone: markAt(review, index) ? 'urgent' : 'plain', text }];
}

/** For a window that has no side panel to hold the graph. */
function GraphStrip(props: Props): ReactElement {
  const columns = useScreenState(({ size }) => size.columns);
  const hasSide = useScreenState(({ size }) => sideWidth(size) > 0);
  if (hasSide) return <Bar />;
  return (
    <Bar paddingLeft={1}>
      <ChanceGraph {...props} width={columns - 2} height={1} goTo={(index) => goTo(props, index)} />
    </Bar>
  );
}

function ReviewSide(props: Props): ReactElement {
  const width = useContext(TextWidth);
  return (
    <>
      <Section title="Chance of winning">
        <ChanceGraph {...props} width={width} height={6} goTo={(index) => goTo(props, index)} />
      </Section>
      <Section title="Marked moves">
        {markedMoves(props.review).map((marked) => (
          <MarkedMove key={marked} marked={marked} {...props} />
        ))}
      </Section>
    </>
  );
}

function MarkedMove({ marked, ...props }: Props & { readonly marked: number }): ReactElement {
  const { glyphs } = useLook();
  const { line } = props.review.match.history;
  const { move, events, position } = itemAt(line.bottomToTop(), marked);
  const mark = markAt(props.review, marked) ?? 'unlucky';
  const words = move.kind === 'draw' ? 'Draw' : narrateBriefly(events.slice(0, 1), position);
  return (
    <Clickable onClick={goTo(props, marked)}>
      <Label tone={marked === props.index ? 'chosen' : 'faint'} width={4}>
        {`${marked + 1}`.padStart(3)}
      </Label>
      <Label tone={MARKS[mark].tone} width={3}>
        {MARKS[mark].sign}
      </Label>
      <Label>{withSuitSymbols(words, glyphs)}</Label>
    </Clickable>
  );
}

function Summary({ review, index }: Props): ReactElement | undefined {
  if (index < endOf(review)) return undefined;
  return (
    <Panel title="Summary" width={44}>
      <Paragraph>
        {isFinished(review) ? summaryOf(review).join('\n') : 'The coach is still going through the game...'}
      </Paragraph>
      <Row marginTop={1}>
        {hasMistakes(review) && <Button label="Retry my mistakes" onClick={retry} />}
        <Spacer />
        <Button label="Close" onClick={close} />
      </Row>
    </Panel>
  );
}
