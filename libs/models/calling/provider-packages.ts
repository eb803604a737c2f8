import type { LanguageModel } from 'ai';
import type { ModelProfile } from '../profiles/profile.js';
import type { Dialect } from './dialect.js';

export type PackageModel = Extract<LanguageModel, { specificationVersion: 'v3' }>;
export type Generated = Awaited<ReturnType<PackageModel['doGenerate']>>;

/**
 * The packages are large, so each is loaded when it is first needed. All get the address and the key outright, and so
 * never read the process's environment.
 */
export async function packageModelOf(
  { provider, model, baseUrl, apiKey }: ModelProfile,
  { usesChat }: Dialect,
  fetch: typeof globalThis.fetch,
): Promise<PackageModel> {
  const options = { baseURL: baseUrl.replace(/\/$/, ''), apiKey, fetch };
  // Anthropic's and Google's own clients take an address without the API version, so users may give one in that form.
  const withVersion = (version: string) => ({
    ...options,
    baseURL: /\/v1\w*$/.test(options.baseURL) ? options.baseURL : `${options.baseURL}/${version}`,
  });
  switch (provider) {
    case 'openai': {
      const openai = (await import('@ai-sdk/openai')).createOpenAI(options);
      return usesChat ? openai.chat(model) : openai.responses(model);
    }
    case 'anthropic':
      return (await import('@ai-sdk/anthropic')).createAnthropic(withVersion('v1'))(model);
    case 'google':
      return (await import('@ai-sdk/google')).createGoogleGenerativeAI(withVersion('v1beta'))(model);
    case 'openrouter': {
      const { createOpenRouter } = await import('@openrouter/ai-sdk-provider');
      return createOpenRouter(options).chat(model, { usage: { include: true } });
    }
    case 'openai-compatible': {
      const { createOpenAICompatible } = await import('@ai-sdk/openai-compatible');
      return createOpenAICompatible({ ...options, name: provider, supportsStructuredOutputs: true })(model);
    }
  }
}
