import { Module } from '@nestjs/common';
import { MESSAGE_AS_ERROR } from '../../platform/errors/error-bodies.js';
import { declareUrls } from '../../platform/http/module-urls.js';
import { IdentityApiModule, IdentityModule } from '../identity.module.js';
import { MyAgentsController } from '../ownership/my-agents.controller.js';
import { OwnedAgents } from '../ownership/owned-agents.js';
import { SessionController } from '../sessions/session.controller.js';
import { ClearExpiredSignInsChore } from '../sign-in/clear-expired.chore.js';
import { EmailSignInController } from '../sign-in/email/email-sign-in.controller.js';
import { LinkMailer } from '../sign-in/email/link-mailer.js';
import { MagicLinks } from '../sign-in/email/magic-links.js';
import { OAuthAttempts } from '../sign-in/oauth/oauth-attempts.js';
import { OAuthSignInController } from '../sign-in/oauth/oauth-sign-in.controller.js';
import { OAuthSignIn } from '../sign-in/oauth/oauth-sign-in.js';
import { ProvidersController } from '../sign-in/providers.controller.js';
import { SignInSettings } from '../sign-in/sign-in-settings.js';
import { People } from './people.js';

declareUrls({ api: ['/api/auth'], errorBody: MESSAGE_AS_ERROR, pages: ['/me', '/sign-in'] });

@Module({
  imports: [IdentityModule, IdentityApiModule],
  controllers: [
    ProvidersController,
    SessionController,
    EmailSignInController,
    OAuthSignInController,
    MyAgentsController,
  ],
  providers: [SignInSettings, People, LinkMailer, MagicLinks, OAuthAttempts, OAuthSignIn, OwnedAgents],
  exports: [People, OwnedAgents, LinkMailer],
})
export class PeopleApiModule {}

@Module({ providers: [ClearExpiredSignInsChore] })
export class PeopleWorkerModule {}
