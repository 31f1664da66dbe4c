import { Card } from '../../cards/card.js';

/* Builds that go down in alternating colours, as many games have them. */

/** Why a card cannot lie on another; nothing if it can. */
export function faultOfBuild(card: Card, parent: Card): string | undefined {
  if (card.rank !== parent.rank - 1) return 'a build goes down one rank at a time';
  return card.colour === parent.colour ? `both are ${card.colour}` : undefined;
}

export const mayBuild = (card: Card, parent: Card): boolean => faultOfBuild(card, parent) === undefined;
