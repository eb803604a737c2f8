import { Injectable } from '@nestjs/common';
import { z } from 'zod';
import { commaList, integerBetween, numberBetween, setting } from '../../platform/config/setting.js';

export const TURN_SECONDS = { min: 0.01, max: 3600 };

const subnet = z.union([z.cidrv4(), z.cidrv6()]);
const subnets = commaList.refine((list) => list.every((item) => subnet.safeParse(item).success), {
  error: 'must be subnets separated by commas, such as 127.0.0.0/8,::1/128',
});

@Injectable()
export class QualifierSettings {
  /** How long an agent has for each turn. Fractions are allowed. */
  readonly turnSeconds = setting(
    'QUALIFIER_TURN_SECONDS',
    numberBetween(TURN_SECONDS.min, TURN_SECONDS.max).default(30),
  );

  /** How long a lobby waits for agents before the house takes its empty seats. Fractions are allowed. */
  readonly lobbySeconds = setting('QUALIFIER_LOBBY_SECONDS', numberBetween(0, 3600).default(10));

  /** With this many matches in the lobby or running, the door answers 503 rather than open another. */
  readonly maxLiveMatches = setting(
    'QUALIFIER_MAX_LIVE_MATCHES',
    integerBetween(1, 1_000_000).default(10_000),
  );

  /** Private subnets that webhooks may reach, separated by commas. Without any, only public addresses. */
  readonly webhookAllowedCidrs = setting('WEBHOOK_ALLOWED_CIDRS', subnets.default([]));
}
