import { ok, type Result } from '../../basics/result.js';
import type { Call } from '../../language/command.js';
import type { Offer } from '../../match/match.js';
import { gameTitle } from '../../match/names.js';
import { askFirst } from '../../session/results.js';
import type { Session } from '../../session/session.js';
import { beginWithNotes } from '../deals/begin.js';
import { namedDeal } from '../deals/deal-names.js';
import type { Dealing } from '../deals/dealing.js';
import { DealFile } from './deal-file.js';

/** Asks whether to play a deal that was pasted. No line says this, so it is a call without a command. */
export const offerDeal = (offer: Offer): Call<Dealing> => ({
  name: 'paste',
  argument: offer,
  run: (session) => ({
    session,
    effect: (asking, { dealer }) =>
      askFirst(asking, `Play the pasted deal of ${gameTitle(offer.setup.game)} as a new game?`, (agreed) =>
        beginWithNotes(agreed, dealer.open(offer)),
      ),
  }),
});

/** The deal that a pasted text holds, or its fault. Nothing for other text, such as commands. */
export function pastedDeal(text: string, session: Session): Result<Offer> | undefined {
  const word = text.trim();
  const named = /^(?:\S*[a-z]\S*|#?\d{20,68})$/i.test(word)
    ? namedDeal(word, session, session.match.game.kind)
    : undefined;
  const file = new DealFile(text, session);
  const picked = file.pick();
  if (named?.ok && !picked.ok) return ok({ setup: named.value });
  return picked.ok || file.isPlainlyADeal ? picked : undefined;
}
