import { ApiField, OptionalField } from '../../platform/http/field.js';
import { boolean, choice, nullable, object, text, uuid } from '../../platform/http/shapes.js';

export class SignedInUser {
  @ApiField(uuid()) id!: string;
  @ApiField(nullable(text())) name!: string | null;

  @ApiField(nullable(text()), { description: 'Null when the provider vouched for no address.' })
  email!: string | null;

  @ApiField(boolean()) isAdmin!: boolean;
}

export class CurrentUser {
  @ApiField(nullable(object(() => SignedInUser))) user!: SignedInUser | null;
}

export class SignOutQuery {
  @OptionalField(boolean(), { description: "Also end the person's sessions in all other browsers." })
  everywhere: boolean = false;
}

export class SignedOut {
  @ApiField(choice([true])) ok!: true;
}
