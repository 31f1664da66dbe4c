import { ok } from '../../source/basics/result.js';
import { parseCard, parseRank } from '../../source/cards/notation.js';
import { legalTransfers } from '../../source/engine/legal-moves.js';
import { DRAW } from '../../source/engine/move.js';
import { pileReceiving, suitHeight } from '../../source/engine/position.js';

const NUMBERS = 'no one two three four five six seven eight nine ten eleven twelve'.split(' ');
const CARD = '((?:10|[2-9AJQK])[CDHS])';

const find = ({ piles }, name) => {
  const pile = piles.find(({ cards }) => cards.some((card) => `${card}` === name));
  const index = pile?.cards.findIndex((card) => `${card}` === name);
  return { pile, index, card: pile?.cards[index], under: pile?.cards[index - 1] };
};
const isNumbered = (pile) => /^\d+$/.test(pile.address);
const emptyLike = ({ start, own }) =>
  start.piles.filter((pile) => pile.isEmpty && pile.constructor === start.piles[own.to].constructor).length;
const isOwn = ({ own }, name) => `${own.cards[0]}` === name;
const takesEmpty = (scene, name, which, address) =>
  isOwn(scene, name) &&
  !scene.own.onto &&
  (address
    ? scene.start.piles[scene.own.to].address === address
    : isNumbered(scene.start.piles[scene.own.to])) &&
  (which === 'the only') === (emptyLike(scene) === 1);
/** Whether the better line moves that card in this way, as its first step or not. */
const isStep = ({ steps }, name, verb, fits) =>
  steps.some(
    (step, index) =>
      `${step.cards[0]}` === name && (!verb || (index === 0) === (verb === 'needs')) && fits(step),
  );
const liesOn = (name, parent) => {
  const [card, other] = [name, parent].map(parseCard);
  return card.rank === other.rank - 1 && card.colour !== other.colour;
};

/** The cards that drawing brings to the top of the discard, for as long as it can go on. */
function offered(game, start) {
  const tops = [];
  for (let [next, draws] = [ok({ position: start }), 0]; next.ok && draws < 80; draws++) {
    tops.push(`${next.value.position.piles[1].top}`);
    next = game.play(next.value.position, DRAW);
  }
  return tops;
}

/** Whether the card could use what the move has taken. */
function hasUseFor(scene, name, what) {
  const { own } = scene;
  if (what === 'it to lie on') return liesOn(name, `${own.cards[0]}`);
  if (what === 'it') return own.onto ? liesOn(name, `${own.onto}`) : name.startsWith('K');
  const { rank, colour } = parseCard(name);
  return rank === 12 && what !== `a ${colour} king` && own.cards[0].colour === colour;
}

const WANTS = '(it to lie on|it|a red king|a black king)';

