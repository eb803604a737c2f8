export const HOME_PAGE = '/';

const MAX_LENGTH = 2000;

/** The page of this site that `next` names, as a path that is safe in a Location header. Anything else gives home. */
export function nextPage(next: string | undefined, publicUrl: string): string {
  const { origin } = new URL(publicUrl);
  if (next === undefined || !URL.canParse(next, origin)) return HOME_PAGE;
  const url = new URL(next, origin);
  const page = url.pathname + url.search + url.hash;
  // "/.//host" resolves to the path "//host", which a browser would in turn read as a host.
  const isOurs = url.origin === origin && /^\/(?!\/)/.test(page);
  return isOurs && page.length <= MAX_LENGTH ? page : HOME_PAGE;
}
