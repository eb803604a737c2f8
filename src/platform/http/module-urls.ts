import { type ErrorBody, NESTED_ERROR } from '../errors/error-bodies.js';

/** A path stands for itself and for all below it. */
interface ModuleUrls {
  /** What programs call. A mistake here is answered in JSON, even to a browser. */
  api?: string[];
  /** Single routes, as "GET /path", for a path that is shared with another contract. */
  routes?: string[];
  /** How failures at `api` and `routes` are written. */
  errorBody?: ErrorBody;
  /** The pages in web/src/routes.tsx. */
  pages?: string[];
}

const declared: ModuleUrls[] = [];

/** Each module declares its URLs beside its Nest module. */
export function declareUrls(urls: ModuleUrls): void {
  declared.push(urls);
}

const isBelow = (path: string, roots: string[] = []) =>
  roots.some((root) => `${path}/`.startsWith(`${root}/`));

export const isSitePage = (path: string) =>
  path === '/' || declared.some(({ pages }) => isBelow(path, pages));

export const isForPrograms = (path: string) => declared.some(({ api }) => isBelow(path, api));

/** Goes by the URL, not the controller, because a request can fail before any route is found. */
export function errorBodyFor(method: string, url: string): ErrorBody {
  const path = url.split('?', 1)[0]!;
  const owner = declared.find(
    ({ api, routes, errorBody }) =>
      errorBody && (isBelow(path, api) || routes?.includes(`${method} ${path}`)),
  );
  return owner?.errorBody ?? NESTED_ERROR;
}
