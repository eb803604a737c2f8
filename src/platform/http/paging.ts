import { OptionalField } from './field.js';
import { integer } from './shapes.js';

export class PageQuery {
  @OptionalField(integer({ min: 1, max: 200 }))
  limit: number = 50;

  @OptionalField(integer({ min: 0, max: 1_000_000 }))
  offset: number = 0;
}
