import { createWriteStream, existsSync, mkdirSync, readdirSync, renameSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { isDeepStrictEqual } from 'node:util';
import { SetupError } from '../../platform/config/setup-error.js';
import { readJsonFile } from '../../platform/config/text-file.js';
import { lockDirectory } from '../../platform/private-database/directory-lock.js';

const RUN_FILE = 'run.json';
const OWN_FILES =
  /^(results\.json|standings\.csv|observations\.csv|(transcripts|episodes)\.jsonl|report\.html)$/;

/** A stored format: what a folder was started with. `remote` is set if an arena plays it. */
export interface RunFile<Plan> {
  readonly formatVersion: 1;
  readonly kind: 'evaluation' | 'tournament';
  readonly plan: Plan;
  readonly remote?: { readonly url: string; readonly idempotencyKey: string; readonly id?: string };
}

/** The folder of `--out`. */
export class OutFolder<Plan> {
  /** What an earlier run left, if one did. */
  readonly earlier: RunFile<Plan> | undefined;

  /** It changes nothing yet, so that a refused or dry run leaves no trace. */
  constructor(
    readonly path: string,
    private readonly kind: RunFile<Plan>['kind'],
  ) {
    const file = join(path, RUN_FILE);
    this.earlier = existsSync(file) ? ((readJsonFile(file) ?? {}) as RunFile<Plan>) : undefined;
    if (this.earlier && (this.earlier.kind !== kind || (this.earlier.formatVersion as number) !== 1)) {
      throw new SetupError(
        `${path} holds something other than ${kind === 'evaluation' ? 'an' : 'a'} ${kind} of this version. Choose another --out.`,
      );
    }
  }

  /** Each difference has the setting's name, its value in the folder, and the value asked for now. */
  requireSame(differences: readonly (readonly [what: string, was: unknown, is: unknown])[]): void {
    const found = differences.filter(([, was, is]) => !isDeepStrictEqual(asStored(was), asStored(is)));
    if (found.length === 0) return;
    const lines = found.map(
      ([what, was, is]) => `  ${what} was ${JSON.stringify(was)}, and is now ${JSON.stringify(is)}`,
    );
    throw new SetupError(
      `${this.path} holds a run with other settings. Use those, or another --out.\n${lines.join('\n')}`,
    );
  }

  /** Claims the folder until this process ends. */
  async open(): Promise<void> {
    try {
      mkdirSync(this.path, { recursive: true });
    } catch (error) {
      throw new SetupError(`Cannot use ${this.path} for --out: ${(error as Error).message}`);
    }
    const inTheWay = this.earlier ? undefined : readdirSync(this.path).find((name) => OWN_FILES.test(name));
    if (inTheWay)
      throw new SetupError(
        `${this.path} already has a ${inTheWay} that no run left there. Choose another --out.`,
      );
    process.once('exit', await lockDirectory(this.path, `Another run is using ${this.path}.`));
  }

  savePlan(plan: Plan, remote?: RunFile<Plan>['remote']): Promise<void> {
    return this.writeJson(RUN_FILE, {
      formatVersion: 1,
      kind: this.kind,
      plan,
      remote,
    } satisfies RunFile<Plan>);
  }

  /** Call this if the run never began, so that the next run may use other settings. */
  forgetPlan(): void {
    this.remove([RUN_FILE]);
  }

  remove(names: readonly string[]): void {
    for (const name of names) rmSync(join(this.path, name), { force: true });
  }

  writeJson(name: string, value: unknown): Promise<void> {
    return this.write(name, [`${JSON.stringify(value, null, 2)}\n`]);
  }

  /** The file is never seen half written. */
  async write(name: string, content: Iterable<string> | AsyncIterable<string | Uint8Array>): Promise<void> {
    const partial = join(this.path, `.${name}.partial`);
    await pipeline(content, createWriteStream(partial));
    renameSync(partial, join(this.path, name));
  }
}

const asStored = (value: unknown): unknown => JSON.parse(JSON.stringify(value ?? null));
