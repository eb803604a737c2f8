import { Controller, Get } from '@nestjs/common';
import { ApiOkResponse, ApiOperation, ApiTags } from '@nestjs/swagger';
import { Public } from '../../platform/access/access-rule.js';
import { SignInSettings } from './sign-in-settings.js';
import { SignInProviders } from './sign-in.dto.js';

@ApiTags('Sign-in')
@Controller('api/auth')
export class ProvidersController {
  constructor(private readonly settings: SignInSettings) {}

  @Get('providers')
  @Public()
  @ApiOperation({ operationId: 'getSignInProviders', summary: 'The ways to sign in that this arena offers' })
  @ApiOkResponse({ type: SignInProviders, description: 'True for each provider that is configured.' })
  list(): SignInProviders {
    const { google, github, smtpUrl } = this.settings;
    return { google: google !== undefined, github: github !== undefined, email: smtpUrl !== undefined };
  }
}