/** Every sentence that names a cause, and what must be true of the engine's events and of what had been seen. */
const CLAIMS = {
  [`${CARD} takes (the only|a) gap, which ${CARD} (needs|will need)`]: (scene, own, which, card, verb) =>
    takesEmpty(scene, own, which) &&
    isStep(scene, card, verb, ({ onto, to }) => !onto && isNumbered(scene.start.piles[to])),
  [`${CARD} takes (the only|a) free cell, which ${CARD} (needs|will need)`]: (
    scene,
    own,
    which,
    card,
    verb,
  ) =>
    takesEmpty(scene, own, which, 'c') &&
    isStep(scene, card, verb, ({ to }) => scene.start.piles[to].address === 'c'),
  [`${CARD} takes (the only|a) (gap|free cell), which leaves too little room to move ${CARD}'s build of (\\w+) cards( later)?`]:
    (scene, own, which, place, card, count, later) =>
      takesEmpty(scene, own, which, place === 'gap' ? undefined : 'c') &&
      isStep(scene, card, later ? 'will need' : 'needs', ({ cards }) => NUMBERS[cards.length] === count),
  [`${CARD} goes into a cell, but ${CARD} (needs|will need) it to lie on`]: (scene, own, card, verb) =>
    isOwn(scene, own) &&
    find(scene.after, own).pile.address === 'c' &&
    isStep(scene, card, verb, ({ onto }) => `${onto}` === own),
  [`${CARD} goes up too soon: ${CARD} (needs|will need) it to lie on`]: (scene, own, card, verb) =>
    isOwn(scene, own) &&
    find(scene.after, own).pile.address === 'f' &&
    isStep(scene, card, verb, ({ onto }) => `${onto}` === own),
  [`${CARD} takes the place on ${CARD}, which ${CARD} (needs|will need)`]: (scene, own, parent, card, verb) =>
    isOwn(scene, own) &&
    `${scene.own.onto}` === parent &&
    isStep(scene, card, verb, ({ onto }) => `${onto}` === parent),
  [`${CARD} buries ${CARD}, which has to (?:go (up)|move onto ${CARD}|leave pile (\\d+)) first`]: (
    scene,
    own,
    card,
    up,
    parent,
    number,
  ) =>
    isOwn(scene, own) &&
    find(scene.start, card).pile === scene.start.piles[scene.own.to] &&
    isStep(scene, card, undefined, ({ onto, from, to }) =>
      up
        ? scene.start.piles[to].address === 'f'
        : parent
          ? `${onto}` === parent
          : scene.start.piles[from].address === number,
    ),
  [`${CARD} is waiting under ${CARD}`]: ({ start }, low, card) => {
    const [below, above] = [find(start, low), find(start, card)];
    return (
      below.pile === above.pile &&
      below.index < above.index &&
      suitHeight(start, below.card.suit) === below.card.rank - 1
    );
  },
  'No other (\\w+) is free to join it': ({ after, own }, rank) =>
    parseRank(rank) === own.cards[0].rank &&
    !legalTransfers(after).some(({ card }) => card !== own.cards[0] && card.rank === own.cards[0].rank),

  [`${CARD} takes (the only|a) gap`]: (scene, own, which) => takesEmpty(scene, own, which),
  [`${CARD} goes up too soon`]: (scene, own) =>
    isOwn(scene, own) && find(scene.after, own).pile.address === 'f',
  [`${CARD} takes the place on ${CARD}`]: (scene, own, parent) =>
    isOwn(scene, own) && `${scene.own.onto}` === parent,
  [`${CARD} takes the place on ${CARD}, for a pile that hides (?:nothing|only (\\w+) cards?)`]: (
    scene,
    own,
    parent,
    count = 'no',
  ) => {
    const { pile } = find(scene.start, own);
    const hidden = `${pile.faceUp[0]}` === own ? pile.faceDown : 0;
    return (
      isOwn(scene, own) &&
      `${scene.own.onto}` === parent &&
      isNumbered(pile) &&
      NUMBERS[hidden] === count &&
      (hidden > 0 || pile.faceDown === 0)
    );
  },
  [`${CARD} is holding down (\\w+) cards?, and needs ${WANTS}`]: (scene, card, count, what) => {
    const { pile, index } = find(scene.start, card);
    return index === pile.faceDown && NUMBERS[index] === count && hasUseFor(scene, card, what);
  },
  [`${CARD} has not shown yet, and may need ${WANTS}`]: (scene, card, what) =>
    !find(scene.start, card).pile && hasUseFor(scene, card, what),
  [`${CARD} may need ${WANTS}, to get off ${CARD}`]: (scene, card, what, under) =>
    `${find(scene.start, card).under}` === under && hasUseFor(scene, card, what),
  [`${CARD} is in (the deck|the discard|pile \\d|suit pile \\d), and may need ${WANTS}`]: (
    scene,
    card,
    place,
    what,
  ) => find(scene.start, card).pile.name.replace('table ', '') === place && hasUseFor(scene, card, what),
  [`${CARD} buries ${CARD}, which then cannot go up until \\1 has moved again`]: (scene, own, card) =>
    isOwn(scene, own) && find(scene.start, card).pile === scene.start.piles[scene.own.to],
  [`Taking ${CARD} regroups the threes behind it, so that ${CARD} no longer comes to the top`]: (
    scene,
    own,
    card,
  ) =>
    isOwn(scene, own) &&
    offered(scene.game, scene.start).includes(card) &&
    !offered(scene.game, scene.after).includes(card),
  [`Taking ${CARD} regroups the threes behind it, where ${CARD} is needed`]: (scene, own, card) =>
    isOwn(scene, own) &&
    scene.own.from === 1 &&
    scene.game.rules.draw === '3' &&
    find(scene.start, card).pile.address === 'deck',
  [`Drawing passes ${CARD}(?:, which can (?:go (up)|go on ${CARD}|fill a (gap)))?`]: (
    scene,
    card,
    up,
    parent,
    gap,
  ) => {
    const places = legalTransfers(scene.start).filter((move) => `${move.card}` === card);
    const landsOn = ({ to, card: moved }) =>
      to === 'f' ? 'up' : `${pileReceiving(scene.start, to, moved).top ?? 'gap'}`;
    const said = up ?? parent ?? gap;
    return (
      scene.move === DRAW &&
      find(scene.start, card).pile.address === 'w' &&
      (said ? places.map(landsOn).includes(said) : places.length === 0)
    );
  },
  'This is the last pass, so it will not come round again': (scene) =>
    scene.start.pass === Number(scene.game.rules.passes) &&
    !offered(scene.game, scene.after).includes(scene.firstCard),
  'As the threes then fall, it does not come round again': (scene) =>
    scene.game.rules.draw === '3' && !offered(scene.game, scene.after).includes(scene.firstCard),
  'Coming round to it again takes one of the passes that are left': (scene) =>
    Number(scene.game.rules.passes) > scene.start.pass &&
    offered(scene.game, scene.after).includes(scene.firstCard),
};

export const KINDS_OF_SENTENCE = Object.keys(CLAIMS);

/** Each sentence of a cause, with its kind and whether it is true. `start` names only the cards that had been seen, and `deal` all of them. */
export function checkCause(game, { start, deal, move, better }, because) {
  const { position: after, events } = game.play(start, move).value;
  let position = deal;
  const steps = better.flatMap((each) => {
    const played = game.play(position, each).value;
    ({ position } = played);
    return played.events.filter(({ kind }) => kind === 'moved' || kind === 'went-up');
  });
  const scene = {
    game,
    start,
    after,
    move,
    own: events[0],
    steps,
    firstCard: new RegExp(CARD).exec(because)[1],
  };
  return because
    .slice(0, -1)
    .split('. ')
    .map((sentence) => {
      const kind = KINDS_OF_SENTENCE.find((pattern) => new RegExp(`^${pattern}$`).test(sentence));
      return {
        sentence,
        kind,
        isTrue: kind !== undefined && CLAIMS[kind](scene, ...new RegExp(`^${kind}$`).exec(sentence).slice(1)),
      };
    });
}
