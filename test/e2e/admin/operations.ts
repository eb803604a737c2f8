/** Every operation of the arena's OpenAPI document, each with its `method` and `path`. */
export function operationsOf(document) {
  return Object.entries(document.paths).flatMap(([path, byMethod]) =>
    Object.entries(byMethod).map(([method, operation]) => ({
      ...operation,
      method: method.toUpperCase(),
      path,
    })),
  );
}

export const nameOf = ({ method, path }) => `${method} ${path}`;

export const fillPath = (path, valueOf) =>
  path.replace(/\{(\w+)\}/g, (_, name) => encodeURIComponent(valueOf(name)));

export const codeOf = ({ body }) => body?.error?.code ?? body?.code;
