import { Module } from '@nestjs/common';
import { TypeOrmModule } from '@nestjs/typeorm';
import { declareUrls } from '../platform/http/module-urls.js';
import { OpenApiDocument } from '../platform/openapi/openapi-document.js';
import { ADMIN_TOKEN_SCHEME, AdminRule } from './access/admin-access.js';
import { AGENT_KEY_SCHEME, AgentRule, OptionalAgentRule } from './access/agent-access.js';
import { KeyHolders } from './access/key-holders.js';
import { OptionalPersonRule, PersonRule, SESSION_SCHEME } from './access/person-access.js';
import { AgentDirectory } from './agents/agent-directory.js';
import { AgentKey } from './agents/agent-key.entity.js';
import { AgentStanding } from './agents/agent-standing.js';
import { Agent } from './agents/agent.entity.js';
import { AgentsController } from './agents/agents.controller.js';
import { FindAgents } from './agents/find-agents.js';
import { RegisterAgent } from './agents/register-agent.js';
import { RenameAgent } from './agents/rename-agent.js';
import { IdentitySettings } from './identity-settings.js';
import { AgentKeys } from './keys/agent-keys.js';
import { LinkedAccount } from './people/linked-account.entity.js';
import { StoredPerson } from './people/stored-person.entity.js';
import { BrowserSession } from './sessions/browser-session.entity.js';
import { BrowserSessions, SESSION_COOKIE } from './sessions/browser-sessions.js';
import { Cookies } from './sessions/cookies.js';
import { MagicLink } from './sign-in/email/magic-link.entity.js';
import { OAuthAttempt } from './sign-in/oauth/oauth-attempt.entity.js';

declareUrls({ pages: ['/agents'] });

@Module({
  imports: [
    TypeOrmModule.forFeature([
      Agent,
      AgentKey,
      StoredPerson,
      LinkedAccount,
      BrowserSession,
      MagicLink,
      OAuthAttempt,
    ]),
  ],
  providers: [IdentitySettings, AgentDirectory],
  exports: [TypeOrmModule, IdentitySettings, AgentDirectory],
})
export class IdentityModule {}

@Module({
  imports: [IdentityModule],
  controllers: [AgentsController],
  providers: [
    KeyHolders,
    AgentRule,
    OptionalAgentRule,
    PersonRule,
    OptionalPersonRule,
    AdminRule,
    Cookies,
    BrowserSessions,
    RegisterAgent,
    RenameAgent,
    AgentKeys,
    AgentStanding,
    FindAgents,
  ],
  exports: [
    AgentRule,
    OptionalAgentRule,
    OptionalPersonRule,
    AdminRule,
    KeyHolders,
    Cookies,
    BrowserSessions,
    RegisterAgent,
    AgentKeys,
    AgentStanding,
    FindAgents,
  ],
})
export class IdentityApiModule {
  constructor(openApi: OpenApiDocument, cookies: Cookies) {
    openApi.amend(({ components }) => {
      const bearer = { type: 'http', scheme: 'bearer' } as const;
      components!.securitySchemes = {
        ...components!.securitySchemes,
        [AGENT_KEY_SCHEME]: { ...bearer, description: 'An API key from POST /api/agents: forge_agent_...' },
        [ADMIN_TOKEN_SCHEME]: { ...bearer, description: 'The ADMIN_TOKEN setting.' },
        [SESSION_SCHEME]: {
          type: 'apiKey',
          in: 'cookie',
          name: cookies.nameOf(SESSION_COOKIE),
          description: 'Nothing to enter here: [sign in](/sign-in?next=/console), and the browser sends it.',
        },
      };
    });
  }
}
