import type { OpenAPIObject } from '@nestjs/swagger';
import { z } from 'zod';
import {
  actionSchema,
  agentActionSchema,
  dropSafeIntegerBounds,
  frameSchema,
  observationSchema,
} from '#libs/qualifier-kernel';
import {
  heldSeatSchema,
  matchPageSchema,
  publicPlaySchema,
  replaySchema,
  seatPageSchema,
  summarySchema,
} from '../history/history-schemas.js';
import { acceptanceSchema, envelopeSchema, rejectionSchema, submissionSchema } from '../play/play-schemas.js';

/** Bodies that hold the kernel's payloads are described by the kernel's own schemas, not by classes. */
const SCHEMAS = {
  QualifierAcceptance: acceptanceSchema,
  QualifierAction: actionSchema,
  QualifierAgentAction: agentActionSchema,
  QualifierEnvelope: envelopeSchema,
  QualifierFrame: frameSchema,
  QualifierHeldSeat: heldSeatSchema,
  QualifierMatchPage: matchPageSchema,
  QualifierMatchSummary: summarySchema,
  QualifierObservation: observationSchema,
  QualifierPlay: publicPlaySchema,
  QualifierRejection: rejectionSchema,
  QualifierReplay: replaySchema,
  QualifierSeatPage: seatPageSchema,
  QualifierSubmission: submissionSchema,
};

const pointerTo = (name: string) => `#/components/schemas/${name}`;

export const doorSchema = (name: keyof typeof SCHEMAS) => ({ $ref: pointerTo(name) });

export function addDoorSchemas(document: OpenAPIObject): void {
  const registry = z.registry<{ id: string }>();
  for (const [id, schema] of Object.entries(SCHEMAS)) registry.add(schema, { id });
  const { schemas } = z.toJSONSchema(registry, {
    io: 'input',
    uri: pointerTo,
    override: dropSafeIntegerBounds,
  });
  for (const schema of Object.values(schemas)) {
    delete schema.$schema;
    delete schema.$id;
  }
  Object.assign(document.components!.schemas!, schemas);
}

export function addTurnReadyWebhook(document: OpenAPIObject): void {
  const header = (name: string, description: string) =>
    ({ name, description, in: 'header', required: true, schema: { type: 'string' } }) as const;
  const post = {
    operationId: 'turnReady',
    tags: ['Qualifier'],
    summary: "Sent to a seat's webhook_url when it owes an action",
    security: [],
    parameters: [
      header('webhook-id', 'The same on every try of one delivery.'),
      header('webhook-timestamp', 'Seconds since 1970.'),
      header(
        'webhook-signature',
        'As Standard Webhooks defines it, keyed with GET /api/agent/webhook-secret.',
      ),
    ],
    requestBody: {
      required: true,
      content: { 'application/json': { schema: doorSchema('QualifierEnvelope') } },
    },
    responses: {
      '2XX': { description: 'Received. After any other answer, or none, it is sent twice more at most.' },
    },
  };
  Object.assign(document, { webhooks: { turnReady: { post } } });
}
