import type { GameKind } from '../../engine/game.js';
import { describeStats } from '../../session/stats.js';
import type { Output, Platform } from '../platform.js';
import { Archive } from '../storage/archive.js';
import type { Arguments } from './arguments.js';

export async function runStats(
  args: Arguments,
  games: readonly GameKind[],
  platform: Platform,
  out: Output,
  errors: Output,
): Promise<void> {
  const archive = new Archive(platform, games);
  const stats = archive.readStats();
  for (const warning of archive.takeWarnings()) await errors.write(`${warning}\n`);
  await out.write(`${args.flags.json ? JSON.stringify(stats) : describeStats(stats).join('\n')}\n`);
}
