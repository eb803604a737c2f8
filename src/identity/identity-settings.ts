import { Injectable } from '@nestjs/common';
import { commaList, oneOf, setting, token } from '../platform/config/setting.js';
import { plainEmail } from './people/email-address.js';

const emailList = commaList.refine((list) => list.every((item) => plainEmail(item)), {
  error: 'must be email addresses separated by commas',
});

@Injectable()
export class IdentitySettings {
  /** `closed` leaves an admin's enrolment as the only way to a new agent. */
  readonly registrationIsOpen = setting('REGISTRATION', oneOf('open', 'closed').default('open')) === 'open';

  /** `owned` rates only the agents that a signed-in person owns or an admin enrolled. */
  readonly ladderEntry = setting('LADDER_ENTRY', oneOf('open', 'owned').default('open'));

  /** The bearer token of the admin routes. */
  readonly adminToken = setting('ADMIN_TOKEN', token.optional());

  /** People who are admins once they have signed in with one of these addresses. */
  readonly adminEmails = new Set(
    setting('ADMIN_EMAILS', emailList.default([])).map((item) => plainEmail(item)!),
  );
}
