import type { Result } from '../../basics/result.js';
import type { Call } from '../../language/command.js';
import type { Unplayed } from '../../match/match.js';
import { gameTitle } from '../../match/names.js';
import { askFirst } from '../../session/results.js';
import type { Session } from '../../session/session.js';
import { begin } from '../deals/begin.js';
import { namedDeal } from '../deals/deal-names.js';
import type { Dealing } from '../deals/dealing.js';
import { DealFile } from './deal-file.js';

/** Asks whether to play a deal that was pasted. No line says this, so it is a call without a command. */
export const offerDeal = (dealt: Unplayed): Call<Dealing> => ({
  name: 'paste',
  argument: dealt,
  run: (session) => ({
    session,
    effect: (asking, { dealer }) =>
      askFirst(asking, `Play the pasted deal of ${gameTitle(dealt.game)} as a new game?`, (agreed) =>
        begin(agreed, dealer.open(dealt)),
      ),
  }),
});

/** The deal that a pasted text holds, or its fault. Nothing for other text, such as commands. */
export function pastedDeal(text: string, session: Session): Result<Unplayed> | undefined {
  const word = text.trim();
  const named = /^(?:\S*[a-z]\S*|#?\d{20,68})$/i.test(word)
    ? namedDeal(word, session, session.match.game.kind)
    : undefined;
  const file = new DealFile(text, session);
  const picked = file.pick();
  if (named?.ok && !picked.ok) return named;
  return picked.ok || file.isPlainlyADeal ? picked : undefined;
}
