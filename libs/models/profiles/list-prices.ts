import { createRequire } from 'node:module';
import type * as PriceTable from '@pydantic/genai-prices';
import type { ProfileFields, Provider } from './profile.js';

/**
 * A provider's list prices for a model, from the table that comes in the package. Nothing is fetched. Undefined unless
 * one set of prices holds for every call.
 */
export function listPricesOf(provider: Provider, model: string): ProfileFields['usdPerMillionTokens'] {
  // OpenRouter's price depends on who serves each call, and its response says what it charged.
  if (provider === 'openrouter') return undefined;
  // The table is large, so it is loaded only when it is needed.
  const { calcPrice } = createRequire(import.meta.url)('@pydantic/genai-prices') as typeof PriceTable;
  const found = calcPrice({}, model, { providerId: provider });
  if (!found) return undefined;
  const { prices } = found.model;
  if (Array.isArray(prices) && prices.some(({ constraint }) => constraint?.type === 'time_of_date'))
    return undefined;
  const {
    input_mtok: input,
    output_mtok: output,
    cache_read_mtok: cachedInput,
    cache_write_mtok: cacheWrite,
  } = found.model_price;
  if (typeof input !== 'number' || typeof output !== 'number') return undefined;
  if (typeof cachedInput === 'object' || typeof cacheWrite === 'object') return undefined;
  return { input, output, cachedInput, cacheWrite };
}
