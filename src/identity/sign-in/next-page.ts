import { unescape } from 'node:querystring';

export const HOME_PAGE = '/';

const MAX_LENGTH = 2000;

/** These lead off to a provider, or would swap the new session for one of whoever wrote the link. */
const ANOTHER_SIGN_IN = /^\/(api\/auth\/(?!session$|providers$)|sign-in\/confirm)/i;

/** The page of this site that `next` names, as a path that is safe in a Location header. Anything else gives home. */
export function nextPage(next: string | undefined, publicUrl: string): string {
  const { origin } = new URL(publicUrl);
  if (next === undefined || !URL.canParse(next, origin)) return HOME_PAGE;
  const url = new URL(next, origin);
  const page = url.pathname + url.search + url.hash;
  // "/.//host" resolves to the path "//host", which a browser would in turn read as a host.
  const isOurs = url.origin === origin && /^\/(?!\/)/.test(page);
  const signsInAgain = ANOTHER_SIGN_IN.test(unescape(url.pathname));
  return isOurs && !signsInAgain && page.length <= MAX_LENGTH ? page : HOME_PAGE;
}
