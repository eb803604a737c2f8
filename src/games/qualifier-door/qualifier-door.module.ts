import { Module } from '@nestjs/common';
import { TypeOrmModule } from '@nestjs/typeorm';
import { IdentityModule } from '../../identity/identity.module.js';
import { FLAT_ERROR } from '../../platform/errors/error-bodies.js';
import { declareUrls } from '../../platform/http/module-urls.js';
import { OpenApiDocument } from '../../platform/openapi/openapi-document.js';
import { DocumentsController } from './documents/documents.controller.js';
import { addDoorSchemas, addTurnReadyWebhook } from './documents/door-schemas.js';
import { QualifierDoor } from './entry/door.entity.js';
import { Door } from './entry/door.js';
import { EntryController } from './entry/entry.controller.js';
import { ExhibitionsController } from './entry/exhibitions.controller.js';
import { JoinLobby } from './entry/join-lobby.js';
import { OpenTable } from './entry/open-table.js';
import { PlayExhibition } from './entry/play-exhibition.js';
import { Seating } from './entry/seating.js';
import { CodeLogsController } from './episodes/code-logs.controller.js';
import { CodeLogs } from './episodes/code-logs.js';
import { QualifierEpisodes } from './episodes/qualifier-episodes.js';
import { HistoryController } from './history/history.controller.js';
import { MatchHistory } from './history/match-history.js';
import { QualifierResults } from './history/qualifier-results.js';
import { AbortMatch } from './matches/abort-match.js';
import { DeadlineProcessor } from './matches/deadline.processor.js';
import { ForgetOldPlayChore } from './matches/forget-old-play.chore.js';
import { LiveMatches } from './matches/live-matches.js';
import { QualifierMatch } from './matches/match.entity.js';
import { ResultWriter } from './matches/result-writer.js';
import { QualifierSeat } from './matches/seat.entity.js';
import { StepWriter } from './matches/step-writer.js';
import { QualifierTurn } from './matches/turn.entity.js';
import { LabelRuling } from './moderation/label-ruling.entity.js';
import { Moderation } from './moderation/moderation.js';
import { PlayController } from './play/play.controller.js';
import { ReadTurn } from './play/read-turn.js';
import { SubmitAction } from './play/submit-action.js';
import { QualifierSettings } from './qualifier-settings.js';
import { AddressFilter } from './webhooks/address-filter.js';
import { Deliveries } from './webhooks/deliveries.js';
import { QualifierDelivery } from './webhooks/delivery.entity.js';
import { DeliveryProcessor } from './webhooks/delivery.processor.js';
import { DueDeliveries } from './webhooks/due-deliveries.js';
import { SecretRotations } from './webhooks/secret-rotations.entity.js';
import { WebhookSecrets } from './webhooks/webhook-secrets.js';
import { WebhooksController } from './webhooks/webhooks.controller.js';

declareUrls({ api: ['/v1', '/api/qualifier'], errorBody: FLAT_ERROR, pages: ['/qualifier'] });

/** What both roles need to read and change matches. */
@Module({
  imports: [
    TypeOrmModule.forFeature([
      QualifierMatch,
      QualifierSeat,
      QualifierTurn,
      QualifierDelivery,
      QualifierDoor,
      LabelRuling,
      SecretRotations,
    ]),
  ],
  providers: [
    QualifierSettings,
    LiveMatches,
    StepWriter,
    ResultWriter,
    Deliveries,
    WebhookSecrets,
    {
      provide: AddressFilter,
      useFactory: (settings: QualifierSettings) => new AddressFilter(settings.webhookAllowedCidrs),
      inject: [QualifierSettings],
    },
  ],
  exports: [QualifierSettings, LiveMatches, StepWriter, Deliveries, WebhookSecrets, AddressFilter],
})
class QualifierMatchesModule {}

const OFFERED = [
  MatchHistory,
  QualifierResults,
  Door,
  Moderation,
  AbortMatch,
  Seating,
  QualifierEpisodes,
  CodeLogs,
];

/** What the ladder, leaderboards, owners and admins may use. */
@Module({ imports: [QualifierMatchesModule], providers: OFFERED, exports: OFFERED })
export class QualifierDoorModule {}

@Module({
  imports: [IdentityModule, QualifierMatchesModule, QualifierDoorModule],
  controllers: [
    DocumentsController,
    EntryController,
    ExhibitionsController,
    PlayController,
    HistoryController,
    CodeLogsController,
    WebhooksController,
  ],
  providers: [JoinLobby, OpenTable, PlayExhibition, ReadTurn, SubmitAction],
})
export class QualifierDoorApiModule {
  constructor(openApi: OpenApiDocument) {
    openApi.amend(addDoorSchemas);
    openApi.amend(addTurnReadyWebhook);
  }
}

@Module({
  imports: [QualifierMatchesModule],
  providers: [DeadlineProcessor, DeliveryProcessor, DueDeliveries, ForgetOldPlayChore],
})
export class QualifierDoorWorkerModule {}
