import { z } from 'zod';
import { listPricesOf } from './list-prices.js';
import {
  isLocalServer,
  type ModelProfile,
  ProfileError,
  type ProfileFields,
  profileFields,
  type Provider,
  PROVIDERS,
} from './profile.js';
import { addressIn, defaultModelSettings, type Environment, HOSTED_PROVIDERS, keyIn } from './settings.js';

const DEFAULT_NAME = 'default';
const HOSTED_CALLS_AT_ONCE = 16;

export interface ProfilesFile {
  readonly path: string;
  readonly json: unknown;
}

const fileSchema = z.strictObject({
  profiles: z.record(z.string().regex(/^[a-z][\w.:-]{0,63}$/i), profileFields, {
    error: ({ code }) =>
      code === 'invalid_key'
        ? 'a name is a letter and then up to 63 letters, digits or any of _ . : -'
        : undefined,
  }),
});

/**
 * The models that an operator has named: LLM_MODEL as `default`, and then the file's in their order. A provider's key
 * alone offers none, so a server may let strangers use these and no others.
 */
export function offeredProfiles(env: Environment, file?: ProfilesFile): ModelProfile[] {
  const { model, provider, baseUrl } = defaultModelSettings(env);
  const listed = file ? profilesIn(file, env) : [];
  if (model === undefined) {
    if (!provider && !baseUrl) return listed;
    throw new ProfileError(
      `The setting LLM_MODEL is needed with ${provider ? 'LLM_PROVIDER' : 'LLM_BASE_URL'}.`,
    );
  }
  if (listed.some(({ name }) => name === DEFAULT_NAME)) {
    throw new ProfileError(`LLM_MODEL and the LLM_PROFILES file both define the model "${DEFAULT_NAME}".`);
  }
  return [{ ...profileOfModel(model, env), name: DEFAULT_NAME }, ...listed];
}

/**
 * Any model by its name, such as `gpt-5` or `openrouter:qwen/qwen3-32b`. It spends whichever key the environment has,
 * so the name must come from the owner of that environment.
 */
export function profileOfModel(name: string, env: Environment): ModelProfile {
  const { model: defaultModel, apiKey, ...own } = defaultModelSettings(env);
  const stated =
    own.provider ?? prefixOf(defaultModel ?? '') ?? (own.baseUrl ? 'openai-compatible' : undefined);
  const defaultProvider = stated ?? prefixOf(defaultModel ?? name) ?? providerKnownFor(defaultModel ?? name);
  const provider = prefixOf(name) ?? stated ?? providerKnownFor(name) ?? defaultProvider;
  // The default model's key and address must not go with another provider's model.
  const isDefault = provider === defaultProvider;
  const fields = profileFields.parse({ ...(isDefault && own), provider, model: name });
  const SETTINGS = { provider: 'LLM_PROVIDER', baseUrl: 'LLM_BASE_URL', apiKeyEnv: 'LLM_API_KEY' };
  const missing: Missing = (field, why) =>
    new ProfileError(`The setting ${SETTINGS[field]} is needed ${why}.`);
  return completed(name, fields, isDefault ? apiKey : undefined, env, missing);
}

type Missing = (field: 'provider' | 'baseUrl' | 'apiKeyEnv', why: string) => ProfileError;

function profilesIn({ path, json }: ProfilesFile, env: Environment): ModelProfile[] {
  const wrong = (place: string, message: string) =>
    new ProfileError(`The LLM_PROFILES file ${path} is wrong at ${place || 'its top'}: ${message}.`);
  const parsed = fileSchema.safeParse(json);
  if (!parsed.success) throw wrong(parsed.error.issues[0]!.path.join('.'), parsed.error.issues[0]!.message);
  return Object.entries(parsed.data.profiles).map(([name, { apiKeyEnv, ...fields }]) => {
    const apiKey = apiKeyEnv && keyIn(env, apiKeyEnv);
    if (apiKeyEnv && !apiKey) throw new ProfileError(`The setting ${apiKeyEnv} must be set.`);
    return completed(name, fields, apiKey, env, (field, why) =>
      wrong(`profiles.${name}.${field}`, `is needed ${why}`),
    );
  });
}

function completed(
  name: string,
  fields: ProfileFields,
  ownKey: string | undefined,
  env: Environment,
  missing: Missing,
): ModelProfile {
  const prefix = prefixOf(fields.model);
  const provider =
    fields.provider ?? prefix ?? (fields.baseUrl ? 'openai-compatible' : providerKnownFor(fields.model));
  if (!provider) throw missing('provider', "where a model's name does not tell who serves it");

  const hosted = HOSTED_PROVIDERS[provider];
  const baseUrl = fields.baseUrl ?? (hosted && (addressIn(env, hosted.addressVariable) ?? hosted.baseUrl));
  if (!baseUrl) throw missing('baseUrl', `for the ${provider} provider`);
  const apiKey = ownKey ?? hosted?.keyVariables.map((variable) => keyIn(env, variable)).find(Boolean);
  if (hosted && !apiKey) {
    throw missing(
      'apiKeyEnv',
      `for the ${provider} provider, unless ${hosted.keyVariables.join(' or ')} is set`,
    );
  }
  const model = prefix === provider ? fields.model.slice(provider.length + 1) : fields.model;
  const callsAtOnce = fields.callsAtOnce ?? (isLocalServer(baseUrl) ? 1 : HOSTED_CALLS_AT_ONCE);
  // A gateway has prices of its own, and `extraBody` may ask for a dearer or cheaper service.
  const isListed = baseUrl.replace(/\/$/, '') === hosted?.baseUrl && !fields.extraBody;
  const usdPerMillionTokens =
    fields.usdPerMillionTokens ?? (isListed ? listPricesOf(provider, model) : undefined);
  return { ...fields, name, provider, model, baseUrl, apiKey, callsAtOnce, usdPerMillionTokens };
}

const prefixOf = (model: string) => PROVIDERS.find((provider) => model.startsWith(`${provider}:`));

const providerKnownFor = (model: string) =>
  (Object.keys(HOSTED_PROVIDERS) as Provider[]).find((provider) =>
    HOSTED_PROVIDERS[provider]!.names.test(model),
  );
