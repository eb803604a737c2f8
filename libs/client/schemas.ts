import type { components } from './api.generated.js';

export type Schemas = components['schemas'];
