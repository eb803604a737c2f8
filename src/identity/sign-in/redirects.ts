import { applyDecorators, Header, Redirect, UseFilters } from '@nestjs/common';
import { ApiFoundResponse } from '@nestjs/swagger';
import { BackToSignInFilter } from './back-to-sign-in.filter.js';

export interface Redirection {
  url: string;
}

/** For a route that a browser visits on its way to being signed in. Its handler returns a `Redirection`. */
export const Redirects = (description: string) =>
  applyDecorators(
    Redirect(),
    UseFilters(BackToSignInFilter),
    Header('cache-control', 'no-store'),
    Header('referrer-policy', 'no-referrer'),
    ApiFoundResponse({ description, headers: { Location: { schema: { type: 'string' } } } }),
  );
