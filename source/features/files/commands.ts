import { toType } from '../../basics/phrases.js';
import { mapResult, type Result } from '../../basics/result.js';
import type { GameKind } from '../../engine/game.js';
import { FILE } from '../../language/arguments.js';
import { command } from '../../language/command.js';
import { allShelves } from '../../match/shelves.js';
import { exporterFor } from '../../notation/files/export.js';
import type { Platform } from '../../services/platform.js';
import { told, unlessRefused, withServices } from '../../session/results.js';
import type { CommandResult, Session } from '../../session/session.js';
import { withoutPractice } from '../../session/trail.js';
import type { Archive } from '../archive/archive.js';
import { begin } from '../deals/begin.js';
import { exportPosition, fileName, loadGame, saveGame } from './player-files.js';
import { loadSolution, playSolution } from './solutions.js';

type Filing = { readonly platform: Platform; readonly archive: Archive | undefined };

export const save = command({
  name: 'save',
  group: 'Games',
  summary: 'Save the game with its history',
  takes: FILE,
  run: withServices((session, path, { platform }: Filing) =>
    confirmed(session, saveGame(platform, path, session.match), `Saved the game to ${fileName(path)}.`),
  ),
});

export const load = command({
  name: 'load',
  synonyms: ['open'],
  group: 'Games',
  summary: "Open a saved game, a layout, another program's deal or a solution",
  takes: FILE,
  run: withServices((session, path, { platform, archive }: Filing) => {
    const solution = loadSolution(platform, path, session.match);
    if (solution) {
      return unlessRefused(session, solution, (moves) => playSolution(session, moves, fileName(path)));
    }
    return unlessRefused(session, loadGame(platform, path, session), (loaded) => {
      const match =
        archive?.records.asLoaded(loaded.match, allShelves(withoutPractice(session))) ?? loaded.match;
      return begin(session, { ...loaded, match }, `Loaded ${fileName(path)}.`);
    });
  }),
});

export const exportTo = command({
  name: 'export',
  group: 'Games',
  summary: 'Write the position as a layout, or for another program',
  details: [
    `${toType('export deal.json as json')} is for Solvitaire.`,
    'Klondike also has digits, for Klondike-Solver, and FreeCell has fc-solve.',
  ],
  takes: {
    usage: 'FILE [as FORMAT]',
    parse(typed): Result<{ path: string; format?: string }> {
      const { file, format } = splitFormat(typed.text, typed.session.games);
      return mapResult(FILE.parse({ ...typed, text: file }), (path) => ({ path, format }));
    },
  },
  run: withServices((session, { path, format }: { path: string; format?: string }, { platform }: Filing) =>
    confirmed(
      session,
      exportPosition(platform, path, session.match, format, session.games),
      `Exported the position to ${fileName(path)}.`,
    ),
  ),
});

const confirmed = (session: Session, written: Result<undefined>, text: string): CommandResult =>
  unlessRefused(session, written, () => told(session, text));

/** "as json" at the end is a format only if some game writes one of that name. Otherwise it is part of the file's. */
function splitFormat(text: string, games: readonly GameKind[]): { file: string; format?: string } {
  const [, file = '', word = ''] = /^(.*?)(?:^|\s+)as\s+([\w-]+)(?:\s+#.*)?$/is.exec(text) ?? [];
  const format = word.toLowerCase();
  return games.some((kind) => exporterFor(kind, format).ok) ? { file, format } : { file: text };
}
