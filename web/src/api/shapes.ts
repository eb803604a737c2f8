import type { components } from '../../../libs/client/api.generated';

export type Schemas = components['schemas'];

export type FloorFrame = Schemas['QualifierFrame'];

export type { Frame as PokerFrame } from '../../../libs/holdem/history/frames';
