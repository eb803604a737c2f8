export type SignInFailure =
  | 'LINK_INVALID'
  | 'STATE_INVALID'
  | 'ACCESS_DENIED'
  | 'PROVIDER_FAILED'
  | 'PROVIDER_NOT_CONFIGURED'
  | 'TOO_MANY_SIGN_INS'
  | 'ARENA_FAILED';

/** A person in a browser is sent back to the sign-in page, which puts the failure in words. */
export const failurePage = (error: SignInFailure, next: string) =>
  `/sign-in?${new URLSearchParams({ error, next }).toString()}`;

/** Mail scanners open links and run their scripts, so a mailed link leads to a page that waits for a click. */
export const confirmationPage = (link: { email: string; token: string; next: string }) =>
  `/sign-in/confirm?${new URLSearchParams(link).toString()}`;
