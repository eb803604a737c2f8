import { Ajv2020 } from 'ajv/dist/2020.js';
import addFormats from 'ajv-formats';

const escapePointer = (step) => encodeURIComponent(step.replaceAll('~', '~0').replaceAll('/', '~1'));

/** Holds responses against one OpenAPI document: the status, the declared headers, the media type and the body. */
export class ResponseChecker {
  private readonly ajv = addFormats(new Ajv2020({ strict: false, validateSchema: false }));
  private readonly routes;

  /** `errorSchema` names the body of error statuses that the document leaves undeclared. */
  constructor(
    private readonly name,
    private readonly document,
    private readonly options = {},
  ) {
    this.ajv.addSchema({ ...document, $id: 'https://spec.test/openapi.json' });
    for (const [file, schema] of Object.entries(options.linkedSchemas ?? {})) {
      this.ajv.addSchema({ ...schema, $id: `https://spec.test/${file}` });
    }
    const literalFirst = (a, b) => a.split('{').length - b.split('{').length;
    this.routes = Object.keys(document.paths)
      .sort(literalFirst)
      .map((path) => ({ path, pattern: new RegExp(`^${options.basePath ?? ''}${this.patternOf(path)}$`) }));
  }

  /** The operation that the exchange belongs to, as "GET /path/{id}", or undefined if the document has none. */
  check({ method, path, status, headers, text }) {
    const verb = method.toLowerCase();
    const route = this.routes.find(
      (known) => known.pattern.test(path) && this.document.paths[known.path][verb],
    );
    if (!route) return undefined;
    const fail = (why) => {
      throw new Error(
        `${method} ${path} answered ${status}, which breaks ${this.name}: ${why}\n${text.slice(0, 1500)}`,
      );
    };

    const { responses } = this.document.paths[route.path][verb];
    const key = [String(status), `${String(status)[0]}XX`].find((candidate) => responses[candidate]);
    const declared = key ?? (status >= 400 && responses.default ? 'default' : undefined);
    if (declared) {
      this.checkDeclared(
        `#/paths/${escapePointer(route.path)}/${verb}/responses/${declared}`,
        headers,
        text,
        fail,
      );
    } else if (status >= 400 && this.options.errorSchema) {
      if (!headers.get('content-type')?.startsWith('application/json')) fail('an error body is JSON');
      this.checkValue(`#/components/schemas/${this.options.errorSchema}`, JSON.parse(text), fail);
    } else {
      fail('the status is not declared');
    }
    return `${method} ${route.path}`;
  }

  checkValue(pointer, value, fail) {
    const validate = this.ajv.getSchema(`https://spec.test/openapi.json${pointer}`);
    if (!validate(value)) fail(this.ajv.errorsText(validate.errors, { dataVar: 'body' }));
  }

  private checkDeclared(place, headers, text, fail) {
    const pointer = this.at(place).$ref ?? place;
    const response = this.at(pointer);
    for (const [header, { schema }] of Object.entries(response.headers ?? {})) {
      const value = headers.get(header);
      if (value === null) fail(`the header ${header} is missing`);
      const typed = schema?.type === 'integer' && /^\d+$/.test(value) ? Number(value) : value;
      this.checkValue(`${pointer}/headers/${header}/schema`, typed, fail);
    }
    if (!response.content) return;
    const type = headers.get('content-type')?.split(';')[0];
    if (!response.content[type]) fail(`the media type ${type} is not declared`);
    if (!response.content[type].schema) return;
    const body = type === 'application/json' || type.endsWith('+json') ? JSON.parse(text) : text;
    this.checkValue(`${pointer}/content/${escapePointer(type)}/schema`, body, fail);
  }

  private at(pointer) {
    const unescape = (step) => decodeURIComponent(step).replaceAll('~1', '/').replaceAll('~0', '~');
    return pointer
      .split('/')
      .slice(1)
      .reduce((node, step) => node[unescape(step)], this.document);
  }

  // `/api/auth/{provider}` must not claim every path beside it.
  private patternOf(path) {
    const parameters = Object.values(this.document.paths[path]).flatMap(
      (operation) => operation.parameters ?? [],
    );
    const choices = (name) =>
      parameters.find((parameter) => parameter.name === name)?.schema?.enum?.join('|');
    return path.replaceAll('.', '\\.').replace(/\{(\w+)\}/g, (_, name) => `(?:${choices(name) ?? '[^/]+'})`);
  }
}
