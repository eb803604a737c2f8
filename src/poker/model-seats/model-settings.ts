import { Injectable } from '@nestjs/common';
import { anyText, integerBetween, oneOf, setting, urlWithScheme } from '../../platform/config/setting.js';
import { SetupError } from '../../platform/config/setup-error.js';
import { apiKeyText, type ModelProfile, profileFields, PROVIDERS } from './model-profile.js';
import { readProfiles } from './profiles-file.js';

const DEFAULT_NAME = 'default';

@Injectable()
export class ModelSettings {
  /** The default model's protocol. `openai-compatible` covers local servers too. */
  private readonly provider = setting('LLM_PROVIDER', oneOf(...PROVIDERS).optional());
  /** Where the provider's API starts, such as http://localhost:11434/v1. Optional for `anthropic`. */
  private readonly baseUrl = setting('LLM_BASE_URL', urlWithScheme('http', 'https').optional());
  /** The provider's key. A local server may need none. */
  private readonly apiKey = setting('LLM_API_KEY', apiKeyText.optional());
  /** The provider's name for the default model. */
  private readonly model = setting('LLM_MODEL', anyText.optional());
  /** A JSON file of further named models, with their settings and prices. */
  private readonly profilesPath = setting('LLM_PROFILES', anyText.optional());
  /** Model calls in a UTC day, over all callers, models and workers. It holds under RATE_LIMITS=off too. */
  readonly dailyCalls = setting('LLM_DAILY_CALLS', integerBetween(0, 1_000_000_000).default(5000));

  private readonly profiles = this.allProfiles();
  readonly names = this.profiles.map(({ name }) => name);

  /** With no name, the first: the model of the LLM_* settings if there is one. */
  profile(name?: string): ModelProfile | undefined {
    return name === undefined ? this.profiles[0] : this.profiles.find((profile) => profile.name === name);
  }

  private allProfiles(): ModelProfile[] {
    const own = this.profileOfSettings();
    const listed = this.profilesPath === undefined ? [] : readProfiles(this.profilesPath);
    if (own && listed.some(({ name }) => name === DEFAULT_NAME)) {
      throw new SetupError(`LLM_PROVIDER and the LLM_PROFILES file both define the model "${DEFAULT_NAME}".`);
    }
    return own ? [own, ...listed] : listed;
  }

  private profileOfSettings(): ModelProfile | undefined {
    const { provider, baseUrl, apiKey, model } = this;
    const missing = (name: string, other: string) =>
      new SetupError(`The setting ${name} is needed with ${other}.`);
    if (provider === undefined) {
      if (baseUrl ?? model) throw missing('LLM_PROVIDER', model ? 'LLM_MODEL' : 'LLM_BASE_URL');
      return undefined;
    }
    const chosen = `LLM_PROVIDER=${provider}`;
    if (model === undefined) throw missing('LLM_MODEL', chosen);
    if (provider === 'anthropic' && apiKey === undefined) throw missing('LLM_API_KEY', chosen);
    if (provider !== 'anthropic' && baseUrl === undefined) throw missing('LLM_BASE_URL', chosen);
    return { ...profileFields.parse({ provider, baseUrl, model }), name: DEFAULT_NAME, apiKey };
  }
}
