import { type ModelProfile, offeredProfiles, ProfileError, profileOfModel } from '#libs/models';
import { isModel, mayCallModel, type PlayerSpec } from '#libs/players';
import { type AgentLimits, type Interpreter, NoPython, preparePython } from '#libs/sandbox';
import { loadEnvFile } from '../../platform/config/env-file.js';
import { anyText, setting } from '../../platform/config/setting.js';
import { SetupError } from '../../platform/config/setup-error.js';
import { readJsonFile } from '../../platform/config/text-file.js';

/** The lists are in the order of the run's players, which blocks refer to by index. */
export interface LocalPlayers {
  readonly names: readonly string[];
  readonly specs: readonly PlayerSpec[];
  readonly profiles: readonly (ModelProfile | undefined)[];
  readonly limits: AgentLimits;
  readonly python: Interpreter | null;
}

/** Throws a `SetupError` that says what to install. */
export async function pythonFor(
  specs: readonly PlayerSpec[],
  isTrusted = false,
): Promise<Interpreter | null> {
  if (!specs.some((spec) => 'files' in spec)) return null;
  loadEnvFile();
  return preparePython(setting('PYTHON', anyText.optional()), { isTrusted }).catch((error: unknown) => {
    if (!(error instanceof NoPython)) throw error;
    throw new SetupError(
      `${error.message}${isTrusted ? '' : '\nFor a file of your own, --trusted runs it without isolation.'}`,
    );
  });
}

/** Each player's model on this machine, if it has one. `callsAtOnce` overrides the profiles. Throws a `SetupError`. */
export function profilesOf(specs: readonly PlayerSpec[], callsAtOnce?: number): (ModelProfile | undefined)[] {
  if (!specs.some(mayCallModel)) return specs.map(() => undefined);
  loadEnvFile();
  const named = explained('', namedProfiles);
  return specs.map((spec) => {
    if (!mayCallModel(spec)) return undefined;
    const name = 'model' in spec ? spec.model : undefined;
    const known = name === undefined ? named[0] : named.find((profile) => profile.name === name);
    if (name === undefined && !known && isModel(spec)) {
      throw new SetupError(`${spec.preset!} needs a model. Write ${spec.preset!}@NAME, or set LLM_MODEL.`);
    }
    const listed =
      named.length > 0 ? `, and the profiles are: ${named.map((profile) => profile.name).join(', ')}` : '';
    const profile =
      known ??
      (name &&
        explained(`The model "${name}" is unknown here${listed}. `, () => profileOfModel(name, process.env)));
    return profile ? { ...profile, callsAtOnce: callsAtOnce ?? profile.callsAtOnce } : undefined;
  });
}

/** Here a provider needs no LLM_MODEL, since the command names the models. */
function namedProfiles(): ModelProfile[] {
  const path = process.env.LLM_PROFILES?.trim();
  const env = process.env.LLM_MODEL?.trim()
    ? process.env
    : { ...process.env, LLM_PROVIDER: '', LLM_BASE_URL: '' };
  return offeredProfiles(env, path ? { path, json: readJsonFile(path) } : undefined);
}

function explained<Result>(lead: string, resolve: () => Result): Result {
  try {
    return resolve();
  } catch (error) {
    throw error instanceof ProfileError ? new SetupError(lead + error.message) : error;
  }
}
