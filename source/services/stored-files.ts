import type { SizeLimit } from '../basics/limits.js';
import { groupedBy } from '../basics/lists.js';
import { allowed, type Result } from '../basics/result.js';
import { type BadLines, readEachLine } from '../basics/stored-lines.js';
import { counted, listed, printable } from '../basics/text.js';
import { isNewer, type Reading } from '../basics/versioned.js';
import type { Files } from './platform.js';

const baseName = (path: string): string => printable(path.replace(/.*[/\\]/s, ''));

type Attempt = () => Result<undefined>;

/** The care that every stored file gets: none is lost, and no trouble with one stops the game. */
export class StoredFiles {
  /** Files that must not be written over. */
  private readonly protectedPaths = new Set<string>();
  /** The files whose latest change failed. */
  private readonly failures = new Map<string, { what: string; reason: string; retry?: Attempt }>();
  private readonly toldOfLines = new Set<string>();
  private readonly warnings: string[] = [];

  /** `exclusively` runs an action under the lock that every copy of the program shares. */
  constructor(
    readonly files: Files,
    readonly exclusively: (action: () => void) => void,
  ) {}

  /** What the player has not been told yet. */
  takeWarnings(): string[] {
    return this.warnings.splice(0);
  }

  warn(text: string): void {
    this.warnings.push(text);
  }

  /** Nothing if the file is missing, damaged or from a newer version. */
  read<T>(path: string, limit: SizeLimit, parse: (text: string) => Reading<T>): T | undefined {
    if (this.protectedPaths.has(path)) return undefined;
    const text = this.files.read(path, limit);
    if (text.ok && text.value === undefined) return undefined;
    const reading = text.ok ? parse(text.value ?? '') : text;
    if (reading.ok) return reading.value;
    const moved = isNewer(reading) ? undefined : this.files.setAside(path);
    if (moved?.ok) {
      this.warn(`${baseName(path)} was set aside as ${printable(moved.value)}: ${reading.reason}`);
    } else {
      this.protectedPaths.add(path);
      this.warn(`${baseName(path)} is left alone, so nothing can be saved to it: ${reading.reason}`);
    }
    return undefined;
  }

  /** One bad line, as a full disk can leave, must not cost the others. A text with no good line is refused. */
  eachLine<T>(
    text: string,
    noun: string,
    read: (line: string) => Reading<T>,
    use: (value: T) => void,
  ): Reading<undefined> {
    let isAnyGood = false;
    const badLines = readEachLine(text, read, (value) => {
      isAnyGood = true;
      use(value);
    });
    if (badLines.cause && !isAnyGood) return badLines.cause;
    this.warnOfLines(noun, badLines);
    return allowed;
  }

  warnOfLines(noun: string, { count, cause }: BadLines): void {
    if (!cause) return;
    const warning = `${counted(count, noun)} could not be counted: ${cause.reason}`;
    if (!this.toldOfLines.has(warning)) this.warn(warning);
    this.toldOfLines.add(warning);
  }

  isProtected(path: string): boolean {
    return this.protectedPaths.has(path);
  }

  /**
   * Gives whether nothing is left to do. A failure is told once, and again only if saving has worked in
   * between. With `retry`, `tryAgain` calls that until it works or the file is changed anew.
   */
  change(path: string, what: string, attempt: Attempt, retry?: Attempt): boolean {
    const result = this.isProtected(path) ? allowed : attempt();
    if (result.ok) this.failures.delete(path);
    else {
      if (!this.failures.has(path)) this.warn(`Cannot save ${what}: ${result.reason}`);
      this.failures.set(path, { what, reason: result.reason, retry });
    }
    return result.ok;
  }

  keepTrying(path: string, what: string, attempt: Attempt): void {
    this.change(path, what, attempt, attempt);
  }

  get hasFailures(): boolean {
    return this.failures.size > 0;
  }

  tryAgain(): void {
    for (const [path, { what, retry }] of [...this.failures]) if (retry) this.keepTrying(path, what, retry);
  }

  /** A sentence for each cause. */
  describeFailures(): string[] {
    return [...groupedBy(this.failures.values(), ({ reason }) => reason)].map(([reason, failures]) => {
      const things = new Set(failures.map(({ what }) => what));
      return `Could not save ${listed([...things], 'or')}: ${reason}`;
    });
  }
}
