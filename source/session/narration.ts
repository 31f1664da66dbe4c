import { listed } from '../basics/text.js';
import { cardsThatTravelled, type GameEvent } from '../engine/events.js';

/** What autoplay added to a move; nothing if it added nothing. */
export function autoplayNote(events: readonly GameEvent[]): string[] {
  const cards = cardsThatTravelled(events, 'went-up').map(String);
  return cards.length > 0 ? [`Autoplay: ${listed(cards, 'and')}.`] : [];
}
