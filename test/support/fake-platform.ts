import { doJob } from '../../source/app/jobs.js';
import { allowed, ok, refuse, unwrap } from '../../source/basics/result.js';
import { parseArguments } from '../../source/cli/arguments.js';
import { startPlay } from '../../source/cli/start-play.js';
import { ALL_GAMES } from './sessions.js';

const MS_PER_READING = 0.5;

/** Files in a Map, a clock that the test moves, and a solver "thread" that runs at once. */
export function fakePlatform(disk = new Map()) {
  let [ids, deals, stamp, readings] = [0, 0n, 0, 0];
  const platform = {
    disk,
    time: 0,
    day: new Date(2026, 0, 2),
    folders: { data: 'data', config: 'config' },
    cores: 2,
    files: {
      read: (path) => ok(disk.get(path)),
      readPart(path, start) {
        const text = (disk.get(path) ?? '').slice(start);
        return ok({ end: start + text.length, isLast: true, text: () => text });
      },
      lastLines: (path) => (disk.get(path) ?? '').split('\n').filter(Boolean).slice(-20),
      linesWith: (path, texts) =>
        (disk.get(path) ?? '').split('\n').filter((line) => texts.some((text) => line.includes(text))),
      withLock: (_, action) => action(),
      write: (path, text) => disk.set(path, text) && allowed,
      appendLine: (path, line) => disk.set(path, (disk.get(path) ?? '') + line) && allowed,
      setAside: () => refuse('not in this test.'),
      remove: (path) => (disk.delete(path), allowed),
    },
    clock: {
      // Work takes time: a search reads the clock once in a few hundred positions.
      now: () => platform.time + ++readings * MS_PER_READING,
      awake: () => platform.time,
      date: () => new Date(platform.day.getTime() + stamp++),
      wait: async () => undefined,
    },
    thread: {
      stop() {},
      run: async ({ name }, input) => ok(doJob(name, input, { games: ALL_GAMES, now: platform.clock.now })),
    },
    startSolver: () => platform.thread,
    solverBuild: () => 1,
    newId: () => `match-${++ids}`,
    randomDealNumber: () => ++deals,
  };
  return platform;
}

export async function openStore(flags, platform = fakePlatform(), stock = {}) {
  const args = unwrap(parseArguments(flags.split(' ').filter(Boolean), ALL_GAMES));
  return unwrap(await startPlay(args, platform, { isPiped: false, stock }));
}

/** A store with a listener, and `say`, which gives the text of the replies to some lines. */
export async function openGame(flags, platform = fakePlatform(), isAnimated = false) {
  const store = await openStore(flags, platform);
  const replies = [];
  store.listen({ isAnimated, reply: (reply) => replies.push(reply), change() {}, quit() {} });
  const say = async (...lines) => {
    for (const line of lines) {
      store.type(line);
      await store.settled();
    }
    return replies
      .splice(0)
      .flatMap((reply) => reply.text ?? reply.lines ?? [])
      .join('\n');
  };
  return { store, platform, say };
}

/** Which game is in play, and how far on: "klondike 5 +2". */
export const playing = ({ store: { session } }) =>
  `${session.match.game.kind.name} ${session.match.deal} +${session.match.history.line.size}`;
