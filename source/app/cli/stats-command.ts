import type { GameKind } from '../../engine/game.js';
import { describeStats, tally } from '../../session/stats.js';
import type { Output, Platform } from '../platform.js';
import { NO_HOME, openArchive } from '../storage/archive.js';
import type { Arguments } from './arguments.js';

export async function runStats(
  args: Arguments,
  games: readonly GameKind[],
  platform: Platform,
  out: Output,
  errors: Output,
): Promise<void> {
  const archive = openArchive(platform, games);
  const stats = archive?.readStats() ?? tally([], games);
  for (const warning of archive?.takeWarnings() ?? [NO_HOME]) await errors.write(`${warning}\n`);
  await out.write(`${args.flags.json ? JSON.stringify(stats) : describeStats(stats).join('\n')}\n`);
}
