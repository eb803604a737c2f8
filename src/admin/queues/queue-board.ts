import { createBullBoard } from '@bull-board/api';
import { BullMQAdapter } from '@bull-board/api/bullMQAdapter';
import { FastifyAdapter as BoardAdapter } from '@bull-board/fastify';
import { Injectable, type OnModuleInit } from '@nestjs/common';
import { HttpAdapterHost } from '@nestjs/core';
import type { FastifyInstance } from 'fastify';
import { definedJobs } from '../../platform/jobs/job.js';
import { Jobs } from '../../platform/jobs/jobs.js';
import { QueueBoardGuard } from './queue-board-guard.js';

const BOARD_PATH = '/console/queues';

/** Also stops the board's page from fetching fonts from Google. */
const CONTENT_SECURITY_POLICY =
  "default-src 'self'; style-src 'self' 'unsafe-inline'; img-src 'self' data:; frame-ancestors 'none'";

/** Bull Board, read-only. A job only wakes a worker, so the sweep would undo any edit within a second. */
@Injectable()
export class QueueBoard implements OnModuleInit {
  constructor(
    private readonly http: HttpAdapterHost,
    private readonly jobs: Jobs,
    private readonly guard: QueueBoardGuard,
  ) {}

  onModuleInit(): void {
    const serverAdapter = new BoardAdapter().setBasePath(BOARD_PATH);
    createBullBoard({
      serverAdapter,
      queues: definedJobs.map((job) => new BullMQAdapter(this.jobs.queueOf(job), { readOnlyMode: true })),
      options: { uiConfig: { boardTitle: 'Agent Arena queues' } },
    });
    this.http.httpAdapter.getInstance<FastifyInstance>().register(async (board) => {
      board.addHook('onRequest', (request, reply) => this.guard.admit(request, reply));
      board.addHook('onSend', (_, reply, payload, done) => {
        reply.header('content-security-policy', CONTENT_SECURITY_POLICY);
        this.guard.askForPassword(reply);
        done(null, payload);
      });
      await board.register(serverAdapter.registerPlugin(), { prefix: BOARD_PATH });
    });
  }
}
