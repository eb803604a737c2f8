import { Injectable } from '@nestjs/common';
import { type ModelProfile, offeredProfiles, ProfileError } from '#libs/models';
import { anyText, integerBetween, setting } from '../../platform/config/setting.js';
import { SetupError } from '../../platform/config/setup-error.js';
import { readJsonFile } from '../../platform/config/text-file.js';

/** The settings of the models themselves are read by `#libs/models`. */
@Injectable()
export class ModelSettings {
  /** A JSON file of further named models, with their settings and prices. */
  private readonly profilesPath = setting('LLM_PROFILES', anyText.optional());
  /** Model calls in a UTC day, over all callers, models and workers. It holds under RATE_LIMITS=off too. */
  readonly dailyCalls = setting('LLM_DAILY_CALLS', integerBetween(0, 1_000_000_000).default(5000));

  private readonly profiles = this.readProfiles();
  readonly names = this.profiles.map(({ name }) => name);

  /** With no name, the first: the model of LLM_MODEL if there is one. */
  profile(name?: string): ModelProfile | undefined {
    return name === undefined ? this.profiles[0] : this.profiles.find((profile) => profile.name === name);
  }

  private readProfiles(): ModelProfile[] {
    const path = this.profilesPath;
    try {
      return offeredProfiles(
        process.env,
        path === undefined ? undefined : { path, json: readJsonFile(path) },
      );
    } catch (error) {
      throw error instanceof ProfileError ? new SetupError(error.message) : error;
    }
  }
}
