import { Box } from 'ink';
import { type ReactElement, useContext } from 'react';
import { percent } from '../../../basics/rates.js';
import { counted } from '../../../basics/text.js';
import { Card, colourOf, RANK_NAMES, SUITS } from '../../../cards/card.js';
import { wholeSuit } from '../../../cards/deck.js';
import { unnamedCards } from '../../../engine/knowledge.js';
import { isOn } from '../../../engine/option.js';
import { adviceWords } from '../../../features/advice/giving-advice.js';
import { ODDS } from '../../../features/settings/options.js';
import { isOver, isWon, knowledgeOf } from '../../../match/match.js';
import { deckSeen } from '../../../match/view.js';
import { Clickable } from '../../components/Clickable.js';
import { Section } from '../../components/Panel.js';
import { Label, Paragraph, TextWidth } from '../../components/text.js';
import { wrapLine } from '../../components/wrap.js';
import { cardName } from '../../looks/glyphs.js';
import { useLook } from '../../looks/look.js';
import { commandOnScreen, narrateBriefly, withSuitSymbols } from '../../looks/wording.js';
import { useScreenState } from '../../state/context.js';
import { send } from '../../state/updates.js';

const MOST_MOVES = 50;
const CARD_COLUMNS = 4;
/** Keeps the sections below in place, however long the advice is. */
const ADVICE_ROWS = 4;

export function Side(): ReactElement {
  const isDeckUnseen = useScreenState(({ shownMatch: { game, isOpen } }) => game.dealsRows && !isOpen);
  return (
    <>
      <DailyStreak />
      <Coach />
      {isDeckUnseen ? <Unseen /> : <Deck />}
      <Moves />
    </>
  );
}

function DailyStreak(): ReactElement | undefined {
  const streak = useScreenState(({ daily }) => daily?.streak);
  const isTodayWon = useScreenState(({ daily }) => daily?.isWon);
  const daily = useScreenState(({ session }) => commandOnScreen('daily', session.settings));
  if (streak === undefined) return undefined;
  return (
    <Section title="Daily streak" note={counted(streak, 'day')}>
      <Label tone="faint" onClick={send('calendar')}>
        {isTodayWon ? "Today's deal is won." : `${daily} plays today's deal.`}
      </Label>
    </Section>
  );
}

/** Advice shows only once it is asked for, since it spoils the game and counts as help. */
function Coach(): ReactElement {
  const { glyphs } = useLook();
  const match = useScreenState(({ shownMatch }) => shownMatch);
  const asked = useScreenState(({ advice }) => (isOver(match) ? undefined : advice));
  const odds = useScreenState(({ session, chance }) => (isOn(session.settings, ODDS) ? chance : undefined));
  const settings = useScreenState(({ session }) => session.settings);
  const chance = asked?.source === 'Coach' ? asked.advice.chance : odds;
  const invitation = isOver(match)
    ? isWon(match)
      ? 'Well played.'
      : 'This game is over.'
    : `For advice, click here or use ${commandOnScreen('!', settings)}.`;
  return (
    <Section
      title={asked?.source ?? 'Coach'}
      note={chance === undefined || isOver(match) ? '' : percent(chance)}
    >
      <Clickable onClick={isOver(match) ? undefined : send('!')} minHeight={ADVICE_ROWS}>
        <Paragraph tone={asked ? 'plain' : 'faint'}>
          {asked ? withSuitSymbols(adviceWords(match, asked.advice), glyphs) : invitation}
        </Paragraph>
      </Clickable>
    </Section>
  );
}

function Deck(): ReactElement | undefined {
  const { glyphs } = useLook();
  // Whole threes in a row, so that in draw 3 the cards within reach stand in columns.
  const perRow = Math.max(3, Math.floor(useContext(TextWidth) / CARD_COLUMNS / 3) * 3);
  const deck = deckSeen(useScreenState(({ shownMatch }) => shownMatch));
  if (!deck) return undefined;
  const cards = [...deck.drawn, ...deck.toCome];
  return (
    <Section title="Deck" note={`${cards.filter((card) => card.isKnown).length} of ${cards.length} seen`}>
      <Box width={perRow * CARD_COLUMNS} flexWrap="wrap">
        {cards.map((card, index) => (
          <Label
            key={index}
            width={CARD_COLUMNS}
            tone={!card.isKnown ? 'faint' : card.colour === 'red' ? 'red' : 'plain'}
            isInverse={card.isKnown && index === deck.drawn.length - 1}
          >
            {card.isKnown ? cardName(card, glyphs) : ` ${glyphs.dot}`}
          </Label>
        ))}
      </Box>
    </Section>
  );
}

/** For a deck that is never seen before it is dealt: how many of each card are still to come, there or on the table. */
function Unseen(): ReactElement {
  const { glyphs } = useLook();
  const { position } = knowledgeOf(useScreenState(({ shownMatch }) => shownMatch));
  const unseen = unnamedCards(position);
  const suits = SUITS.filter((suit) => (position.everyCard ?? Card.all).some((card) => card.suit === suit));
  const countOf = (card: Card): string => `${unseen.filter((each) => each === card).length || glyphs.dot}`;
  return (
    <Section title="Unseen" note={counted(unseen.length, 'card')}>
      <Label tone="faint">{`  ${RANK_NAMES.join(' ').replace('10', 'T')}`}</Label>
      {suits.map((suit) => (
        <Label key={suit} tone={colourOf(suit) === 'red' ? 'red' : 'plain'}>
          {[glyphs.suits[suit], ...wholeSuit(suit).map(countOf)].join(' ')}
        </Label>
      ))}
    </Section>
  );
}

function Moves(): ReactElement {
  const { glyphs } = useLook();
  const line = useScreenState(({ shownMatch }) => shownMatch.history.line);
  const numberWidth = Math.max(3, `${line.size}`.length);
  const width = useContext(TextWidth) - numberWidth - 1;
  const rows: ReactElement[] = [];
  for (const { events, position } of line) {
    const number = line.size - rows.length;
    rows.unshift(
      <Box key={number} flexShrink={0}>
        <Label tone="faint" width={numberWidth + 1}>
          {`${number}`.padStart(numberWidth)}
        </Label>
        <Label tone={number === line.size ? 'strong' : 'plain'}>
          {wrapLine(withSuitSymbols(narrateBriefly(events, position), glyphs), width).join('\n')}
        </Label>
      </Box>,
    );
    if (rows.length === MOST_MOVES) break;
  }
  return (
    <Section title="Moves" isElastic>
      {rows}
    </Section>
  );
}
