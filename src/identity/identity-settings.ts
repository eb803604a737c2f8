import { Injectable } from '@nestjs/common';
import { anyText, oneOf, setting } from '../platform/config/setting.js';

@Injectable()
export class IdentitySettings {
  readonly registrationIsOpen = setting('REGISTRATION', oneOf('open', 'closed').default('open')) === 'open';
  readonly adminToken = setting(
    'ADMIN_TOKEN',
    anyText.regex(/^[\x21-\x7E]+$/, { error: 'must be visible ASCII characters, with no spaces' }).optional(),
  );
}
