import { z } from 'zod';
import { setting } from '../../platform/config/setting.js';
import { SetupError } from '../../platform/config/setup-error.js';
import { readJsonFile } from '../../platform/config/text-file.js';
import { apiKeyText, type ModelProfile, profileFields } from './model-profile.js';

const profile = profileFields
  .refine(({ provider, baseUrl }) => provider === 'anthropic' || baseUrl !== undefined, {
    path: ['baseUrl'],
    error: 'is needed for an openai-compatible provider',
  })
  .refine(({ provider, apiKeyEnv }) => provider !== 'anthropic' || apiKeyEnv !== undefined, {
    path: ['apiKeyEnv'],
    error: 'is needed for the anthropic provider',
  });

const profilesFile = z.strictObject({
  profiles: z.record(z.string().regex(/^[a-z][\w.:-]{0,63}$/i), profile, {
    error: ({ code }) =>
      code === 'invalid_key'
        ? 'a name is a letter and then up to 63 letters, digits or any of _ . : -'
        : undefined,
  }),
});

/** In the order of the file. */
export function readProfiles(path: string): ModelProfile[] {
  const parsed = profilesFile.safeParse(readJsonFile(path));
  if (!parsed.success) {
    const { path: field, message } = parsed.error.issues[0]!;
    throw new SetupError(
      `The LLM_PROFILES file ${path} is wrong at ${field.join('.') || 'its top'}: ${message}.`,
    );
  }
  return Object.entries(parsed.data.profiles).map(([name, { apiKeyEnv, ...fields }]) => ({
    ...fields,
    name,
    apiKey: apiKeyEnv && setting(apiKeyEnv, apiKeyText),
  }));
}
