import { ApiField, Field, OptionalField } from '../../platform/http/field.js';
import { boolean, choice, integer, text } from '../../platform/http/shapes.js';
import { emailAddress } from '../people/email-address.js';

export class SignInProviders {
  @ApiField(boolean()) google!: boolean;
  @ApiField(boolean()) github!: boolean;
  @ApiField(boolean()) email!: boolean;
}

export class NextPageChoice {
  @OptionalField(text(), {
    description: 'The page to end on. Anything but a page of this site counts as the home page.',
    example: '/me',
  })
  next?: string;
}

export class MagicLinkRequest extends NextPageChoice {
  @Field(emailAddress(), { example: 'ada@example.org' }) email!: string;
}

export class MagicLinkSent {
  @ApiField(choice([true])) ok!: true;
  @ApiField(integer()) expiresInSeconds!: number;
}

export class MagicLinkQuery extends MagicLinkRequest {
  @Field(text(), { description: 'From the mailed link.' }) token!: string;
}

export class OAuthCallbackQuery {
  @OptionalField(text()) code?: string;
  @OptionalField(text()) state?: string;
  @OptionalField(text()) error?: string;
}
