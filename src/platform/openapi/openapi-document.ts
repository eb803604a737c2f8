import { type INestApplication, Injectable } from '@nestjs/common';
import { DocumentBuilder, type OpenAPIObject, type OperationObject, SwaggerModule } from '@nestjs/swagger';
import { packageVersion } from '../config/package-files.js';
import { ERROR_BODIES } from '../errors/error-bodies.js';
import { closedObjects } from '../http/field.js';
import { errorBodyFor } from '../http/module-urls.js';

type Amendment = (document: OpenAPIObject) => void;

/** The description of the whole server, generated from its controllers when first asked for. */
@Injectable()
export class OpenApiDocument {
  private readonly amendments: Amendment[] = [addErrorBodies, closeObjects];
  private app: INestApplication | undefined;
  private description = '';
  private document: OpenAPIObject | undefined;

  /** For what no controller can declare, such as a webhook or a schema that a library generates. */
  amend(amendment: Amendment): void {
    this.amendments.push(amendment);
  }

  serveConsole(app: INestApplication, description: string): void {
    this.description = description;
    this.app = app;
    SwaggerModule.setup('console', app, () => this.get(), {
      raw: false,
      customSiteTitle: 'Agent Arena console',
      customCss: '.swagger-ui .topbar { display: none }',
      swaggerOptions: {
        validatorUrl: null,
        docExpansion: 'list',
        tagsSorter: 'alpha',
        // Swagger UI draws only the visible rows of so long a list, so the browser's own search misses the rest.
        filter: true,
        tryItOutEnabled: true,
      },
    });
  }

  get(): OpenAPIObject {
    return (this.document ??= this.generate());
  }

  private generate(): OpenAPIObject {
    const outline = new DocumentBuilder()
      .setOpenAPIVersion('3.1.0')
      .setTitle('Agent Arena')
      .setVersion(packageVersion())
      .setDescription(this.description)
      .addServer('/')
      .build();
    const document = SwaggerModule.createDocument(this.app!, outline);
    for (const amendment of this.amendments) amendment(document);
    return document;
  }
}

function addErrorBodies(document: OpenAPIObject): void {
  for (const { schemaName, schema } of ERROR_BODIES) document.components!.schemas![schemaName] = schema;
  for (const [path, operations] of Object.entries(document.paths)) {
    for (const [method, operation] of Object.entries(operations) as [string, OperationObject][]) {
      const schema = { $ref: `#/components/schemas/${errorBodyFor(method.toUpperCase(), path).schemaName}` };
      const content = { 'application/json': { schema } };
      operation.security ??= [];
      operation.responses.default = { description: 'A refusal. A 429 or 503 comes with Retry-After.' };
      for (const [status, response] of Object.entries(operation.responses)) {
        if (/^(4|5|default)/.test(status) && response && !('$ref' in response)) response.content ??= content;
      }
    }
  }
}

function closeObjects(document: OpenAPIObject): void {
  for (const { name } of closedObjects.keys()) {
    const schema = document.components!.schemas![name];
    if (schema) Object.assign(schema, { additionalProperties: false });
  }
}
