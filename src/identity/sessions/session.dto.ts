import { Field, OptionalField } from '../../platform/http/field.js';
import { boolean, choice, nullable, object, text, uuid } from '../../platform/http/shapes.js';

export class SignedInUser {
  @Field(uuid()) id!: string;
  @Field(nullable(text())) name!: string | null;

  @Field(nullable(text()), { description: 'Null when the provider vouched for no address.' })
  email!: string | null;

  @Field(boolean()) isAdmin!: boolean;
}

export class CurrentUser {
  @Field(nullable(object(() => SignedInUser))) user!: SignedInUser | null;
}

export class SignOutQuery {
  @OptionalField(boolean(), { description: "Also end the person's sessions in all other browsers." })
  everywhere: boolean = false;
}

export class SignedOut {
  @Field(choice([true])) ok!: true;
}
