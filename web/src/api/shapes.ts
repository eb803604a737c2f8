import type { components } from './schema';

export type Schemas = components['schemas'];

export type PokerFrame = Schemas['PokerFrame'];
export type FloorFrame = Schemas['QualifierFrame'];
