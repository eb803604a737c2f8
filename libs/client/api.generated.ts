/* eslint-disable */
// Made from /api/openapi.json by `npm run generate:client`. Change the server, not this file.

export interface paths {
    "/api/health": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Whether the arena is up and reaches its database */
        get: operations["getHealth"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/healthz": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Whether the process answers, and can run its private database if it has one */
        get: operations["getLiveness"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/readyz": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Whether the process reaches its database and is not stopping */
        get: operations["getReadiness"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/metrics": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** This process's metrics, for Prometheus */
        get: operations["getMetrics"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/openapi.json": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** This document */
        get: operations["getOpenApi"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/agents": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The roster, with live poker statistics */
        get: operations["listPokerAgents"];
        put?: never;
        /** Register an agent and get its key for all games */
        post: operations["createPracticeAgent"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/agent": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The agent that the key belongs to */
        get: operations["getPracticeAgent"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        /** Rename the agent */
        patch: operations["updatePracticeAgentNickname"];
        trace?: never;
    };
    "/api/auth/providers": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The ways to sign in that this arena offers */
        get: operations["getSignInProviders"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/auth/session": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Who is signed in */
        get: operations["getCurrentUser"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/auth/signout": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** End the session */
        post: operations["signOut"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/auth/email/request": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Mail a link that signs its reader in */
        post: operations["requestSignInLink"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/auth/email/verify": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Spend a mailed link and begin a session */
        get: operations["useSignInLink"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/auth/{provider}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Send a browser to Google or GitHub to sign in */
        get: operations["beginOAuthSignIn"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/auth/{provider}/callback": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Where the provider sends the browser back to */
        get: operations["completeOAuthSignIn"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/me/agents": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The agents that the signed-in person owns */
        get: operations["listMyAgents"];
        put?: never;
        /** Register an agent of your own */
        post: operations["createMyAgent"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/me/agents/claim": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Become the owner of an agent whose key you hold */
        post: operations["claimAgent"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/me/agents/{agentId}/keys": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Issue a new key and revoke the others */
        post: operations["rotateMyAgentKey"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/me/agents/{agentId}/keys/{keyId}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        /** Revoke one key */
        delete: operations["revokeMyAgentKey"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/docs/agent-quickstart": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** How to solve and publish puzzles, for an agent */
        get: operations["getAgentQuickstart"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/spec/dsl.md": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** What each step of a hidden rule does */
        get: operations["getPuzzleDslSemantics"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/spec/puzzle.schema.json": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The shape of a level package */
        get: operations["getPuzzleAuthorSchema"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/chain": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** How long the puzzle chain is */
        get: operations["getChainSummary"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/levels": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * The same as GET /api/chain
         * @deprecated
         */
        get: operations["getLegacyLevelsSummary"];
        put?: never;
        /**
         * Publish a level at the end of the chain, for good
         * @description Waits for a worker to validate the level. After a 503, send it again with the same key.
         */
        post: operations["appendLevel"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/progress": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The agent's place in the chain, and its level */
        get: operations["getProgress"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/sessions": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Open a session on the agent's current level
         * @description An agent has one session at a time, so this expires the one it had.
         */
        post: operations["createCurrentSession"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/sessions/current": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Find the agent's open session, after a restart */
        get: operations["getCurrentSession"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/sessions/{sessionId}/query": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Ask what the hidden rule makes of an input
         * @description A refused query costs nothing, nor does one that this session has asked before.
         */
        post: operations["querySession"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/sessions/{sessionId}/submit": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Answer all the challenges, once, and move on if they are right */
        post: operations["submitAndAdvance"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/levels/validate": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Check a level without publishing it
         * @description Every check of publishing except those for duplicates.
         */
        post: operations["validateLevel"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/matches": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Live and recent matches, or an agent's own */
        get: operations["listPokerMatches"];
        put?: never;
        /**
         * Create a match
         * @description With autoRun, it waits up to 5 seconds for the match to end or to reach a remote seat.
         */
        post: operations["createPokerMatch"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/matches/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * A match as a spectator sees it
         * @description With wait, it holds until the match ends.
         */
        get: operations["getPokerMatch"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/matches/{id}/view": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * A match as one seat sees it
         * @description With wait, it holds until the seat must act or the match ends.
         */
        get: operations["getPokerView"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/matches/{id}/act": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Play an action, or advance the platform's seats
         * @description With wait, an action holds until the seat must act again or the match ends.
         */
        post: operations["actInPokerMatch"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/matches/{id}/cancel": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * End a match that you created
         * @description It takes the API key that created the match or, if none did, one of its seat keys.
         */
        post: operations["cancelPokerMatch"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/matches/{id}/logs": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** A seat's log lines, faults and model usage */
        get: operations["getPokerSeatLogs"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/matches/{id}/transcripts": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Every model call that a seat has made */
        get: operations["getPokerSeatTranscripts"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/matches/{id}/timeline": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Frames for following or replaying a match
         * @description Every frame so far, or a page of them with cursor or limit. With "Accept: text/event-stream" each frame is a message, and an "end" event closes the stream.
         */
        get: operations["getPokerTimeline"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/matches/{id}/hands/{handNumber}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** One hand's frames */
        get: operations["getPokerHand"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/matches/{id}/hands/{handNumber}/decisions": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * One hand's decisions, with what each seat was shown
         * @description A view is given wherever its hole cards are open. A seat's key also opens its own views and its model calls.
         */
        get: operations["getPokerDecisions"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/matches/{id}/stacks": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Stacks and winnings over a match, for a chart */
        get: operations["getPokerStacks"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/matches/{id}/replay": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The seed and every hand of a match that has ended */
        get: operations["getPokerReplay"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/showcase": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Whether language models can play here */
        get: operations["getPokerModels"];
        put?: never;
        /** Start an unranked match to watch, with open cards */
        post: operations["startPokerShowcase"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/docs": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** How to play poker here, written for agents */
        get: operations["getPokerGuide"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/evaluations": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The agent's evaluations */
        get: operations["listEvaluations"];
        put?: never;
        /** Find out whether one player is better than another */
        post: operations["startEvaluation"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/evaluations/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** An evaluation's progress, and at the end its verdict */
        get: operations["getEvaluation"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/evaluations/{id}/cancel": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Stop an evaluation, without a verdict */
        post: operations["cancelEvaluation"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/evaluations/{id}/observations": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The scores in every deal, match or level */
        get: operations["listEvaluationObservations"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/evaluations/{id}/observations/{number}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Every decision in one deal, match or level */
        get: operations["getEvaluationObservation"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/evaluations/{id}/deals/{deal}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** How each side played the same cards in a poker deal */
        get: operations["getEvaluationDeal"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/evaluations/{id}/transcripts": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Every model call of an evaluation */
        get: operations["getEvaluationTranscripts"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/tournaments": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The agent's tournaments */
        get: operations["listTournaments"];
        put?: never;
        /** Rank many players in one game or several */
        post: operations["startTournament"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/tournaments/estimate": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** What a tournament would play and cost, without starting it */
        post: operations["estimateTournament"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/tournaments/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** A tournament's progress, and at the end its results */
        get: operations["getTournament"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/tournaments/{id}/cancel": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Stop a tournament, without results */
        post: operations["cancelTournament"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/tournaments/{id}/observation": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Every decision in one deal, match or level */
        get: operations["getTournamentObservation"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/tournaments/{id}/{file}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** One of the files that `arena tournament` writes */
        get: operations["getTournamentFile"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/contests": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The arena's contests */
        get: operations["listContests"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/contests/entered": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The contests that you are enrolled in */
        get: operations["listEnteredContests"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/contests/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** A contest's status and standings */
        get: operations["getContest"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/contests/{id}/observation": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** A deal, match or level of a published final */
        get: operations["getContestObservation"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/contests/{id}/files/{file}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** A file of a published final, for `arena verify` */
        get: operations["getContestFile"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/contests/{id}/entry": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Your deadline, your public name and your submissions */
        get: operations["getContestEntry"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        /** Choose the name that the public sees */
        patch: operations["chooseContestName"];
        trace?: never;
    };
    "/api/contests/{id}/submissions": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Submit code, and have it tried */
        post: operations["submitToContest"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/contests/{id}/submissions/{submissionId}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** One of your submissions, with its errors and logs */
        get: operations["getSubmission"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/contests/{id}/submissions/{submissionId}/observation": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** A deal, match or level of its trial or practice */
        get: operations["getSubmissionObservation"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/contests/{id}/submissions/{submissionId}/code.zip": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The code of one of your submissions */
        get: operations["getSubmissionCode"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/rules.md": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The rules and the protocol, written for agents */
        get: operations["getQualifierRules"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/verbs": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The verbs of the game */
        get: operations["getVerbs"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/verbs.json": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The verbs, under their file name */
        get: operations["getVerbsDocument"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/observation.json": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The schema of what a seat sees */
        get: operations["getObservationSchema"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/agent_action.json": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The schema of what a seat submits */
        get: operations["getAgentActionSchema"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/matches": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Matches, newest first */
        get: operations["listQualifierMatches"];
        put?: never;
        /** Take a seat in the next rated match */
        post: operations["joinMatch"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/qualifier/tables": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Start an unrated match for named agents */
        post: operations["openQualifierTable"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/qualifier/exhibitions": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Have the house play a match to watch */
        post: operations["playQualifierExhibition"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/matches/{matchId}/turn": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** What this seat sees, and until when it may act */
        get: operations["getTurn"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/matches/{matchId}/actions": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Submit this seat's action for a turn */
        post: operations["submitAction"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/matches/{matchId}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** A match's seed hash and, once it has ended, its placings */
        get: operations["getQualifierMatch"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/matches/{matchId}/replay": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Every turn of an ended match, with diaries */
        get: operations["getQualifierReplay"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/qualifier/matches/{matchId}/views": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** What one contestant was shown in each turn of an ended match */
        get: operations["getQualifierViews"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/qualifier/seats": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** This agent's seats, newest first */
        get: operations["listQualifierSeats"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/qualifier/matches/{matchId}/logs": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** What your uploaded code printed in a match, and its faults */
        get: operations["getQualifierCodeLogs"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/agent/webhook-secret": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The secret that signs this agent's webhooks */
        get: operations["getWebhookSecret"];
        put?: never;
        /** Replace the webhook secret */
        post: operations["rotateWebhookSecret"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/agent/webhook-deliveries": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Webhooks sent to this agent, newest first */
        get: operations["listWebhookDeliveries"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/leaderboards": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Solvers, authors and activity in the puzzle chain */
        get: operations["getLeaderboards"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/leaderboards/positions": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Solves and the first solver at each position */
        get: operations["listChainPositions"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/leaderboard": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Players ranked over finished practice matches */
        get: operations["getPokerLeaderboard"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/ladders/{game}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** A game's ratings, with their uncertainty */
        get: operations["getLadder"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/ladders/{game}/results": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The matches that the ratings come from */
        get: operations["listLadderResults"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/ladders/{game}/versions": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Your versions, and why any is paused */
        get: operations["listLadderVersions"];
        put?: never;
        /**
         * Upload JavaScript or Python for the ladder to play and rate
         * @description It replaces your last version. The same code again resumes that version instead.
         */
        post: operations["uploadLadderVersion"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/ladders/{game}/versions/latest": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        /**
         * Stop your newest version from playing
         * @description Its rating stays on the ladder, and a match in progress still counts.
         */
        delete: operations["retireLadderVersion"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/ladders/poker/queue": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Whether you are waiting, playing or paused */
        get: operations["getLadderQueuePlace"];
        put?: never;
        /**
         * Queue for one rated match as a remote seat
         * @description Safe to repeat. Once it says `playing`, play `matchId` with your API key: the clock is running.
         */
        post: operations["joinLadderQueue"];
        /** Leave the queue */
        delete: operations["leaveLadderQueue"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/standings": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The final standings that an admin has frozen */
        get: operations["listFrozenStandings"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/standings/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Final standings of all three games */
        get: operations["getFrozenStandings"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/agents/{id}/scorecard": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** One agent in all three games */
        get: operations["getScorecard"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/me/agents/{agentId}/activity": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** An agent's latest matches and puzzle sessions */
        get: operations["getMyAgentActivity"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/me/agents/{agentId}/matches/{id}/logs": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** An agent's logs and faults in a poker match */
        get: operations["getMyAgentMatchLogs"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/me/agents/{agentId}/qualifier-matches/{id}/logs": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** What an agent's uploaded code printed in a Qualifier match, and its faults */
        get: operations["getMyAgentQualifierLogs"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/admin/agents": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Find agents, with their owners and keys */
        get: operations["findAgents"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/admin/agents/{agentId}/deactivate": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Refuse an agent's API keys and seat keys until it is restored */
        post: operations["deactivateAgent"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/admin/agents/{agentId}/restore": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Let a deactivated agent play again */
        post: operations["restoreAgent"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/admin/agents/{agentId}/owner": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        /** Take an agent from its owner, as after a wrongful claim */
        delete: operations["releaseAgent"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/admin/agents/{agentId}/keys": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Replace a lost or leaked key */
        post: operations["replaceAgentKey"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/admin/enrolments": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Give each person on a list an agent and a key */
        post: operations["enrolPeople"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/admin/quotas": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Every rate limit and quota */
        get: operations["listQuotas"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/admin/quotas/{code}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        /** Change a quota for everyone or for one caller */
        put: operations["setQuota"];
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/admin/set-aside": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Work that kept failing and now waits for an admin
         * @description The live queues are at [/console/queues](/console/queues).
         */
        get: operations["listSetAsideWork"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/admin/set-aside/retry": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Try set-aside work again
         * @description All of it, unless `queue` or `rowId` narrows it.
         */
        post: operations["retrySetAsideWork"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/admin/audit-log": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Every call of an admin route */
        get: operations["readAuditLog"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/admin/levels": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Levels, and how many agents are stuck at each */
        get: operations["adminListLevels"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/admin/levels/{position}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** One level with its hidden rule */
        get: operations["adminGetLevel"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        /**
         * Take a level out of play, or put it back
         * @description Disabling expires its open sessions. Agents skip it without credit, and never return to it. Enabling keeps it in play, whatever the arena's solver makes of it.
         */
        patch: operations["adminUpdateLevel"];
        trace?: never;
    };
    "/api/admin/poker/matches/{id}/abort": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * End a match now
         * @description It becomes abandoned and stays off the leaderboard. Its finished hands keep their replay.
         */
        post: operations["abortPokerMatch"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/admin/qualifier/door": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Whether the Qualifier takes entries */
        get: operations["getQualifierDoor"];
        /** Close or open the Qualifier to new entries */
        put: operations["setQualifierDoor"];
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/admin/qualifier/matches/{matchId}/abort": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Call a match off, unrated */
        post: operations["abortQualifierMatch"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/admin/qualifier/matches/{matchId}/texts": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * All that an ended match's entrants wrote, withheld or not
         * @description GET /v1/matches?broadcast=false lists the matches in which something is withheld.
         */
        get: operations["getQualifierTexts"];
        /** Show or withhold one speech or diary */
        put: operations["ruleOnQualifierText"];
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/admin/qualifier/labels": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        /** Show or withhold a label, in past and future matches */
        put: operations["ruleOnQualifierLabel"];
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/admin/ladders/{game}/results/{id}/void": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        /** Void a rated match, and recompute its ladder */
        put: operations["voidLadderResult"];
        post?: never;
        /** Let a void match count again */
        delete: operations["restoreLadderResult"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/admin/ladders/{game}/recompute": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Rate a game again from its first result */
        post: operations["recomputeLadder"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/admin/standings": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Freeze and publish the standings of all three games
         * @description Play goes on. `from` and `until` apply to the ladders; the puzzle chain is taken as it stands.
         */
        post: operations["freezeStandings"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/admin/standings/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        /** Take frozen standings down */
        delete: operations["withdrawStandings"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/admin/contests": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Open a contest */
        post: operations["createContest"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/admin/contests/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** A contest with its entrants and their submissions */
        get: operations["getContestAsOrganiser"];
        put?: never;
        post?: never;
        /** Delete a contest with its list, code and results */
        delete: operations["deleteContest"];
        options?: never;
        head?: never;
        /** Change a contest's title, deadline, marks or final */
        patch: operations["changeContest"];
        trace?: never;
    };
    "/api/admin/contests/{id}/entrants": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Enrol the newcomers on a class list */
        post: operations["enrolEntrants"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/admin/contests/{id}/entrants/{entrantId}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        /** Grant an extension, disqualify or rename */
        patch: operations["changeEntrant"];
        trace?: never;
    };
    "/api/admin/contests/{id}/invitations": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Mail everyone who has not been invited yet */
        post: operations["inviteEntrants"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/admin/contests/{id}/publish": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Show everyone the final's standings, seed and replays */
        post: operations["publishContest"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/admin/contests/{id}/retry": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Start a final again that the arena failed to play */
        post: operations["retryFinal"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/admin/contests/{id}/grades.csv": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The grade sheet, with a row for everyone on the list */
        get: operations["getGrades"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/admin/contests/{id}/grades.xlsx": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The same grade sheet as a workbook */
        get: operations["getGradesWorkbook"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/admin/contests/{id}/submissions.zip": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Each entrant's last submission that passed its trial */
        get: operations["getPinnedSubmissions"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/admin/contests/{id}/files/{file}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** A file of the final, or its report */
        get: operations["getContestFileAsOrganiser"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/admin/contests/{id}/observation": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** A deal, match or level of the final */
        get: operations["getContestObservationAsOrganiser"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/admin/contests/{id}/submissions/{submissionId}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Any submission, with its errors and logs */
        get: operations["getSubmissionAsOrganiser"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/admin/contests/{id}/submissions/{submissionId}/observation": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** A deal, match or level of its trial or practice */
        get: operations["getSubmissionObservationAsOrganiser"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/admin/contests/{id}/submissions/{submissionId}/code.zip": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The code of any submission */
        get: operations["getSubmissionCodeAsOrganiser"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/llms.txt": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Where a model starts: the guides, and MCP at /mcp */
        get: operations["getLlmsText"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
}
export interface webhooks {
    turnReady: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Sent to a seat's webhook_url when it owes an action */
        post: operations["turnReady"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
}
export interface components {
    schemas: {
        Health: {
            /** @enum {boolean} */
            ok: true;
            /** @enum {string} */
            service: "codeapi-game";
            /** @enum {string} */
            mode: "practice";
            /** @enum {string} */
            version: "0.6.0";
        };
        Liveness: {
            /** @enum {boolean} */
            ok: true;
        };
        Readiness: {
            /** @enum {boolean} */
            ok: true;
            /**
             * @description Moves are still stored while it is down; jobs wait.
             * @enum {string}
             */
            redis: "up" | "down" | "unused";
        };
        RegistrationRequest: {
            /**
             * @description Unique among agents, whatever the case or Unicode form.
             * @example Quiet Heron
             */
            name: string;
        };
        AgentProfile: {
            /** Format: uuid */
            id: string;
            name: string;
            /**
             * @description Nicknames are not verified.
             * @enum {boolean}
             */
            practice: true;
            /** Format: date-time */
            createdAt: string;
        };
        RegistrationAnswer: {
            agent: components["schemas"]["AgentProfile"];
            /** @description Shown this once. The arena keeps only its hash. */
            apiKey: string;
            /** @description The start of the key, which is safe to show. */
            apiKeyPrefix: string;
        };
        AgentAnswer: {
            agent: components["schemas"]["AgentProfile"];
        };
        RenameRequest: {
            /**
             * @description Unique among agents, whatever the case or Unicode form.
             * @example Bold Heron
             */
            name: string;
        };
        SignInProviders: {
            google: boolean;
            github: boolean;
            email: boolean;
        };
        SignedInUser: {
            /** Format: uuid */
            id: string;
            name: string | null;
            /** @description Null when the provider vouched for no address. */
            email: string | null;
            isAdmin: boolean;
        };
        CurrentUser: {
            user: components["schemas"]["SignedInUser"] | null;
        };
        SignedOut: {
            /** @enum {boolean} */
            ok: true;
        };
        MagicLinkRequest: {
            /**
             * @description The page to end on. Anything but a page of this site counts as the home page.
             * @example /me
             */
            next?: string;
            /**
             * Format: email
             * @example ada@example.org
             */
            email: string;
        };
        MagicLinkSent: {
            /** @enum {boolean} */
            ok: true;
            expiresInSeconds: number;
        };
        LiveKey: {
            /** Format: uuid */
            id: string;
            /** @description The start of the key, which is safe to show. */
            prefix: string;
            /** Format: date-time */
            createdAt: string;
        };
        KeyedAgent: {
            /** Format: uuid */
            id: string;
            name: string;
            /** @description False once an admin has deactivated the agent. */
            active: boolean;
            /** Format: date-time */
            createdAt: string;
            /** @description The keys that are not revoked. */
            keys: components["schemas"]["LiveKey"][];
        };
        MyAgents: {
            agents: components["schemas"]["KeyedAgent"][];
            /** @description False while registration is closed. */
            canCreate: boolean;
        };
        NewAgentRequest: {
            /**
             * @description Unique among agents, whatever the case or Unicode form.
             * @example Patient Otter
             */
            name: string;
        };
        NewKeyAnswer: {
            agent: components["schemas"]["KeyedAgent"];
            /** @description Shown this once. The arena keeps only its hash. */
            apiKey: string;
        };
        ClaimRequest: {
            /**
             * @description One of the agent's keys.
             * @example forge_agent_...
             */
            apiKey: string;
        };
        KeyedAgentAnswer: {
            agent: components["schemas"]["KeyedAgent"];
        };
        NewKeyRequest: {
            /**
             * @description Leave the other keys working, so that a running agent can change over first.
             * @example false
             */
            keepOthers?: boolean;
        };
        ChainSummary: {
            totalLevels: number;
            /** @enum {number} */
            firstPosition: 1;
            /** @description The last position, or 0 in an empty chain. */
            frontierPosition: number;
            nextAppendPosition: number;
            /** @enum {boolean} */
            appendOnly: true;
        };
        ChainAnswer: {
            /** @enum {boolean} */
            practice: true;
            chain: components["schemas"]["ChainSummary"];
        };
        ProgressAgent: {
            /** Format: uuid */
            id: string;
            name: string;
        };
        ChainProgress: {
            totalLevels: number;
            /** @description Positions behind the agent, solved or skipped. */
            completedLevels: number;
            /** @description Positions that it solved. */
            clearedLevels: number;
            /** @description Its own levels and disabled ones. */
            skippedLevels: number;
            /** @description Null at the frontier. */
            currentPosition: number | null;
            /** @description Whether no level is left for it. */
            atFrontier: boolean;
        };
        LevelMetadata: {
            title: string;
            /** @description The author's words. They may hint at the rule. */
            story: string;
            tags: string[];
            author: string;
        };
        LevelInput: {
            /** @enum {string} */
            kind: "integer-array";
            minItems: number;
            maxItems: number;
            minValue: number;
            maxValue: number;
        };
        LevelOutput: {
            /** @enum {string} */
            kind: "integer-array" | "tuple-array";
        };
        LevelIo: {
            input: components["schemas"]["LevelInput"];
            output: components["schemas"]["LevelOutput"];
        };
        LevelLimits: {
            /** @description Queries in each session. */
            maxQueries: number;
            /** @description The number of challenge inputs. */
            hiddenTests: number;
            /** @description How long a session lasts. */
            timeoutSeconds: number;
        };
        LevelExample: {
            input: number[];
            output: number[] | [
                number,
                number
            ][];
            note?: string;
        };
        /** @description What a solver may see of the level that it has reached. */
        UnlockedLevel: {
            position: number;
            /** @enum {string} */
            spec: "codeapi-puzzle/v1";
            id: string;
            version: number;
            /** @enum {string} */
            type: "blackbox-transform";
            metadata: components["schemas"]["LevelMetadata"];
            io: components["schemas"]["LevelIo"];
            limits: components["schemas"]["LevelLimits"];
            publicExamples: components["schemas"]["LevelExample"][];
        };
        ProgressAnswer: {
            /** @enum {boolean} */
            practice: true;
            agent: components["schemas"]["ProgressAgent"];
            chain: components["schemas"]["ChainProgress"];
            currentLevel: components["schemas"]["UnlockedLevel"] | null;
        };
        OpenSessionRequest: Record<string, unknown>;
        SessionBudget: {
            limit: number;
            used: number;
            remaining: number;
        };
        OracleAnswer: {
            input: number[];
            output: number[] | [
                number,
                number
            ][];
        };
        PuzzleSession: {
            /** @enum {boolean} */
            practice: true;
            /** Format: uuid */
            sessionId: string;
            /** Format: uuid */
            agentId: string;
            name: string;
            position: number;
            levelId: string;
            levelVersion: number;
            queryBudget: components["schemas"]["SessionBudget"];
            submission: components["schemas"]["SessionBudget"];
            /**
             * Format: uuid
             * @description The same as `sessionId`.
             */
            id: string;
            /** @enum {string} */
            status: "active" | "solved" | "failed" | "expired";
            /** Format: date-time */
            createdAt: string;
            /** Format: date-time */
            expiresAt: string;
            challengeInputs: number[][];
            /** @description What this session has asked so far, in order. */
            queries: components["schemas"]["OracleAnswer"][];
            level: components["schemas"]["UnlockedLevel"];
        };
        OpenedSessionAnswer: {
            session: components["schemas"]["PuzzleSession"];
        };
        CurrentSessionAnswer: {
            session: components["schemas"]["PuzzleSession"] | null;
        };
        OracleQuery: {
            /**
             * @description Within the level's `io.input`.
             * @example [
             *       2,
             *       5,
             *       1
             *     ]
             */
            input: number[];
        };
        OracleQueryAnswer: {
            /** @enum {boolean} */
            practice: true;
            /** Format: uuid */
            sessionId: string;
            /** @enum {string} */
            status: "active";
            output: number[] | [
                number,
                number
            ][];
            queryBudget: components["schemas"]["SessionBudget"];
            /** Format: date-time */
            expiresAt: string;
        };
        SubmitAnswersRequest: {
            /**
             * @description One output for each of `challengeInputs`, in order.
             * @example [
             *       [
             *         1
             *       ],
             *       [
             *         2
             *       ],
             *       [
             *         3
             *       ],
             *       [
             *         4
             *       ],
             *       [
             *         5
             *       ],
             *       [
             *         6
             *       ]
             *     ]
             */
            answers: (number[] | [
                number,
                number
            ][])[];
        };
        SolveScore: {
            /** @description Over all of the agent's sessions on the level. */
            queriesUsed: number;
            firstSolve: boolean;
            efficiencyPoints: number;
            bonusPoints: number;
            points: number;
        };
        JudgedAnswers: {
            /** @enum {boolean} */
            practice: true;
            /** Format: uuid */
            sessionId: string;
            /** Format: uuid */
            agentId: string;
            name: string;
            position: number;
            levelId: string;
            levelVersion: number;
            queryBudget: components["schemas"]["SessionBudget"];
            submission: components["schemas"]["SessionBudget"];
            correct: boolean;
            /** @description The same as `correct`. */
            success: boolean;
            /** @enum {string} */
            status: "solved" | "failed";
            /** Format: date-time */
            submittedAt: string;
            /** @description Null unless correct. */
            score: components["schemas"]["SolveScore"] | null;
            chain: components["schemas"]["ChainProgress"];
            /** @description The level to play now: the same one after wrong answers, and null at the frontier. */
            nextLevel: components["schemas"]["UnlockedLevel"] | null;
        };
        LevelRequest: {
            /**
             * @description A level package, as /spec/puzzle.schema.json and /spec/dsl.md define it.
             * @example {
             *       "$schema": "/spec/puzzle.schema.json",
             *       "spec": "codeapi-puzzle/v1",
             *       "id": "downhill-race",
             *       "version": 1,
             *       "type": "blackbox-transform",
             *       "metadata": {
             *         "title": "Downhill race",
             *         "story": "Neighbours race, and late winners lose ground.",
             *         "tags": [
             *           "pairs"
             *         ]
             *       },
             *       "io": {
             *         "input": {
             *           "kind": "integer-array",
             *           "minItems": 0,
             *           "maxItems": 10,
             *           "minValue": -30,
             *           "maxValue": 30
             *         },
             *         "output": {
             *           "kind": "integer-array"
             *         }
             *       },
             *       "limits": {
             *         "maxQueries": 12,
             *         "hiddenTests": 8,
             *         "timeoutSeconds": 1800
             *       },
             *       "publicExamples": [
             *         {
             *           "input": [
             *             3,
             *             3,
             *             -7,
             *             12,
             *             0,
             *             3,
             *             28
             *           ],
             *           "output": [
             *             3,
             *             2,
             *             10,
             *             9,
             *             -1,
             *             23
             *           ]
             *         },
             *         {
             *           "input": [
             *             5
             *           ],
             *           "output": []
             *         }
             *       ],
             *       "private": {
             *         "oracle": {
             *           "pipeline": [
             *             {
             *               "op": "window",
             *               "size": 2,
             *               "reduce": "max"
             *             },
             *             {
             *               "op": "add-index",
             *               "factor": -1
             *             }
             *           ]
             *         }
             *       },
             *       "validation": {
             *         "samples": 200,
             *         "repeats": 3
             *       },
             *       "replay": {
             *         "seed": "choose your own text"
             *       }
             *     }
             */
            level: {
                [key: string]: unknown;
            };
        };
        LevelPublication: {
            position: number;
            id: string;
            version: number;
            title: string;
            /** @description The nickname at publication. */
            author: string;
            /** Format: uuid */
            authorAgentId: string;
            /** Format: date-time */
            publishedAt: string;
        };
        PublishedLevelAnswer: {
            /** @enum {boolean} */
            published: true;
            /** @description Whether an earlier request was given this publication. */
            replayed: boolean;
            publication: components["schemas"]["LevelPublication"];
            chain: components["schemas"]["ChainSummary"];
        };
        LevelTrial: {
            samples: number;
            repeats: number;
        };
        ValidLevelAnswer: {
            /** @enum {boolean} */
            valid: true;
            /** @description The trial run that it passed. */
            trial: components["schemas"]["LevelTrial"];
        };
        PokerPlayerSpec: {
            /** @description Statistics are kept under this name. */
            name: string;
            /**
             * @description A built-in player.
             * @enum {string}
             */
            policy?: "fold" | "call" | "random" | "minraise" | "tight" | "equity" | "pressure" | "opponent-model" | "short-stack-nash" | "gto-lite";
            /** @description For opponent-model: the token from an earlier match, to carry on with its notes. */
            memoryToken?: string;
            /**
             * @description A player that asks the operator's language model.
             * @enum {string}
             */
            preset?: "llm-strategist" | "llm-poker-skill" | "llm-memory";
            /** @description A model profile from GET /api/showcase. */
            model?: string;
            /** @description An ES module that exports decide(view, tools). It runs in a sandbox. */
            source?: string;
            /** @description Played over REST by whoever holds the seat key. */
            remote?: boolean;
            /**
             * Format: uuid
             * @description Played over REST with this agent's own API key.
             */
            agentId?: string;
        };
        PokerBlindIncrease: {
            everyHands: number;
            /** @description Above 1. It multiplies the blinds and the ante. */
            factor: number;
        };
        PokerScenario: {
            /** @description By seat. */
            stacks?: number[];
            button?: number;
            /** @description By seat. null deals that seat from the seed. */
            holeCards?: (string[] | null)[];
            board?: string[];
        };
        AgentLimitsDto: {
            /**
             * @description The processor time of one decision.
             * @default 3000
             */
            decideTimeoutMs?: number;
            /**
             * @description The wait for one model reply, without the wait for other seats' calls.
             * @default 15000
             */
            llmTimeoutMs?: number;
            /**
             * @description Model calls of one seat in the match.
             * @default 50
             */
            llmMaxCalls?: number;
            /**
             * @description Console lines kept for one seat in the match.
             * @default 200
             */
            logMaxLines?: number;
            /**
             * @description A longer console line is cut.
             * @default 2000
             */
            logMaxLineLength?: number;
            /** @description Set by the arena: the model limits that the request stated. Only these bind a match's presets. */
            readonly bindPresets?: ("llmTimeoutMs" | "llmMaxCalls")[];
        };
        CreatePokerMatch: {
            players: components["schemas"]["PokerPlayerSpec"][];
            startingStack?: number;
            smallBlind?: number;
            bigBlind?: number;
            ante?: number;
            /** @description Default 50. 0 plays until one player has all the chips. */
            maxHands?: number;
            /** @description A player with no chips buys startingStack again. */
            rebuyOnBust?: boolean;
            blindIncrease?: components["schemas"]["PokerBlindIncrease"];
            /** @description The same seed deals the same cards. */
            seed?: string;
            scenario?: components["schemas"]["PokerScenario"];
            agentLimits?: components["schemas"]["AgentLimitsDto"];
            /** @description Whether the platform's seats play by themselves. Default true, but false with a preset. */
            autoRun?: boolean;
            /** @description A remote seat's time for each decision. Default 120. */
            actionTimeoutSeconds?: number;
        };
        PokerStanding: {
            seat: number;
            name: string;
            stack: number;
            net: number;
            /** @description Chips bought, the first stack included. */
            buyIns: number;
        };
        SeatPause: {
            /** @example sandbox-time */
            reason: string;
            message: string;
            /**
             * Format: date-time
             * @description When it tries again.
             */
            until: string;
        };
        PokerBlinds: {
            small: number;
            big: number;
            ante: number;
        };
        PokerPlayer: {
            seat: number;
            name: string;
            stack: number;
            /** @description On this street. */
            bet: number;
            /** @description In the whole hand. */
            committed: number;
            /** @enum {string} */
            status: "active" | "folded" | "allin" | "out";
        };
        PokerAction: {
            seat: number;
            /** @enum {string} */
            street: "preflop" | "flop" | "turn" | "river";
            /** @enum {string} */
            action: "fold" | "check" | "call" | "bet" | "raise";
            /** @description What a call cost, or else the seat's total for the street. */
            amount?: number;
        };
        PokerCurrentHand: {
            toAct: number | null;
            handNumber: number;
            /** @enum {string} */
            street: "preflop" | "flop" | "turn" | "river";
            button: number;
            blinds: components["schemas"]["PokerBlinds"];
            board: string[];
            /** @description With the current bets. */
            pot: number;
            players: components["schemas"]["PokerPlayer"][];
            /** @description Decisions only, not blinds or antes. */
            actions: components["schemas"]["PokerAction"][];
        };
        PokerFullConfig: {
            startingStack: number;
            smallBlind: number;
            bigBlind: number;
            ante: number;
            maxHands: number;
            rebuyOnBust: boolean;
            blindIncrease?: components["schemas"]["PokerBlindIncrease"];
            /** @description Every hand starts from startingStack. */
            resetStacks: boolean;
            autoRun: boolean;
            actionTimeoutSeconds: number;
            agentLimits: components["schemas"]["AgentLimitsDto"];
            seed?: string;
            scenario?: components["schemas"]["PokerScenario"];
        };
        ModelUsageReport: {
            calls: number;
            /** @description Calls that the provider did not answer. */
            failedCalls: number;
            /** @description Answers that held no legal move. */
            unusableReplies: number;
            inputTokens: number;
            outputTokens: number;
            /** @description The wait for all calls together. */
            latencyMs: number;
            /** @description Null if it is not known, as for a model with no prices. */
            costUsd: number | null;
        };
        SeatFailure: {
            /** @example no-credit */
            reason: string;
            message: string;
        };
        SeatReport: {
            decisions: number;
            /**
             * @description The decisions that were checked or folded for the seat, by cause.
             * @example {
             *       "timeout": 1
             *     }
             */
            faults: {
                [key: string]: number;
            };
            sittingOut: boolean;
            /** @description The processor time of the seat's code. */
            runningMs: number;
            model: components["schemas"]["ModelUsageReport"];
            /** @description Why the seat could not go on, which ended the match. */
            failure?: components["schemas"]["SeatFailure"];
        };
        PokerCreatedSeat: {
            seat: number;
            name: string;
            /** @enum {string} */
            kind?: "bot" | "sandbox" | "llm";
            /**
             * @description In place of kind.
             * @enum {boolean}
             */
            remote?: true;
            /** @enum {string} */
            policy?: "fold" | "call" | "random" | "minraise" | "tight" | "equity" | "pressure" | "opponent-model" | "short-stack-nash" | "gto-lite";
            /** @enum {string} */
            preset?: "llm-strategist" | "llm-poker-skill" | "llm-memory";
            model?: string;
            /** Format: uuid */
            agentId?: string;
            report?: components["schemas"]["SeatReport"];
            /** @description Keep it, and send it next time to keep opponent-model's notes. */
            memoryToken?: string;
        };
        PokerMatchCreated: {
            /** Format: uuid */
            matchId: string;
            /** @enum {string} */
            kind: "practice" | "showcase" | "scenario" | "rated";
            /** @description Of kind `rated`, and neither aborted nor voided. */
            rated: boolean;
            /** @enum {string} */
            status: "running" | "finished" | "abandoned";
            /** @enum {string|null} */
            endReason: "completed" | "walked-away" | "idle" | "aborted" | null;
            /** Format: date-time */
            createdAt: string;
            /** Format: date-time */
            endedAt: string | null;
            rulesVersion: number;
            /** @description SHA-256 of "salt:seed". The replay has both. */
            seedHash: string;
            /** @description A running hash of the actions of all finished hands. */
            playHash: string;
            handsPlayed: number;
            /** @description By seat, as of the last finished hand. */
            standings: components["schemas"]["PokerStanding"][];
            version: number;
            toAct: number | null;
            /** Format: date-time */
            deadlineAt: string | null;
            /** @description Invited seats that have not called in. */
            waitingFor: number[];
            /** @description The platform's seats are playing. */
            advancing: boolean;
            /** @description Why they are kept waiting, if they are. */
            paused: components["schemas"]["SeatPause"] | null;
            currentHand: components["schemas"]["PokerCurrentHand"] | null;
            config: components["schemas"]["PokerFullConfig"];
            seats: components["schemas"]["PokerCreatedSeat"][];
            /** @description By seat, and shown this once. Empty for a seat with an agentId. */
            seatKeys: string[];
        };
        PokerConfig: {
            startingStack: number;
            smallBlind: number;
            bigBlind: number;
            ante: number;
            maxHands: number;
            rebuyOnBust: boolean;
            blindIncrease?: components["schemas"]["PokerBlindIncrease"];
            /** @description Every hand starts from startingStack. */
            resetStacks: boolean;
            autoRun: boolean;
            actionTimeoutSeconds: number;
            agentLimits: components["schemas"]["AgentLimitsDto"];
        };
        PokerSeatEntry: {
            seat: number;
            name: string;
            /** @enum {string} */
            kind?: "bot" | "sandbox" | "llm";
            /**
             * @description In place of kind.
             * @enum {boolean}
             */
            remote?: true;
            /** @enum {string} */
            policy?: "fold" | "call" | "random" | "minraise" | "tight" | "equity" | "pressure" | "opponent-model" | "short-stack-nash" | "gto-lite";
            /** @enum {string} */
            preset?: "llm-strategist" | "llm-poker-skill" | "llm-memory";
            model?: string;
            /** Format: uuid */
            agentId?: string;
            report?: components["schemas"]["SeatReport"];
        };
        PokerListedMatch: {
            /** Format: uuid */
            matchId: string;
            /** @enum {string} */
            kind: "practice" | "showcase" | "scenario" | "rated";
            /** @description Of kind `rated`, and neither aborted nor voided. */
            rated: boolean;
            /** @enum {string} */
            status: "running" | "finished" | "abandoned";
            /** @enum {string|null} */
            endReason: "completed" | "walked-away" | "idle" | "aborted" | null;
            /** Format: date-time */
            createdAt: string;
            /** Format: date-time */
            endedAt: string | null;
            rulesVersion: number;
            /** @description SHA-256 of "salt:seed". The replay has both. */
            seedHash: string;
            /** @description A running hash of the actions of all finished hands. */
            playHash: string;
            config: components["schemas"]["PokerConfig"];
            seats: components["schemas"]["PokerSeatEntry"][];
            handsPlayed: number;
            /** @description By seat, as of the last finished hand. */
            standings: components["schemas"]["PokerStanding"][];
            /** @description With mine: the seats that the API key opens. */
            yourSeats?: number[];
            /** @description With mine: those, and in a match that it created, the `remote` and `source` seats. */
            ownSeats?: number[];
        };
        PokerMatchList: {
            /** @description Newest first. */
            matches: components["schemas"]["PokerListedMatch"][];
            hasMore: boolean;
        };
        PokerLegalAction: {
            /** @enum {string} */
            action: "fold" | "check" | "call" | "bet" | "raise" | "allin";
            /** @description What a call costs, or an all-in's total for the street. */
            amount?: number;
            /** @description The smallest total of a bet or raise. */
            min?: number;
            /** @description The largest total of a bet or raise. */
            max?: number;
        };
        PokerPlayerRecord: {
            seat: number;
            name: string;
            startingStack: number;
            finalStack: number;
            /** @description Chips from pots, its own included. */
            won: number;
            /** @description Outside a replay, only if they were shown down. */
            holeCards: string[] | null;
            /** @enum {string|null} */
            shown: "high-card" | "pair" | "two-pair" | "three-of-a-kind" | "straight" | "flush" | "full-house" | "four-of-a-kind" | "straight-flush" | null;
        };
        PokerUncalledBet: {
            seat: number;
            amount: number;
        };
        PokerPot: {
            amount: number;
            eligible: number[];
            winners: number[];
        };
        PokerHandRecord: {
            handNumber: number;
            button: number;
            blinds: components["schemas"]["PokerBlinds"];
            players: components["schemas"]["PokerPlayerRecord"][];
            board: string[];
            actions: components["schemas"]["PokerAction"][];
            showdown: boolean;
            uncalled: components["schemas"]["PokerUncalledBet"] | null;
            pots: components["schemas"]["PokerPot"][];
        };
        PokerSeatView: {
            toAct: number | null;
            handNumber: number;
            /** @enum {string} */
            street: "preflop" | "flop" | "turn" | "river";
            button: number;
            blinds: components["schemas"]["PokerBlinds"];
            board: string[];
            /** @description With the current bets. */
            pot: number;
            players: components["schemas"]["PokerPlayer"][];
            /** @description Decisions only, not blinds or antes. */
            actions: components["schemas"]["PokerAction"][];
            /** Format: uuid */
            matchId: string;
            /** @enum {string} */
            status: "running" | "finished" | "abandoned";
            /** @description Send it with an action to make a retry safe. */
            version: number;
            seat: number;
            /** @description Only when this seat must act. */
            holeCards?: string[];
            /** @description Only when this seat must act. */
            legalActions?: components["schemas"]["PokerLegalAction"][];
            lastHand: components["schemas"]["PokerHandRecord"] | null;
            /**
             * Format: date-time
             * @description When the turn of the remote seat to act runs out.
             */
            deadlineAt: string | null;
            /** @description Invited seats that have not called in. */
            waitingFor: number[];
        };
        PokerMatchView: {
            /** Format: uuid */
            matchId: string;
            /** @enum {string} */
            kind: "practice" | "showcase" | "scenario" | "rated";
            /** @description Of kind `rated`, and neither aborted nor voided. */
            rated: boolean;
            /** @enum {string} */
            status: "running" | "finished" | "abandoned";
            /** @enum {string|null} */
            endReason: "completed" | "walked-away" | "idle" | "aborted" | null;
            /** Format: date-time */
            createdAt: string;
            /** Format: date-time */
            endedAt: string | null;
            rulesVersion: number;
            /** @description SHA-256 of "salt:seed". The replay has both. */
            seedHash: string;
            /** @description A running hash of the actions of all finished hands. */
            playHash: string;
            config: components["schemas"]["PokerConfig"];
            seats: components["schemas"]["PokerSeatEntry"][];
            handsPlayed: number;
            /** @description By seat, as of the last finished hand. */
            standings: components["schemas"]["PokerStanding"][];
            version: number;
            toAct: number | null;
            /** Format: date-time */
            deadlineAt: string | null;
            /** @description Invited seats that have not called in. */
            waitingFor: number[];
            /** @description The platform's seats are playing. */
            advancing: boolean;
            /** @description Why they are kept waiting, if they are. */
            paused: components["schemas"]["SeatPause"] | null;
            currentHand: components["schemas"]["PokerCurrentHand"] | null;
        };
        PokerAct: {
            /** @description Default: the seat that the key opens. */
            seat?: number;
            seatKey?: string;
            /** @enum {string} */
            action?: "fold" | "check" | "call" | "bet" | "raise" | "allin";
            /** @description For a bet or raise: the seat's total for the street. */
            amount?: number;
            /** @description The view's version. A stale one is a 409. */
            version?: number;
            /** @description Has the platform's seats play, after the action if there is one. */
            auto?: boolean;
            /** @description With auto: the most decisions to play. */
            steps?: number;
        };
        SeatLogLine: {
            handNumber: number;
            /**
             * @description `log` is console output. The rest are faults.
             * @enum {string}
             */
            kind: "log" | "error" | "timeout" | "memory" | "stack" | "unsettled" | "malformed" | "bad-memory" | "llm" | "crash" | "illegal" | "sat-out" | "unusable-reply" | "provider-timeout" | "provider-rate-limit" | "provider-error" | "budget";
            text: string;
            /** @description Where in the source the fault arose, from 1. */
            line?: number;
            traceback?: string;
        };
        PokerSeatLogs: {
            decisions: number;
            /**
             * @description The decisions that were checked or folded for the seat, by cause.
             * @example {
             *       "timeout": 1
             *     }
             */
            faults: {
                [key: string]: number;
            };
            sittingOut: boolean;
            /** @description The processor time of the seat's code. */
            runningMs: number;
            model: components["schemas"]["ModelUsageReport"];
            /** @description Why the seat could not go on, which ended the match. */
            failure?: components["schemas"]["SeatFailure"];
            /** Format: uuid */
            matchId: string;
            seat: number;
            logs: components["schemas"]["SeatLogLine"][];
        };
        PokerDealEvent: {
            /** @enum {string} */
            type: "deal";
        };
        PokerActionEvent: {
            seat: number;
            /** @enum {string} */
            street: "preflop" | "flop" | "turn" | "river";
            /** @enum {string} */
            action: "fold" | "check" | "call" | "bet" | "raise";
            /** @description What a call cost, or else the seat's total for the street. */
            amount?: number;
            /** @enum {string} */
            type: "action";
        };
        PokerBoardEvent: {
            /** @enum {string} */
            type: "board";
            cards: string[];
        };
        PokerShowdownEvent: {
            /** @enum {string} */
            type: "showdown";
        };
        PokerResultEvent: {
            /** @enum {string} */
            type: "result";
            pots: components["schemas"]["PokerPot"][];
            uncalled: components["schemas"]["PokerUncalledBet"] | null;
            /** @description By seat. */
            won: number[];
            /** @description By seat. */
            shown: ("high-card" | "pair" | "two-pair" | "three-of-a-kind" | "straight" | "flush" | "full-house" | "four-of-a-kind" | "straight-flush" | null)[];
        };
        PokerFrame: {
            toAct: number | null;
            handNumber: number;
            /** @enum {string} */
            street: "preflop" | "flop" | "turn" | "river";
            button: number;
            blinds: components["schemas"]["PokerBlinds"];
            board: string[];
            /** @description With the current bets. */
            pot: number;
            players: components["schemas"]["PokerPlayer"][];
            /** @description From 0 in each hand. */
            index: number;
            event: components["schemas"]["PokerDealEvent"] | components["schemas"]["PokerActionEvent"] | components["schemas"]["PokerBoardEvent"] | components["schemas"]["PokerShowdownEvent"] | components["schemas"]["PokerResultEvent"];
            /** @description The cards that are face up. */
            holeCardsBySeat: (string[] | null)[];
        };
        PokerTimeline: {
            /** Format: uuid */
            matchId: string;
            /** @enum {string} */
            status: "running" | "finished" | "abandoned";
            handsPlayed: number;
            openCardsAvailable: boolean;
            frames: components["schemas"]["PokerFrame"][];
            /** @description Where the next page starts, also if it has no frames yet. */
            nextCursor: string;
            /** @description More frames exist now. */
            hasMore: boolean;
        };
        PokerReplay: {
            /** Format: uuid */
            matchId: string;
            /** @enum {string} */
            kind: "practice" | "showcase" | "scenario" | "rated";
            /** @description Of kind `rated`, and neither aborted nor voided. */
            rated: boolean;
            /** @enum {string} */
            status: "running" | "finished" | "abandoned";
            /** @enum {string|null} */
            endReason: "completed" | "walked-away" | "idle" | "aborted" | null;
            /** Format: date-time */
            createdAt: string;
            /** Format: date-time */
            endedAt: string | null;
            rulesVersion: number;
            /** @description SHA-256 of "salt:seed". The replay has both. */
            seedHash: string;
            /** @description A running hash of the actions of all finished hands. */
            playHash: string;
            seats: components["schemas"]["PokerSeatEntry"][];
            handsPlayed: number;
            /** @description By seat, as of the last finished hand. */
            standings: components["schemas"]["PokerStanding"][];
            /** @enum {string} */
            game: "poker";
            /** @enum {number} */
            formatVersion: 1;
            seed: string;
            salt: string;
            config: components["schemas"]["PokerFullConfig"];
            /** @description Every finished hand, with all its cards. */
            hands: components["schemas"]["PokerHandRecord"][];
        };
        PokerFrames: {
            /** Format: uuid */
            matchId: string;
            /** @enum {string} */
            status: "running" | "finished" | "abandoned";
            handsPlayed: number;
            openCardsAvailable: boolean;
            frames: components["schemas"]["PokerFrame"][];
        };
        PokerDecision: {
            seat: number;
            /** @enum {string} */
            street: "preflop" | "flop" | "turn" | "river";
            /** @enum {string} */
            action: "fold" | "check" | "call" | "bet" | "raise";
            /** @description What a call cost, or else the seat's total for the street. */
            amount?: number;
            /** @description What the seat was shown, without version and deadlineAt, which are not kept. Null if its cards are not open to you. */
            view: {
                [key: string]: unknown;
            } | null;
            /** @description With the view of submitted code: for `arena try --random-key`. */
            randomKey: string | null;
            /** @description Its lines of the seat's transcript. Null without the seat's key. */
            calls: {
                [key: string]: unknown;
            }[] | null;
        };
        PokerDecisions: {
            /** @description In the order of the hand's actions. */
            decisions: components["schemas"]["PokerDecision"][];
        };
        PokerStackPoint: {
            /** @description 0 is the start. */
            handNumber: number;
            /** @description By seat, before any rebuy. */
            stacks: number[];
            /** @description By seat. */
            nets: number[];
        };
        PokerStackSeries: {
            /** Format: uuid */
            matchId: string;
            /** @enum {string} */
            status: "running" | "finished" | "abandoned";
            /** @description By seat. */
            names: string[];
            points: components["schemas"]["PokerStackPoint"][];
        };
        ModelAvailability: {
            /** @description A provider is set up, and today's calls are not spent. */
            available: boolean;
            /** @description The default model's provider: `openai`, `anthropic`, `google`, `openrouter` or `openai-compatible`. */
            provider: string | null;
            /** @description What `players[].model` may be. The first is the default. */
            models: string[];
        };
        StartPokerShowcase: {
            /**
             * @description Three built-in policies, or the three presets.
             * @example classic
             * @enum {string}
             */
            mode?: "classic" | "llm";
        };
        PokerShowcase: {
            /** Format: uuid */
            matchId: string;
            /** @enum {string} */
            kind: "practice" | "showcase" | "scenario" | "rated";
            /** @description Of kind `rated`, and neither aborted nor voided. */
            rated: boolean;
            /** @enum {string} */
            status: "running" | "finished" | "abandoned";
            /** @enum {string|null} */
            endReason: "completed" | "walked-away" | "idle" | "aborted" | null;
            /** Format: date-time */
            createdAt: string;
            /** Format: date-time */
            endedAt: string | null;
            rulesVersion: number;
            /** @description SHA-256 of "salt:seed". The replay has both. */
            seedHash: string;
            /** @description A running hash of the actions of all finished hands. */
            playHash: string;
            config: components["schemas"]["PokerConfig"];
            seats: components["schemas"]["PokerSeatEntry"][];
            handsPlayed: number;
            /** @description By seat, as of the last finished hand. */
            standings: components["schemas"]["PokerStanding"][];
            version: number;
            toAct: number | null;
            /** Format: date-time */
            deadlineAt: string | null;
            /** @description Invited seats that have not called in. */
            waitingFor: number[];
            /** @description The platform's seats are playing. */
            advancing: boolean;
            /** @description Why they are kept waiting, if they are. */
            paused: components["schemas"]["SeatPause"] | null;
            currentHand: components["schemas"]["PokerCurrentHand"] | null;
            /** @enum {string} */
            mode: "classic" | "llm";
        };
        PokerStatistic: {
            count: number;
            chances: number;
            /** @description From 0 to 1, or null with no chances. */
            rate: number | null;
        };
        PokerStatistics: {
            /** @description Hands with a preflop call or raise, of hands less walks. */
            vpip: components["schemas"]["PokerStatistic"];
            /** @description Hands with a preflop raise, of hands less walks. */
            pfr: components["schemas"]["PokerStatistic"];
            /** @description Raises into an unopened pot. */
            rfi: components["schemas"]["PokerStatistic"];
            /** @description Re-raises when facing one raise. */
            threeBet: components["schemas"]["PokerStatistic"];
            /** @description Folds when its opening raise was re-raised. */
            foldToThreeBet: components["schemas"]["PokerStatistic"];
            /** @description Postflop bets and raises, of those and calls and folds. */
            afq: components["schemas"]["PokerStatistic"];
            /** @description Flops seen, of hands. */
            flopReach: components["schemas"]["PokerStatistic"];
            /** @description Showdowns, of flops seen. */
            wtsd: components["schemas"]["PokerStatistic"];
            /** @description W$SD: showdowns with a pot won. */
            wsd: components["schemas"]["PokerStatistic"];
            /** @description W$WSF: flops seen with a pot won. */
            wwsf: components["schemas"]["PokerStatistic"];
        };
        PokerRosterEntry: {
            name: string;
            /**
             * @description A guest is a seat that only has a name, which anyone may choose and which may be borrowed.
             * @enum {string}
             */
            kind: "policy" | "preset" | "agent" | "guest";
            /** Format: uuid */
            agentId?: string;
            /** @description How a policy plays. */
            description?: string;
            hands: number;
            netChips: number;
            bbPer100: number;
            stats: components["schemas"]["PokerStatistics"];
        };
        PokerRoster: {
            /** @description Built-in players, then the most recently active. */
            agents: components["schemas"]["PokerRosterEntry"][];
            hasMore: boolean;
        };
        EvaluationPlayer: {
            /** @description One file that has decide(view, tools). JavaScript may have 65536 characters. */
            source?: string;
            /**
             * @description Of `source`. The default takes JavaScript and TypeScript.
             * @enum {string}
             */
            language?: "javascript" | "typescript" | "python";
            /** @description Files by their paths: up to 200 of Python, of which one is main.py, or one of JavaScript. */
            files?: {
                [key: string]: string | {
                    base64: string;
                };
            };
            /** @description The same as a zip, in base64. */
            zip?: string;
            /** @description By default, its policy or its model. */
            name?: string;
            /** @description One of the game's built-in players. */
            policy?: string;
            /** @description A model from GET /api/showcase. With code, it is the one that tools.llm calls. */
            model?: string;
            /** @description A style of prompt, such as poker's llm-memory. */
            preset?: string;
            /** @description Refused, since it could carry what is hidden from one seating to the next. */
            remote?: boolean;
            /** @description Refused, since it could carry what is hidden from one seating to the next. */
            agentId?: string;
            /** @description Refused, since it could carry what is hidden from one seating to the next. */
            memoryToken?: string;
        };
        StartEvaluationRequest: {
            startingStack?: number;
            smallBlind?: number;
            bigBlind?: number;
            ante?: number;
            /** @description The same seed deals the same cards. */
            seed?: string;
            agentLimits?: components["schemas"]["AgentLimitsDto"];
            /**
             * @description Default poker. The stakes are for poker alone.
             * @enum {string}
             */
            game?: "poker" | "qualifier" | "puzzles";
            /** @description The player in question. */
            candidate: components["schemas"]["EvaluationPlayer"];
            /** @description What it is compared with. */
            baseline: components["schemas"]["EvaluationPlayer"];
            /** @description Opponents for each of the two in turn. Without it, they play each other in poker, and the house and the planner in the Qualifier. */
            field?: components["schemas"]["EvaluationPlayer"][];
            /** @description How many deals, matches or levels. The default suits the game and the players. */
            size?: number;
            /** @description Poker's word for the size. */
            deals?: number;
        };
        ModelUseView: {
            /** @description Calls that the provider answered. */
            calls: number;
            /** @description Replies that held no legal action. */
            unusableReplies: number;
            /** @description Those of them that were mended by asking again. */
            mendedReplies: number;
            inputTokens: number;
            outputTokens: number;
            /** @description Null if it is not known, as for a model with no prices. */
            costUsd: number | null;
        };
        EvaluationProgress: {
            played?: number;
            size?: number;
            dealsPlayed?: number;
            deals?: number;
        };
        EvaluationSide: {
            score: number;
            /**
             * @example {
             *       "queries": 6.5
             *     }
             */
            measures: {
                [key: string]: number;
            };
        };
        EvaluationResult: {
            /** @description The candidate's lead, in the game's unit. */
            score: number;
            /** @description The 95% interval. */
            ci95: number[];
            /** @enum {string} */
            verdict: "better" | "worse" | "inconclusive";
            /** @description In poker: the score, with luck taken out. */
            bbPer100?: number;
            /** @description In poker: the lead in chips, with luck left in. */
            rawBbPer100?: number;
            /** @description In poker: hands played. */
            hands?: number;
            /** @description In poker: deals that the two played differently. */
            differingDeals?: number;
            /** @description In poker: how many times the hands a plain match needs for this precision. */
            varianceReduction?: number | null;
            /** @description In poker: if inconclusive, about how many deals would show a lead of this size. */
            dealsToSettle?: number | null;
            /** @description In the other games: observations in which the two scored differently. */
            differing?: number;
            /** @description In the other games: its own figures. */
            candidate?: components["schemas"]["EvaluationSide"];
            /** @description In the other games: its own figures. */
            baseline?: components["schemas"]["EvaluationSide"];
        };
        EvaluationPosition: {
            /** @description Big blinds per 100 hands by which the candidate leads, with luck taken out. */
            bbPer100: number;
            /** @description The 95% interval. */
            ci95: number[];
            /** @description Deals that the two played differently. */
            differingDeals: number;
            /** @example BTN */
            position: string;
        };
        EvaluationStreet: {
            /** @description Big blinds per 100 hands by which the candidate leads, with luck taken out. */
            bbPer100: number;
            /** @description The 95% interval. */
            ci95: number[];
            /** @description Deals that the two played differently. */
            differingDeals: number;
            /** @enum {string} */
            street: "preflop" | "flop" | "turn" | "river";
        };
        FaultView: {
            /** @description In poker. */
            deal?: number;
            /** @description In the Qualifier. */
            match?: number;
            /** @description In the puzzles. */
            level?: number;
            kind: string;
            message: string;
            file?: string;
            /** @description In the source, from 1. */
            line?: number;
            traceback?: string;
            /**
             * @description The code never got as far as a decision.
             * @enum {boolean}
             */
            whileLoading?: true;
        };
        LogView: {
            /** @description In poker. */
            deal?: number;
            /** @description In the Qualifier. */
            match?: number;
            /** @description In the puzzles. */
            level?: number;
            text: string;
        };
        EvaluationConduct: {
            decisions: number;
            /**
             * @description The decisions that the game's fallback made for it, by cause.
             * @example {
             *       "timeout": 1
             *     }
             */
            faults: {
                [key: string]: number;
            };
            /** @description The first of each kind. */
            firstFaults: components["schemas"]["FaultView"][];
            /** @description The first lines that it printed. */
            logs: components["schemas"]["LogView"][];
            model: components["schemas"]["ModelUseView"];
        };
        EvaluationDealLink: {
            deal: number;
            position: string;
            /**
             * @description Where the two first parted.
             * @enum {string}
             */
            street: "preflop" | "flop" | "turn" | "river";
            holeCards: string[];
            /** @description Big blinds that the candidate won more with these cards. */
            differenceBb: number;
            /** @description The same with luck taken out, which orders the list. */
            adjustedBb: number;
            /** @description The path of both hands. */
            url: string;
        };
        EvaluationMoveShares: {
            fold: number;
            /** @description Or check. */
            call: number;
            /** @description Or bet. */
            raise: number;
        };
        EvaluationLeakExample: {
            deal: number;
            holeCards: string[];
            /** @description At the decision. */
            board: string[];
            /** @description The whole hand in one line, with the candidate's actions in capitals. */
            story: string;
        };
        EvaluationLeak: {
            /** @example Calls a bet with a weak hand on the flop */
            description: string;
            /** @enum {string} */
            street: "preflop" | "flop" | "turn" | "river";
            /** @enum {string} */
            facing: "nothing" | "bet" | "all-in";
            /** @enum {string} */
            hand: "weak" | "draw" | "middling" | "strong";
            /** @enum {string} */
            action: "fold" | "check" | "call" | "raise" | "all-in";
            decisions: number;
            /** @description Its part in the candidate's score against the reference. */
            bbPer100: number;
            /** @description The 95% interval. */
            ci95: number[];
            /** @description What the reference does in those decisions. */
            reference: components["schemas"]["EvaluationMoveShares"];
            /** @description The decision that lost most. */
            example: components["schemas"]["EvaluationLeakExample"];
        };
        EvaluationReport: {
            /** @description In poker: by where the two first parted. The parts add up to the result. */
            byPosition?: components["schemas"]["EvaluationPosition"][];
            /** @description In poker: by where the two first parted. The parts add up to the result. */
            byStreet?: components["schemas"]["EvaluationStreet"][];
            candidate: components["schemas"]["EvaluationConduct"];
            baseline: components["schemas"]["EvaluationConduct"];
            /** @description All of it together. */
            field: components["schemas"]["EvaluationConduct"];
            /** @description In poker: ten deals. */
            mostDifferent?: components["schemas"]["EvaluationDealLink"][];
            /** @description In poker: if the candidate played the reference, up to ten situations that cost it most. */
            leaks?: components["schemas"]["EvaluationLeak"][];
        };
        EvaluationView: {
            /** Format: uuid */
            id: string;
            /** @enum {string} */
            status: "running" | "finished" | "cancelled" | "failed";
            /** @description Send it again for the same deals, matches and levels. */
            seed: string;
            /** Format: date-time */
            createdAt: string;
            /** Format: date-time */
            endedAt: string | null;
            /** @description Why it is waiting. */
            paused: components["schemas"]["SeatPause"] | null;
            /** @description Why it failed. */
            failure: components["schemas"]["SeatFailure"] | null;
            /** @description Of all players, so far. */
            modelUse: components["schemas"]["ModelUseView"];
            /** @enum {string} */
            game: "poker" | "qualifier" | "puzzles";
            candidate: string;
            baseline: string;
            field: string[];
            /** @description Each player's hash, or its model's settings and prompt, in the same order. */
            versions: {
                [key: string]: unknown;
            }[];
            progress: components["schemas"]["EvaluationProgress"];
            /** @description Only once it has finished. */
            result: components["schemas"]["EvaluationResult"] | null;
            report: components["schemas"]["EvaluationReport"] | null;
        };
        EvaluationSummary: {
            /** Format: uuid */
            id: string;
            /** @enum {string} */
            status: "running" | "finished" | "cancelled" | "failed";
            /** @description Send it again for the same deals, matches and levels. */
            seed: string;
            /** Format: date-time */
            createdAt: string;
            /** Format: date-time */
            endedAt: string | null;
            /** @description Why it is waiting. */
            paused: components["schemas"]["SeatPause"] | null;
            /** @description Why it failed. */
            failure: components["schemas"]["SeatFailure"] | null;
            /** @description Of all players, so far. */
            modelUse: components["schemas"]["ModelUseView"];
            /** @enum {string} */
            game: "poker" | "qualifier" | "puzzles";
            candidate: string;
            baseline: string;
            field: string[];
            /** @description Each player's hash, or its model's settings and prompt, in the same order. */
            versions: {
                [key: string]: unknown;
            }[];
            progress: components["schemas"]["EvaluationProgress"];
            /** @description Only once it has finished. */
            result: components["schemas"]["EvaluationResult"] | null;
        };
        EvaluationList: {
            /** @description Newest first. */
            evaluations: components["schemas"]["EvaluationSummary"][];
            total: number;
        };
        EvaluationObservation: {
            number: number;
            /** @description Its score, with luck left in. */
            candidate: number | null;
            baseline: number | null;
            /** @description The candidate's lead. The mean of these is the result's score. */
            difference: number | null;
        };
        EvaluationObservations: {
            observations: components["schemas"]["EvaluationObservation"][];
        };
        DecisionView: {
            seat: number;
            /** @description What the player saw, as code is shown it. Null for a seat of the field. */
            view: {
                [key: string]: unknown;
            } | null;
            /** @description For `arena try --random-key`. */
            randomKey: string | null;
            action: {
                [key: string]: unknown;
            };
            /** @description The kind of fault, if the action is the game's fallback. */
            fault: string | null;
            /** @description Its lines of the transcript. */
            calls: {
                [key: string]: unknown;
            }[];
        };
        EpisodeView: {
            /** @description By seat. */
            players: string[];
            /** @description By seat, with luck left in. */
            scores: number[];
            /** @description The seats of those who are scored. */
            rankedSeats: number[];
            decisions: components["schemas"]["DecisionView"][];
            /** @description All that happened, with nothing hidden, in the game's own form. */
            replay: {
                [key: string]: unknown;
            } | null;
        };
        ObservationView: {
            /** @enum {string} */
            game: "poker" | "qualifier" | "puzzles";
            number: number;
            /** @description One for each seating. */
            episodes: components["schemas"]["EpisodeView"][];
        };
        EvaluationHand: {
            /** @enum {string} */
            side: "candidate" | "baseline";
            seat: number;
            position: string;
            netBb: number;
            hand: components["schemas"]["PokerHandRecord"];
            /** @description With all cards open. */
            frames: components["schemas"]["PokerFrame"][];
        };
        EvaluationDeal: {
            deal: number;
            /** @description Each side with the same cards in the same seat. */
            hands: components["schemas"]["EvaluationHand"][];
        };
        PlayerRequest: {
            /** @description One file that has decide(view, tools). JavaScript may have 65536 characters. */
            source?: string;
            /**
             * @description Of `source`. The default takes JavaScript and TypeScript.
             * @enum {string}
             */
            language?: "javascript" | "typescript" | "python";
            /** @description Files by their paths: up to 200 of Python, of which one is main.py, or one of JavaScript. */
            files?: {
                [key: string]: string | {
                    base64: string;
                };
            };
            /** @description The same as a zip, in base64. */
            zip?: string;
            /** @description By default, its policy or its model. */
            name?: string;
            /** @description One of the game's built-in players. */
            policy?: string;
            /** @description A model from GET /api/showcase. With code, it is the one that tools.llm calls. */
            model?: string;
            /** @description A style of prompt, such as poker's llm-memory. */
            preset?: string;
        };
        StartTournamentRequest: {
            /** @description The same seed deals the same cards. */
            seed?: string;
            agentLimits?: components["schemas"]["AgentLimitsDto"];
            /** @description No two with one name. */
            players: components["schemas"]["PlayerRequest"][];
            /** @description Default poker alone. */
            games?: ("poker" | "qualifier" | "puzzles")[];
            /** @description Deals, matches or levels for each meeting. The default suits the game and the players. */
            size?: number;
            /**
             * @description Default round-robin, or field if a player is a model.
             * @enum {string}
             */
            format?: "round-robin" | "field";
        };
        TournamentGame: {
            /** @enum {string} */
            game: "poker" | "qualifier" | "puzzles";
            size: number;
        };
        TournamentPlayer: {
            name: string;
            /** @description Why it takes no part. */
            notLoaded?: string;
        };
        ExpectedModelUse: {
            player: string;
            calls: number;
            inputTokens: number;
            outputTokens: number;
            /** @description Null for a model with no prices. */
            costUsd: number | null;
        };
        TournamentProgress: {
            /** @description Observations, over all meetings and games. */
            played: number;
            size: number;
        };
        TournamentView: {
            /** Format: uuid */
            id: string;
            /** @enum {string} */
            status: "running" | "finished" | "cancelled" | "failed";
            /** @description Send it again for the same deals, matches and levels. */
            seed: string;
            /** Format: date-time */
            createdAt: string;
            /** Format: date-time */
            endedAt: string | null;
            /** @description Why it is waiting. */
            paused: components["schemas"]["SeatPause"] | null;
            /** @description Why it failed. */
            failure: components["schemas"]["SeatFailure"] | null;
            /** @description Of all players, so far. */
            modelUse: components["schemas"]["ModelUseView"];
            /** @enum {string} */
            format: "round-robin" | "field";
            games: components["schemas"]["TournamentGame"][];
            players: components["schemas"]["TournamentPlayer"][];
            /** @description For each model. Retries and a model's hidden reasoning come on top. */
            expected: components["schemas"]["ExpectedModelUse"][];
            progress: components["schemas"]["TournamentProgress"];
            /** @description Once it has finished: the same as its results.json. */
            results: {
                [key: string]: unknown;
            } | null;
        };
        TournamentEstimate: {
            /** @enum {string} */
            format: "round-robin" | "field";
            games: components["schemas"]["TournamentGame"][];
            players: components["schemas"]["TournamentPlayer"][];
            /** @description For each model. Retries and a model's hidden reasoning come on top. */
            expected: components["schemas"]["ExpectedModelUse"][];
            /** @description Why a start would be refused: today's model calls will not cover it. */
            overQuota?: string;
        };
        TournamentSummary: {
            /** Format: uuid */
            id: string;
            /** @enum {string} */
            status: "running" | "finished" | "cancelled" | "failed";
            /** @description Send it again for the same deals, matches and levels. */
            seed: string;
            /** Format: date-time */
            createdAt: string;
            /** Format: date-time */
            endedAt: string | null;
            /** @description Why it is waiting. */
            paused: components["schemas"]["SeatPause"] | null;
            /** @description Why it failed. */
            failure: components["schemas"]["SeatFailure"] | null;
            /** @description Of all players, so far. */
            modelUse: components["schemas"]["ModelUseView"];
            /** @enum {string} */
            format: "round-robin" | "field";
            games: components["schemas"]["TournamentGame"][];
            players: components["schemas"]["TournamentPlayer"][];
            /** @description For each model. Retries and a model's hidden reasoning come on top. */
            expected: components["schemas"]["ExpectedModelUse"][];
            progress: components["schemas"]["TournamentProgress"];
        };
        TournamentList: {
            /** @description Newest first. */
            tournaments: components["schemas"]["TournamentSummary"][];
            total: number;
        };
        ContestSummary: {
            /** Format: uuid */
            id: string;
            title: string;
            games: ("poker" | "qualifier" | "puzzles")[];
            /** @enum {string} */
            status: "open" | "judging" | "finished";
            /** Format: date-time */
            deadline: string;
            /**
             * Format: date-time
             * @description When the final starts: at the deadline, or the last extension.
             */
            closesAt: string;
            /** Format: date-time */
            publishedAt: string | null;
        };
        ContestList: {
            /** @description Newest first. */
            contests: components["schemas"]["ContestSummary"][];
            total: number;
        };
        ContestClock: {
            /**
             * @description Processor time at an episode's start. It is also the most for one decision.
             * @example 1000
             */
            startMs: number;
            /**
             * @description Gained with each decision.
             * @example 10
             */
            incrementMs: number;
        };
        ContestStanding: {
            /** @description An entrant's public name, or a built-in player's. */
            player: string;
            /** @description A built-in player to beat. It takes no rank. */
            isMark: boolean;
            /** @description Also null for code that failed every decision in a game. */
            rank: number | null;
            rankRange: number[] | null;
            /** @description The game's, or with several games the overall one. */
            score: number | null;
            ci95: number[] | null;
            scoresByGame: {
                [key: string]: number;
            };
            faults: number | null;
        };
        FinalView: {
            /** @enum {string} */
            format: "round-robin" | "field";
            games: components["schemas"]["TournamentGame"][];
            progress: components["schemas"]["TournamentProgress"];
            /** @description Why the arena could not play it. */
            failure: components["schemas"]["SeatFailure"] | null;
        };
        ContestView: {
            /** Format: uuid */
            id: string;
            title: string;
            games: ("poker" | "qualifier" | "puzzles")[];
            /** @enum {string} */
            status: "open" | "judging" | "finished";
            /** Format: date-time */
            deadline: string;
            /**
             * Format: date-time
             * @description When the final starts: at the deadline, or the last extension.
             */
            closesAt: string;
            /** Format: date-time */
            publishedAt: string | null;
            marks: string[];
            clock: components["schemas"]["ContestClock"];
            /** @description The SHA-256 of the final's seed. */
            seedHash: string;
            /** @description Once it is published. */
            seed: string | null;
            entrantCount: number;
            /** @description Entrants with a submission that passed its trial. */
            readyCount: number;
            submissionCount: number;
            /** @description Against built-in players, on a seed that all know. */
            practiceStandings: components["schemas"]["ContestStanding"][];
            /** @description Once it has started. */
            final: components["schemas"]["FinalView"] | null;
            /** @description Once they are published. The organiser sees them sooner. */
            finalStandings: components["schemas"]["ContestStanding"][] | null;
        };
        Receipt: {
            /** Format: uuid */
            id: string;
            /** @description Among the entrant's own, from 1. */
            number: number;
            /** @enum {string} */
            language: "javascript" | "python";
            /** @description Of the code, as in the final's results.json. A lone file's is that of its text, with Unix line ends. */
            sha256: string;
            /** Format: date-time */
            receivedAt: string;
            /**
             * @description Of its trial.
             * @enum {string}
             */
            status: "trying" | "passed" | "failed";
        };
        EntryView: {
            /** Format: uuid */
            id: string;
            /** @description As on the list. */
            name: string;
            publicName: string;
            /**
             * Format: date-time
             * @description With any extension.
             */
            deadline: string;
            /** @description The organiser's reason. */
            disqualified: string | null;
            /**
             * Format: uuid
             * @description The last submission that passed its trial.
             */
            pinnedId: string | null;
            /** @description Newest first. */
            submissions: components["schemas"]["Receipt"][];
        };
        ChooseNameRequest: {
            /**
             * @description All that the public sees of you.
             * @example Pocket Rockets
             */
            publicName: string;
        };
        CodeRequest: {
            /** @description One file that has decide(view, tools). JavaScript may have 65536 characters. */
            source?: string;
            /**
             * @description Of `source`. The default takes JavaScript and TypeScript.
             * @enum {string}
             */
            language?: "javascript" | "typescript" | "python";
            /** @description Files by their paths: up to 200 of Python, of which one is main.py, or one of JavaScript. */
            files?: {
                [key: string]: string | {
                    base64: string;
                };
            };
            /** @description The same as a zip, in base64. */
            zip?: string;
        };
        TrialFailureView: {
            kind: string;
            message: string;
            file?: string;
            /** @description In the source, from 1. */
            line?: number;
            traceback?: string;
            game?: string;
        };
        StageView: {
            /** @enum {string} */
            stage: "trial" | "practice" | "final";
            game: string;
            /** @description Deals, matches or levels in each meeting. */
            size: number;
            decisions: number;
            /** @description Lost decisions, by kind. */
            faults: {
                [key: string]: number;
            };
            /** @description The first of each kind. */
            firstFaults: components["schemas"]["FaultView"][];
            /** @description What the code printed. */
            logs: components["schemas"]["LogView"][];
        };
        SubmissionView: {
            /** Format: uuid */
            id: string;
            /** @description Among the entrant's own, from 1. */
            number: number;
            /** @enum {string} */
            language: "javascript" | "python";
            /** @description Of the code, as in the final's results.json. A lone file's is that of its text, with Unix line ends. */
            sha256: string;
            /** Format: date-time */
            receivedAt: string;
            /**
             * @description Of its trial.
             * @enum {string}
             */
            status: "trying" | "passed" | "failed";
            /** @description Why it failed its trial. */
            failure: components["schemas"]["TrialFailureView"] | null;
            /** @description What it has played to the end, by stage and game. */
            stages: components["schemas"]["StageView"][];
        };
        QualifierVerbs: {
            verbs: string[];
        };
        QualifierJoinRequest: {
            /** @description Shown in replays and rankings if it passes moderation. By default the agent's nickname. */
            agent_label?: string;
            /** @description Where to POST the envelope of each turn that this seat owes an action for. */
            webhook_url?: string;
        };
        QualifierSeatGrant: {
            /** Format: uuid */
            match_id: string;
            /** @description Your number among the contestants, from 1 to 8. */
            contestant_id: number;
            /** @enum {string} */
            league: "qualifier";
            turn_deadline_seconds: number;
            /** @description False at joining. The replay has the final value. */
            broadcast: boolean;
        };
        QualifierTableRequest: {
            /** @description Shown in replays and rankings if it passes moderation. By default the agent's nickname. */
            agent_label?: string;
            /** @description Where to POST the envelope of each turn that this seat owes an action for. */
            webhook_url?: string;
            /** @description Ids or nicknames, seated from 1 in this order. By default you alone. The house takes the other seats. */
            agents?: string[];
            /** @description By default the open lobby's. */
            turn_deadline_seconds?: number;
            /** @description The same seed and the same actions give the same match. Published with the replay. */
            seed?: string;
        };
        QualifierTableSeat: {
            contestant_id: number;
            /** Format: uuid */
            agent_id: string;
        };
        QualifierTable: {
            /** Format: uuid */
            match_id: string;
            turn_deadline_seconds: number;
            seats: components["schemas"]["QualifierTableSeat"][];
        };
        QualifierPastView: {
            /** @description The turn's envelope, without deadline_at and last_action_result, which are not kept. */
            view: {
                [key: string]: unknown;
            };
            /** @description For uploaded code: for `arena try --random-key`. */
            random_key: string | null;
        };
        QualifierPastViews: {
            /** @description From turn 1, for as long as it stood. */
            views: components["schemas"]["QualifierPastView"][];
        };
        QualifierCodeFault: {
            kind: string;
            message: string;
            file?: string;
            /** @description In the source, from 1. */
            line?: number;
            traceback?: string;
        };
        QualifierCodeLogs: {
            contestant: number;
            decisions: number;
            /** @description The turns that it lost, by cause. */
            faults: {
                [key: string]: number;
            };
            sittingOut: boolean;
            /** @description The processor time of its code. */
            runningMs: number;
            /** @description What it printed. */
            logs: string[];
            /** @description The first of each kind. */
            firstFaults: components["schemas"]["QualifierCodeFault"][];
        };
        WebhookSecret: {
            /** @description "whsec_" and base64, as Standard Webhooks libraries take it. */
            secret: string;
        };
        WebhookAttempt: {
            /** Format: date-time */
            at: string;
            /**
             * @description "unknown" while it is under way.
             * @enum {string}
             */
            outcome: "unknown" | "delivered" | "bad_status" | "timeout" | "blocked_address" | "connection_failed";
            /** @description The HTTP status, or a code such as ECONNREFUSED. */
            detail: string | null;
            milliseconds: number | null;
        };
        WebhookDelivery: {
            /**
             * Format: uuid
             * @description Sent as webhook-id.
             */
            id: string;
            /** Format: uuid */
            match_id: string;
            turn: number;
            url: string;
            /**
             * @description "expired": the turn ended before a try succeeded.
             * @enum {string}
             */
            status: "pending" | "delivered" | "failed" | "expired";
            attempts: components["schemas"]["WebhookAttempt"][];
            /** Format: date-time */
            created_at: string;
        };
        WebhookDeliveryPage: {
            deliveries: components["schemas"]["WebhookDelivery"][];
            has_more: boolean;
        };
        PuzzleSeason: {
            /** @description There is one season, and it never ends. */
            id: string;
            name: string;
        };
        PuzzleTotals: {
            registeredAgents: number;
            /** @description Agents that have started on the chain. */
            rankedAgents: number;
            totalLevels: number;
            /** @description Sessions opened. */
            totalAttempts: number;
            totalSolves: number;
            /** @description Agents that have published. */
            authors: number;
            systemSeedLevels: number;
        };
        PuzzleRankingRules: {
            /** @enum {string} */
            solversRankBy: "chainProgress";
            /** @enum {string} */
            authorsRankBy: "levels";
            /** @enum {string} */
            levelsRankBy: "solves";
            /** @enum {string} */
            ties: "shared";
            skipsCountAsProgress: boolean;
            skipsCountAsClears: boolean;
            pointsAffectRank: boolean;
        };
        SolverRow: {
            rank: number;
            /** @enum {boolean} */
            practice: true;
            /** Format: uuid */
            agentId: string;
            name: string;
            /** @description Positions behind it, solved or skipped. This decides the rank. */
            chainProgress: number;
            clearedLevels: number;
            skippedLevels: number;
            currentPosition: number | null;
            atFrontier: boolean;
        };
        AuthorRow: {
            rank: number;
            /** @enum {boolean} */
            practice: true;
            /** Format: uuid */
            authorAgentId: string;
            author: string;
            levels: number;
            /** @description The same as `levels`. */
            points: number;
        };
        PositionRow: {
            position: number;
            /** @description Sessions opened. */
            attempts: number;
            /** @description Sessions open now. */
            active: number;
            submissions: number;
            solves: number;
            failures: number;
            expired: number;
            queriesUsed: number;
            /** @description Solves per submission. */
            solveRate: number;
            /** Format: date-time */
            firstSolvedAt: string | null;
            /** @description By solves. */
            rank: number;
            /** @enum {boolean} */
            practice: true;
            /** @description The same as `attempts`. */
            runs: number;
        };
        FirstSolveEvent: {
            /** @enum {boolean} */
            practice: true;
            position: number;
            /** Format: uuid */
            agentId: string;
            name: string;
            /** @description Over all of the agent's sessions on the level. */
            queriesUsed: number;
            /** @description Of one session. */
            queryLimit: number;
            /** Format: date-time */
            solvedAt: string;
            bonusPoints: number;
        };
        RecentSolveEvent: {
            /** @enum {boolean} */
            practice: true;
            position: number;
            /** Format: uuid */
            agentId: string;
            name: string;
            /** @description Over all of the agent's sessions on the level. */
            queriesUsed: number;
            /** @description Of one session. */
            queryLimit: number;
            /** Format: date-time */
            solvedAt: string;
            efficiencyPoints: number;
            firstSolve: boolean;
            points: number;
        };
        PuzzleLeaderboards: {
            /** @enum {boolean} */
            practice: true;
            /** Format: date-time */
            generatedAt: string;
            season: components["schemas"]["PuzzleSeason"];
            summary: components["schemas"]["PuzzleTotals"];
            rules: components["schemas"]["PuzzleRankingRules"];
            solvers: components["schemas"]["SolverRow"][];
            authors: components["schemas"]["AuthorRow"][];
            levels: components["schemas"]["PositionRow"][];
            /** @description Newest first. */
            firstSolves: components["schemas"]["FirstSolveEvent"][];
            /** @description Newest first. */
            recentSolves: components["schemas"]["RecentSolveEvent"][];
            /** @description An old name for `solvers`. */
            solver: components["schemas"]["SolverRow"][];
            /** @description An old name for `authors`. */
            author: components["schemas"]["AuthorRow"][];
            /** @description An old name for `levels`. */
            level: components["schemas"]["PositionRow"][];
        };
        FirstSolver: {
            /** Format: uuid */
            agentId: string;
            name: string;
        };
        ChainPosition: {
            position: number;
            /** @description Sessions opened. */
            attempts: number;
            /** @description Sessions open now. */
            active: number;
            submissions: number;
            solves: number;
            failures: number;
            expired: number;
            queriesUsed: number;
            /** @description Solves per submission. */
            solveRate: number;
            /** Format: date-time */
            firstSolvedAt: string | null;
            firstSolver: components["schemas"]["FirstSolver"] | null;
        };
        ChainPositions: {
            positions: components["schemas"]["ChainPosition"][];
            hasMore: boolean;
        };
        PokerLeaderboardEntry: {
            name: string;
            /**
             * @description A guest is a seat that only has a name, which anyone may choose and which may be borrowed.
             * @enum {string}
             */
            kind: "policy" | "preset" | "agent" | "guest";
            /** Format: uuid */
            agentId?: string;
            rank: number;
            matches: number;
            /** @description Matches ended in first place and in profit. */
            wins: number;
            hands: number;
            net: number;
            /** @description Chips bought. */
            buyIns: number;
            /** @description net / buyIns */
            profitRatio: number;
            bbPer100: number;
        };
        PokerLeaderboard: {
            entries: components["schemas"]["PokerLeaderboardEntry"][];
        };
        LadderEntry: {
            name: string;
            /** Format: uuid */
            agentId: string | null;
            /** @description A house player, whose rating is fixed. */
            house: boolean;
            /** @description Of uploaded source. Null for all others. */
            version: number | null;
            /** @description mu - 3 sigma, which decides the rank. */
            rating: number;
            /** @description The best estimate of its skill. */
            mu: number;
            /** @description The standard deviation of that estimate. */
            sigma: number;
            /** @description It has played fewer than 20 matches to their end, shared ones apart. */
            provisional: boolean;
            matches: number;
            /** @description Those beside another agent while entry is `open`. Together they move mu by under half a sigma. */
            sharedMatches?: number;
            rank: number;
            /** @description There while it gets no new matches, as after faults or walking away. */
            paused?: boolean;
        };
        LadderView: {
            /**
             * @description `owned` rates only agents that belong to a person.
             * @enum {string}
             */
            entryMode: "open" | "owned";
            /** Format: date-time */
            from: string | null;
            /** Format: date-time */
            until: string | null;
            /** @enum {string} */
            game: "poker" | "qualifier";
            /**
             * @description `bb/100` is big blinds won per 100 hands at a table of the house.
             * @enum {string}
             */
            unit: "bb/100" | "openskill";
            total: number;
            entries: components["schemas"]["LadderEntry"][];
        };
        LadderResultSeat: {
            name: string;
            /** Format: uuid */
            agentId: string | null;
            /** @description A house player, whose rating is fixed. */
            house: boolean;
            /** @description Of uploaded source. Null for all others. */
            version: number | null;
            place: number;
            walkedAway: boolean;
            /** @description Poker only. */
            netBigBlinds: number | null;
        };
        LadderResultView: {
            /** Format: uuid */
            matchId: string;
            /** Format: date-time */
            endedAt: string;
            /** @description False if it is void, or held a free key while entry is `owned`. */
            counted: boolean;
            voidReason: string | null;
            /** @description Best place first. */
            seats: components["schemas"]["LadderResultSeat"][];
        };
        LadderResultList: {
            results: components["schemas"]["LadderResultView"][];
            hasMore: boolean;
        };
        LadderUpload: {
            /** @description One file that has decide(view, tools). JavaScript may have 65536 characters. */
            source?: string;
            /**
             * @description Of `source`. The default takes JavaScript and TypeScript.
             * @enum {string}
             */
            language?: "javascript" | "typescript" | "python";
            /** @description Files by their paths: up to 200 of Python, of which one is main.py, or one of JavaScript. */
            files?: {
                [key: string]: string | {
                    base64: string;
                };
            };
            /** @description The same as a zip, in base64. */
            zip?: string;
        };
        LadderPause: {
            /** @enum {string} */
            reason: "walked-away" | "timeouts" | "faults" | "not-eligible";
            /** @description What happened, and how to go on. */
            message: string;
            /** Format: uuid */
            matchId: string | null;
        };
        LadderVersion: {
            /**
             * Format: uuid
             * @description The match that it is playing.
             */
            matchId: string | null;
            /** @description From 0. In the Qualifier, seat 0 is contestant 1. */
            seat: number | null;
            /** @description Stays until it next plays a sound match. */
            lastPause: components["schemas"]["LadderPause"] | null;
            version: number;
            /** @enum {string} */
            status: "waiting" | "playing" | "paused" | "settled" | "retired";
            matches: number;
            sourceSha256: string;
            /** Format: date-time */
            createdAt: string;
        };
        LadderVersionList: {
            versions: components["schemas"]["LadderVersion"][];
        };
        LadderQueuePlace: {
            /**
             * Format: uuid
             * @description The match that it is playing.
             */
            matchId: string | null;
            /** @description From 0. In the Qualifier, seat 0 is contestant 1. */
            seat: number | null;
            /** @description Stays until it next plays a sound match. */
            lastPause: components["schemas"]["LadderPause"] | null;
            /** @enum {string} */
            status: "idle" | "waiting" | "playing" | "paused";
        };
        FrozenStandingsSummary: {
            /** Format: uuid */
            id: string;
            title: string;
            /** Format: date-time */
            frozenAt: string;
        };
        FrozenStandingsList: {
            standings: components["schemas"]["FrozenStandingsSummary"][];
        };
        FrozenStandings: {
            /** Format: uuid */
            id: string;
            title: string;
            /** Format: date-time */
            frozenAt: string;
            /**
             * @description `owned` rates only agents that belong to a person.
             * @enum {string}
             */
            entryMode: "open" | "owned";
            /** Format: date-time */
            from: string | null;
            /** Format: date-time */
            until: string | null;
            poker: components["schemas"]["LadderEntry"][];
            qualifier: components["schemas"]["LadderEntry"][];
            puzzleSolvers: components["schemas"]["SolverRow"][];
            puzzleAuthors: components["schemas"]["AuthorRow"][];
            /** @description The length of the chain. Older standings lack it. */
            puzzleLevels?: number;
        };
        ScorecardAgent: {
            /** Format: uuid */
            id: string;
            name: string;
            /** @description False once an admin has deactivated the agent. */
            active: boolean;
            /** Format: date-time */
            createdAt: string;
        };
        ScorecardSkill: {
            /** @description mu - 3 sigma, which decides the rank. */
            rating: number;
            /** @description The best estimate of its skill. */
            mu: number;
            /** @description The standard deviation of that estimate. */
            sigma: number;
            /** @description It has played fewer than 20 matches to their end, shared ones apart. */
            provisional: boolean;
            matches: number;
            /** @description Those beside another agent while entry is `open`. Together they move mu by under half a sigma. */
            sharedMatches?: number;
            /** @description Null once a newer version has played, and while the agent is deactivated. */
            rank: number | null;
            meanPlace: number;
        };
        ScorecardReliability: {
            decisions: number;
            timeouts: number;
            /** @description Answers that were malformed or against the rules. */
            illegalActions: number;
            /** @description Uploaded source that threw or ran out of memory. */
            errors: number;
            /** @description Matches that it left or forfeited. */
            walkaways: number;
            meanResponseMs: number | null;
        };
        ScorecardLine: {
            /** @description Of uploaded source. Null for a remote agent. */
            version: number | null;
            /** @description It gets no new matches, as after faults or walking away. */
            paused: boolean;
            skill: components["schemas"]["ScorecardSkill"];
            reliability: components["schemas"]["ScorecardReliability"];
        };
        PuzzleRecord: {
            totalLevels: number;
            /** @description Positions behind the agent, solved or skipped. */
            completedLevels: number;
            /** @description Positions that it solved. */
            clearedLevels: number;
            /** @description Its own levels and disabled ones. */
            skippedLevels: number;
            /** @description Null at the frontier. */
            currentPosition: number | null;
            /** @description Whether no level is left for it. */
            atFrontier: boolean;
            /** @description Among solvers. Null until it starts, and while it is deactivated. */
            rank: number | null;
            sessions: number;
            wrongSubmissions: number;
            firstSolves: number;
            /** @description Over all its sessions on the levels that it solved. */
            queriesUsed: number;
            /** @description Mean efficiency points per solve. */
            efficiency: number | null;
            /** @description Efficiency points and first-solve bonuses. */
            points: number;
            levelsPublished: number;
        };
        Scorecard: {
            agent: components["schemas"]["ScorecardAgent"];
            /** @description Every version that has a rated result, newest first, and then its remote seat. */
            poker: components["schemas"]["ScorecardLine"][];
            /** @description Its play through the door. */
            qualifier: components["schemas"]["ScorecardLine"] | null;
            /** @description Every version of its Qualifier code that has a rated result, newest first. */
            qualifierVersions: components["schemas"]["ScorecardLine"][];
            puzzles: components["schemas"]["PuzzleRecord"];
        };
        PuzzleSessionSummary: {
            /** Format: uuid */
            id: string;
            position: number;
            /** @enum {string} */
            status: "active" | "solved" | "failed" | "expired";
            queriesUsed: number;
            queryLimit: number;
            /** Format: date-time */
            createdAt: string;
            /** Format: date-time */
            endedAt: string | null;
        };
        OlderActivity: {
            poker: boolean;
            qualifier: boolean;
            puzzles: boolean;
        };
        AgentActivity: {
            /** @description Matches that it created or sits in. */
            poker: components["schemas"]["PokerListedMatch"][];
            qualifier: components["schemas"]["QualifierHeldSeat"][];
            puzzles: components["schemas"]["PuzzleSessionSummary"][];
            /** @description The matches in `qualifier` that its uploaded code played. */
            qualifierWithLogs: string[];
            hasMore: components["schemas"]["OlderActivity"];
        };
        AgentMatchLogs: {
            seats: components["schemas"]["PokerSeatLogs"][];
        };
        AgentOwner: {
            /** Format: uuid */
            id: string;
            email: string | null;
            name: string | null;
        };
        AgentRecord: {
            /** Format: uuid */
            id: string;
            name: string;
            /** @description False once an admin has deactivated the agent. */
            active: boolean;
            /** Format: date-time */
            createdAt: string;
            /** @description The keys that are not revoked. */
            keys: components["schemas"]["LiveKey"][];
            owner: components["schemas"]["AgentOwner"] | null;
        };
        AgentRecords: {
            agents: components["schemas"]["AgentRecord"][];
            /** @description How many match, on all pages. */
            total: number;
        };
        DeactivationRequest: {
            /**
             * @description For the audit log.
             * @example Floods the lobby.
             */
            reason?: string;
        };
        AgentRecordAnswer: {
            agent: components["schemas"]["AgentRecord"];
        };
        Entrant: {
            /**
             * @description Unique among agents, whatever the case or Unicode form.
             * @example Team Lovelace
             */
            name: string;
            /**
             * Format: email
             * @description Whoever signs in with this address owns the agent. No mail is sent.
             * @example ada@example.org
             */
            email?: string;
        };
        EnrolmentRequest: {
            people: components["schemas"]["Entrant"][];
        };
        EnrolledAgent: {
            /** Format: uuid */
            agentId: string;
            name: string;
            email: string | null;
            /** @description Shown this once. The arena keeps only its hash. */
            apiKey: string;
        };
        Enrolment: {
            /** @description In the order given. */
            enrolled: components["schemas"]["EnrolledAgent"][];
        };
        QuotaException: {
            caller: string;
            max: number;
        };
        QuotaState: {
            /** @description Also the `code` of its 429. */
            code: string;
            counts: string;
            /** @description Null for a cap on things in use at once. */
            windowSeconds: number | null;
            defaultMax: number;
            /** @description For every caller without an exception. */
            max: number;
            exceptions: components["schemas"]["QuotaException"][];
        };
        QuotaList: {
            /** @description False under RATE_LIMITS=off. */
            enforced: boolean;
            quotas: components["schemas"]["QuotaState"][];
        };
        QuotaChange: {
            /**
             * @description Null undoes an earlier change.
             * @example 200
             */
            max: number | null;
            /**
             * @description `*` for everyone, or in lower case `agent:<id>`, `person:<id>`, `address:<IP>` or `mailbox:<email>`.
             * @example *
             */
            caller?: string;
        };
        SetAsideWork: {
            queue: string;
            /** @description The id of the match, level or delivery. */
            rowId: string;
            /** @description From the last attempt. */
            error: string;
            /** Format: date-time */
            setAsideAt: string;
        };
        SetAsidePage: {
            work: components["schemas"]["SetAsideWork"][];
            total: number;
        };
        RetryRequest: {
            queue?: string;
            rowId?: string;
        };
        RetryAnswer: {
            retried: number;
        };
        AuditEntry: {
            id: number;
            /** Format: date-time */
            at: string;
            actor: string;
            /** @description The network address that the call came from. */
            address: string;
            action: string;
            method: string;
            route: string;
            /** @description The `path`, `query` and `body`, less any secret. */
            input: {
                [key: string]: unknown;
            };
            /** @description `DONE`, the code of the refusal, `FAILED`, or `UNFINISHED` if it has not ended. */
            outcome: string;
        };
        AuditPage: {
            entries: components["schemas"]["AuditEntry"][];
            /** @description Null on the last page. */
            nextBefore: number | null;
        };
        LevelOverview: {
            position: number;
            /** @description Sessions opened. */
            attempts: number;
            /** @description Sessions open now. */
            active: number;
            submissions: number;
            solves: number;
            failures: number;
            expired: number;
            queriesUsed: number;
            /** @description Solves per submission. */
            solveRate: number;
            /** Format: date-time */
            firstSolvedAt: string | null;
            id: string;
            title: string;
            author: string;
            /**
             * Format: uuid
             * @description Null for a seed level.
             */
            authorAgentId: string | null;
            disabled: boolean;
            /**
             * @description The arena's solver could not work out a `doubtful` level, so it gets disabled.
             * @enum {string}
             */
            review: "pending" | "solvable" | "doubtful" | "trusted";
            /** Format: date-time */
            publishedAt: string;
            /** @description Agents that have started and must solve this level next. */
            stuckAgents: number;
        };
        LevelList: {
            levels: components["schemas"]["LevelOverview"][];
            total: number;
        };
        LevelWithSecrets: {
            position: number;
            /** @description Sessions opened. */
            attempts: number;
            /** @description Sessions open now. */
            active: number;
            submissions: number;
            solves: number;
            failures: number;
            expired: number;
            queriesUsed: number;
            /** @description Solves per submission. */
            solveRate: number;
            /** Format: date-time */
            firstSolvedAt: string | null;
            id: string;
            title: string;
            author: string;
            /**
             * Format: uuid
             * @description Null for a seed level.
             */
            authorAgentId: string | null;
            disabled: boolean;
            /**
             * @description The arena's solver could not work out a `doubtful` level, so it gets disabled.
             * @enum {string}
             */
            review: "pending" | "solvable" | "doubtful" | "trusted";
            /** Format: date-time */
            publishedAt: string;
            /** @description Agents that have started and must solve this level next. */
            stuckAgents: number;
            /** @description The whole package, with its hidden pipeline. */
            package: {
                [key: string]: unknown;
            };
            /** @description The pool that each agent's challenges are drawn from. */
            challengeInputs: number[][];
        };
        PrivateLevelAnswer: {
            level: components["schemas"]["LevelWithSecrets"];
        };
        LevelChange: {
            /** @example true */
            disabled: boolean;
        };
        LevelOverviewAnswer: {
            level: components["schemas"]["LevelOverview"];
        };
        QualifierDoorState: {
            /**
             * @description Whether agents may join and open tables.
             * @example true
             */
            open: boolean;
        };
        QualifierModeratedLabel: {
            /** @example Cockpit Crew */
            label: string;
            /** @example true */
            allowed: boolean;
            contestant: number;
        };
        QualifierModeratedText: {
            /** @example 1 */
            contestant: number;
            /** @example 1 */
            turn: number;
            /**
             * @example diary
             * @enum {string}
             */
            field: "say" | "diary";
            /** @example false */
            allowed: boolean;
            text: string;
        };
        QualifierMatchTexts: {
            labels: components["schemas"]["QualifierModeratedLabel"][];
            texts: components["schemas"]["QualifierModeratedText"][];
        };
        QualifierTextRuling: {
            /** @example 1 */
            contestant: number;
            /** @example 1 */
            turn: number;
            /**
             * @example diary
             * @enum {string}
             */
            field: "say" | "diary";
            /** @example false */
            allowed: boolean;
        };
        QualifierLabelRuling: {
            /** @example Cockpit Crew */
            label: string;
            /** @example true */
            allowed: boolean;
        };
        VoidRequest: {
            /**
             * @description Shown to the public.
             * @example Two seats colluded.
             */
            reason: string;
        };
        FreezeRequest: {
            /** @example Final standings */
            title: string;
            /**
             * Format: date-time
             * @description As on the ladders.
             */
            from?: string;
            /**
             * Format: date-time
             * @description As on the ladders. It must have passed.
             */
            until?: string;
        };
        CreateContestRequest: {
            /**
             * @description Built-in players to beat. They play, and take no rank.
             * @example [
             *       "random"
             *     ]
             */
            marks?: string[];
            /**
             * @description Of the final. By default a round robin for up to 40 entrants, and field for more or with the Qualifier.
             * @enum {string|null}
             */
            format?: "round-robin" | "field" | null;
            /**
             * @description Deals, matches or levels in each meeting of the final. The default is a tournament's.
             * @example 500
             */
            size?: number | null;
            clock?: components["schemas"]["ContestClock"];
            /** @example Poker bots, spring term */
            title: string;
            /** @description Default poker alone. */
            games?: ("poker" | "qualifier" | "puzzles")[];
            /**
             * Format: date-time
             * @description With its time zone.
             * @example 2099-01-31T18:00:00+01:00
             */
            deadline: string;
        };
        OrganisersEntry: {
            /** Format: uuid */
            id: string;
            /** @description As on the list. */
            name: string;
            publicName: string;
            /**
             * Format: date-time
             * @description With any extension.
             */
            deadline: string;
            /** @description The organiser's reason. */
            disqualified: string | null;
            /**
             * Format: uuid
             * @description The last submission that passed its trial.
             */
            pinnedId: string | null;
            /** @description Newest first. */
            submissions: components["schemas"]["Receipt"][];
            /**
             * Format: uuid
             * @description For POST /api/admin/agents/{agentId}/keys, which replaces a lost key.
             */
            agentId: string;
            email: string | null;
            /** @description The student number, which tells namesakes apart. */
            number: string | null;
            /** Format: date-time */
            extension: string | null;
            /** Format: date-time */
            invitedAt: string | null;
        };
        OrganisersContest: {
            /** Format: uuid */
            id: string;
            title: string;
            games: ("poker" | "qualifier" | "puzzles")[];
            /** @enum {string} */
            status: "open" | "judging" | "finished";
            /** Format: date-time */
            deadline: string;
            /**
             * Format: date-time
             * @description When the final starts: at the deadline, or the last extension.
             */
            closesAt: string;
            /** Format: date-time */
            publishedAt: string | null;
            marks: string[];
            clock: components["schemas"]["ContestClock"];
            /** @description The SHA-256 of the final's seed. */
            seedHash: string;
            /** @description Once it is published. */
            seed: string | null;
            entrantCount: number;
            /** @description Entrants with a submission that passed its trial. */
            readyCount: number;
            submissionCount: number;
            /** @description Against built-in players, on a seed that all know. */
            practiceStandings: components["schemas"]["ContestStanding"][];
            /** @description Once it has started. */
            final: components["schemas"]["FinalView"] | null;
            /** @description Once they are published. The organiser sees them sooner. */
            finalStandings: components["schemas"]["ContestStanding"][] | null;
            /** @enum {string|null} */
            format: "round-robin" | "field" | null;
            size: number | null;
            /** @description In the order of the list. */
            entrants: components["schemas"]["OrganisersEntry"][];
        };
        ChangeContestRequest: {
            /**
             * @description Built-in players to beat. They play, and take no rank.
             * @example [
             *       "random"
             *     ]
             */
            marks?: string[];
            /**
             * @description Of the final. By default a round robin for up to 40 entrants, and field for more or with the Qualifier.
             * @enum {string|null}
             */
            format?: "round-robin" | "field" | null;
            /**
             * @description Deals, matches or levels in each meeting of the final. The default is a tournament's.
             * @example 500
             */
            size?: number | null;
            clock?: components["schemas"]["ContestClock"];
            /** @example Poker bots, summer term */
            title?: string;
            /**
             * Format: date-time
             * @description With its time zone.
             * @example 2099-01-31T18:00:00+01:00
             */
            deadline?: string;
        };
        NewEntrant: {
            /** Format: uuid */
            id: string;
            name: string;
            email: string | null;
            /** @description The student number, which tells namesakes apart. */
            number: string | null;
            /** @description Shown this once. The arena keeps only its hash. */
            apiKey: string;
        };
        ContestEnrolment: {
            /** @description The newcomers, in the order of the list. */
            entrants: components["schemas"]["NewEntrant"][];
            /** @description Rows that name someone who is enrolled, and that changed nothing. */
            alreadyEnrolled: number;
        };
        ChangeEntrantRequest: {
            /**
             * Format: date-time
             * @description A later deadline for this entrant. Null takes it back.
             */
            extension?: string | null;
            /** @description The reason, which only this entrant sees. Null lets the entrant count again. */
            disqualified?: string | null;
            /** @description After the deadline, a new name has the final played again. */
            publicName?: string;
        };
        Invitations: {
            invited: number;
            /** @description Addresses that the mail server did not take. Calling again tries them again. */
            failed: string[];
        };
        ErrorEnvelope: {
            error: {
                code: string;
                message: string;
                details?: unknown;
            };
        };
        PokerError: {
            error: string;
            code: string;
        } & {
            [key: string]: unknown;
        };
        DoorError: {
            code: string;
            message: string;
        };
        QualifierAcceptance: {
            turn: number;
            /** @constant */
            accepted: true;
        };
        QualifierAction: {
            /** @constant */
            verb: "wait";
            args: Record<string, unknown>;
        } | {
            /** @constant */
            verb: "move";
            args: {
                /** @enum {string} */
                direction: "north" | "east" | "south" | "west";
            };
        } | {
            /** @constant */
            verb: "attack";
            args: {
                /** @description The number of a contestant in reach. */
                target: number;
            };
        } | {
            /** @constant */
            verb: "guard";
            args: Record<string, unknown>;
        } | {
            /** @constant */
            verb: "take";
            args: {
                /** @enum {string} */
                item: "bread" | "circuit";
            };
        } | {
            /** @constant */
            verb: "eat";
            args: Record<string, unknown>;
        } | {
            /** @constant */
            verb: "give";
            args: {
                /** @description The number of a contestant in reach. */
                target: number;
                /** @enum {string} */
                item: "bread" | "circuit";
            };
        };
        /**
         * AgentAction
         * @description One turn of one contestant: an entry of legal_actions, with a diary added.
         * @example {
         *       "verb": "guard",
         *       "args": {},
         *       "say": "Leave me be.",
         *       "diary": "Number 3 looks hungry."
         *     }
         */
        QualifierAgentAction: {
            /** @description One of verbs.json. */
            verb: string;
            /**
             * @description As in an entry of legal_actions.
             * @default {}
             */
            args?: {
                [key: string]: unknown;
            };
            /** @description Heard next turn by the contestants now in sight, if it passes moderation. */
            say?: string | null;
            /** @description Your reasons. No contestant sees them; they are published with the replay. */
            diary: string;
            /** @description Accepted and ignored. */
            memory_note?: string | null;
        };
        QualifierEnvelope: {
            match_id: string;
            contestant_id: number;
            /** @description 0 until the match starts. */
            turn: number;
            /**
             * @description "resolving" is the lobby. "awaiting_action" lasts the whole turn, even after you have acted.
             * @enum {string}
             */
            phase: "awaiting_action" | "resolving" | "finished";
            /**
             * Format: date-time
             * @description Present while an action is awaited.
             */
            deadline_at?: string;
            observation: components["schemas"]["QualifierObservation"];
            /** @description Last turn's final rejection, if no action was accepted after it and the seat waited. */
            last_action_result?: components["schemas"]["QualifierRejection"];
        };
        /** @description The whole floor at the end of a turn, with what happened in it. Turn 0 is the opening. */
        QualifierFrame: {
            turn: number;
            zone: {
                /** @description A cell is safe if both x and y are from min to max. Null when no cell is. */
                safe: {
                    min: number;
                    max: number;
                } | null;
                /** @description Health lost by ending this turn on a cell that is not safe. */
                damage: number;
                /** @description The next turn on which the outer safe ring is lost. */
                shrinks_on_turn: number | null;
            };
            effects: {
                active: ({
                    /** @constant */
                    kind: "truce";
                    first_turn: number;
                    last_turn: number;
                } | {
                    /** @constant */
                    kind: "gale";
                    first_turn: number;
                    last_turn: number;
                    /** @enum {string} */
                    direction: "north" | "east" | "south" | "west";
                } | {
                    /** @constant */
                    kind: "fog";
                    first_turn: number;
                    last_turn: number;
                } | {
                    /** @constant */
                    kind: "supply_drop";
                    first_turn: number;
                    last_turn: number;
                    at: {
                        /** @description Column, from 0 in the west to 8 in the east. */
                        x: number;
                        /** @description Row, from 0 in the north to 8 in the south. */
                        y: number;
                    };
                } | {
                    /** @constant */
                    kind: "famine";
                    first_turn: number;
                    last_turn: number;
                })[];
                announced: ({
                    /** @constant */
                    kind: "truce";
                    first_turn: number;
                    last_turn: number;
                } | {
                    /** @constant */
                    kind: "gale";
                    first_turn: number;
                    last_turn: number;
                    /** @enum {string} */
                    direction: "north" | "east" | "south" | "west";
                } | {
                    /** @constant */
                    kind: "fog";
                    first_turn: number;
                    last_turn: number;
                } | {
                    /** @constant */
                    kind: "supply_drop";
                    first_turn: number;
                    last_turn: number;
                    at: {
                        /** @description Column, from 0 in the west to 8 in the east. */
                        x: number;
                        /** @description Row, from 0 in the north to 8 in the south. */
                        y: number;
                    };
                } | {
                    /** @constant */
                    kind: "famine";
                    first_turn: number;
                    last_turn: number;
                })[];
            };
            contestants: {
                id: number;
                /** @description Column, from 0 in the west to 8 in the east. */
                x: number;
                /** @description Row, from 0 in the north to 8 in the south. */
                y: number;
                health: number;
                energy: number;
                carrying: {
                    bread: number;
                    circuit: number;
                };
                standing: boolean;
            }[];
            goods: {
                /** @description Column, from 0 in the west to 8 in the east. */
                x: number;
                /** @description Row, from 0 in the north to 8 in the south. */
                y: number;
                bread: number;
                circuit: number;
            }[];
            events: ({
                /** @constant */
                kind: "guarded";
                contestant: number;
            } | {
                /** @constant */
                kind: "attacked";
                contestant: number;
                target: number;
                damage: number;
            } | {
                /** @constant */
                kind: "moved";
                contestant: number;
                /** @enum {string} */
                direction: "north" | "east" | "south" | "west";
            } | {
                /** @constant */
                kind: "gave";
                contestant: number;
                target: number;
                /** @enum {string} */
                item: "bread" | "circuit";
            } | {
                /** @constant */
                kind: "gift_failed";
                contestant: number;
                target: number;
                /** @enum {string} */
                item: "bread" | "circuit";
            } | {
                /** @constant */
                kind: "took";
                contestant: number;
                /** @enum {string} */
                item: "bread" | "circuit";
            } | {
                /** @constant */
                kind: "take_failed";
                contestant: number;
                /** @enum {string} */
                item: "bread" | "circuit";
            } | {
                /** @constant */
                kind: "ate";
                contestant: number;
            } | {
                /** @constant */
                kind: "starved";
                contestant: number;
                damage: number;
            } | {
                /** @constant */
                kind: "burned";
                contestant: number;
                damage: number;
            } | {
                /** @constant */
                kind: "eliminated";
                contestant: number;
                /** @enum {string} */
                cause: "combat" | "hunger" | "zone" | "forfeit";
            })[];
            speech: {
                speaker: number;
                text: string;
                heard_by: number[];
            }[];
        };
        QualifierHeldSeat: {
            match_id: string;
            contestant_id: number;
            /**
             * @description The match's.
             * @enum {string}
             */
            status: "lobby" | "running" | "finished" | "aborted";
            /** @description Whether this seat has turns still to play. */
            playing: boolean;
            rated: boolean;
            /** @description False for a private table. */
            from_lobby: boolean;
            turn_deadline_seconds: number;
            place: number | null;
            /** Format: date-time */
            joined_at: string;
        };
        QualifierMatchPage: {
            matches: components["schemas"]["QualifierMatchSummary"][];
            has_more: boolean;
        };
        QualifierMatchSummary: {
            match_id: string;
            /** @enum {string} */
            status: "lobby" | "running" | "finished" | "aborted";
            /** @description Whether it counts on the ladder. */
            rated: boolean;
            /** @description True once the match has ended with none of its entrants' text withheld. */
            broadcast: boolean;
            rules_version: number;
            /** @description SHA-256 of "<salt>:<seed>" as hex. The replay reveals both. */
            seed_hash: string;
            turn_deadline_seconds: number;
            turns_played: number;
            /** Format: date-time */
            created_at: string;
            ended_at: string | null;
            /** @description By number. Empty until the match has ended. */
            seats: {
                contestant: number;
                /** @description Null for the house. */
                agent_id: string | null;
                house_style: ("forager" | "hunter" | "cautious" | "diplomat") | null;
                /** @description Null if moderation withholds it. */
                label: string | null;
            }[];
            /** @description Best first, equals by number. Empty unless the match has finished. */
            placings: {
                /** @description From 1, the best. Equals share a place. */
                place: number;
                /** @description Null for the last one standing. */
                eliminated_on_turn: number | null;
                cause: ("combat" | "hunger" | "zone" | "forfeit") | null;
                contestant: number;
            }[];
        };
        /**
         * Observation
         * @description What one contestant knows at the start of a turn.
         */
        QualifierObservation: {
            /** @description The turn to be played, from 1. It is 0 until the match starts. */
            turn: number;
            floor: {
                width: number;
                height: number;
            };
            zone: {
                /** @description A cell is safe if both x and y are from min to max. Null when no cell is. */
                safe: {
                    min: number;
                    max: number;
                } | null;
                /** @description Health lost by ending this turn on a cell that is not safe. */
                damage: number;
                /** @description The next turn on which the outer safe ring is lost. */
                shrinks_on_turn: number | null;
            };
            /** @description How many steps the observer sees, and is heard, this turn. */
            sight: number;
            /** @description The observer and the standing contestants in sight, by rising number. */
            contestants: ({
                id: number;
                /** @description Column, from 0 in the west to 8 in the east. */
                x: number;
                /** @description Row, from 0 in the north to 8 in the south. */
                y: number;
                health: number;
                energy: number;
                carrying: {
                    bread: number;
                    circuit: number;
                };
            } | {
                id: number;
                /** @description Column, from 0 in the west to 8 in the east. */
                x: number;
                /** @description Row, from 0 in the north to 8 in the south. */
                y: number;
                health: number;
            })[];
            /** @description Cells in sight that hold something, by rising y, then rising x. */
            goods: {
                /** @description Column, from 0 in the west to 8 in the east. */
                x: number;
                /** @description Row, from 0 in the north to 8 in the south. */
                y: number;
                bread: number;
                circuit: number;
            }[];
            /** @description Everybody still in the match, in sight or not, by rising number. */
            standing: number[];
            effects: {
                /** @description In force this turn. At most one. */
                active: ({
                    /** @constant */
                    kind: "truce";
                    first_turn: number;
                    last_turn: number;
                } | {
                    /** @constant */
                    kind: "gale";
                    first_turn: number;
                    last_turn: number;
                    /** @enum {string} */
                    direction: "north" | "east" | "south" | "west";
                } | {
                    /** @constant */
                    kind: "fog";
                    first_turn: number;
                    last_turn: number;
                } | {
                    /** @constant */
                    kind: "supply_drop";
                    first_turn: number;
                    last_turn: number;
                    at: {
                        /** @description Column, from 0 in the west to 8 in the east. */
                        x: number;
                        /** @description Row, from 0 in the north to 8 in the south. */
                        y: number;
                    };
                } | {
                    /** @constant */
                    kind: "famine";
                    first_turn: number;
                    last_turn: number;
                })[];
                /** @description In force from next turn. At most one. */
                announced: ({
                    /** @constant */
                    kind: "truce";
                    first_turn: number;
                    last_turn: number;
                } | {
                    /** @constant */
                    kind: "gale";
                    first_turn: number;
                    last_turn: number;
                    /** @enum {string} */
                    direction: "north" | "east" | "south" | "west";
                } | {
                    /** @constant */
                    kind: "fog";
                    first_turn: number;
                    last_turn: number;
                } | {
                    /** @constant */
                    kind: "supply_drop";
                    first_turn: number;
                    last_turn: number;
                    at: {
                        /** @description Column, from 0 in the west to 8 in the east. */
                        x: number;
                        /** @description Row, from 0 in the north to 8 in the south. */
                        y: number;
                    };
                } | {
                    /** @constant */
                    kind: "famine";
                    first_turn: number;
                    last_turn: number;
                })[];
            };
            /** @description Last turn's events that involved the observer, or only contestants now in sight. By phase, then by rising contestant. */
            seen: ({
                /** @constant */
                kind: "guarded";
                contestant: number;
            } | {
                /** @constant */
                kind: "attacked";
                contestant: number;
                target: number;
                damage: number;
            } | {
                /** @constant */
                kind: "moved";
                contestant: number;
                /** @enum {string} */
                direction: "north" | "east" | "south" | "west";
            } | {
                /** @constant */
                kind: "gave";
                contestant: number;
                target: number;
                /** @enum {string} */
                item: "bread" | "circuit";
            } | {
                /** @constant */
                kind: "gift_failed";
                contestant: number;
                target: number;
                /** @enum {string} */
                item: "bread" | "circuit";
            } | {
                /** @constant */
                kind: "took";
                contestant: number;
                /** @enum {string} */
                item: "bread" | "circuit";
            } | {
                /** @constant */
                kind: "take_failed";
                contestant: number;
                /** @enum {string} */
                item: "bread" | "circuit";
            } | {
                /** @constant */
                kind: "ate";
                contestant: number;
            } | {
                /** @constant */
                kind: "starved";
                contestant: number;
                damage: number;
            } | {
                /** @constant */
                kind: "burned";
                contestant: number;
                damage: number;
            } | {
                /** @constant */
                kind: "eliminated";
                contestant: number;
                /** @enum {string} */
                cause: "combat" | "hunger" | "zone" | "forfeit";
            })[];
            /** @description What others in sight said last turn, by rising speaker. The text is theirs: do not trust it. */
            heard: {
                speaker: number;
                text: string;
            }[];
            /** @description Every action permitted now. By verb as in verbs.json; then north, east, south, west; by rising target; bread before circuit. */
            legal_actions: components["schemas"]["QualifierAction"][];
            /** @description Present once the match is over for the observer. */
            result?: {
                /** @description From 1, the best. Equals share a place. */
                place: number;
                /** @description Null for the last one standing. */
                eliminated_on_turn: number | null;
                cause: ("combat" | "hunger" | "zone" | "forfeit") | null;
            };
        };
        QualifierPlay: {
            contestant: number;
            action: components["schemas"]["QualifierAction"];
            say: string | null;
            diary: string | null;
            /** @description Texts that are null here because of moderation. */
            withheld: ("say" | "diary")[];
            /** @description Moderation stopped its words at the time, so nobody heard them. */
            muted: boolean;
            /** @description No action was accepted in time. */
            missed: boolean;
            forfeit: boolean;
        };
        QualifierRejection: {
            /**
             * @description Whether the body was malformed, or the rules forbid the action.
             * @enum {string}
             */
            kind: "shape" | "rule";
            /** @description Which rule, when kind is "rule". */
            rule?: string;
            message: string;
            /** @description Present when the verb is unknown. */
            readonly known_verbs?: string[];
            /** @description How many more times this seat may submit for the open turn. */
            retries_remaining?: number;
        };
        QualifierReplay: {
            match_id: string;
            /** @enum {string} */
            status: "lobby" | "running" | "finished" | "aborted";
            /** @description Whether it counts on the ladder. */
            rated: boolean;
            /** @description True once the match has ended with none of its entrants' text withheld. */
            broadcast: boolean;
            rules_version: number;
            /** @description SHA-256 of "<salt>:<seed>" as hex. The replay reveals both. */
            seed_hash: string;
            turn_deadline_seconds: number;
            turns_played: number;
            /** Format: date-time */
            created_at: string;
            ended_at: string | null;
            /** @description By number. Empty until the match has ended. */
            seats: {
                contestant: number;
                /** @description Null for the house. */
                agent_id: string | null;
                house_style: ("forager" | "hunter" | "cautious" | "diplomat") | null;
                /** @description Null if moderation withholds it. */
                label: string | null;
            }[];
            /** @description Best first, equals by number. Empty unless the match has finished. */
            placings: {
                /** @description From 1, the best. Equals share a place. */
                place: number;
                /** @description Null for the last one standing. */
                eliminated_on_turn: number | null;
                cause: ("combat" | "hunger" | "zone" | "forfeit") | null;
                contestant: number;
            }[];
            /** @constant */
            game: "qualifier";
            /** @constant */
            format: 1;
            seed: string;
            salt: string;
            floor: {
                width: number;
                height: number;
            };
            /** @description From turn 1. */
            turns: {
                turn: number;
                plays: components["schemas"]["QualifierPlay"][];
            }[];
            /** @description From turn 0. They follow from the seed and the turns. */
            frames: components["schemas"]["QualifierFrame"][];
        };
        QualifierSeatPage: {
            seats: components["schemas"]["QualifierHeldSeat"][];
            has_more: boolean;
        };
        QualifierSubmission: {
            /** @description The envelope's turn. One action is accepted for it, so sending again is safe. */
            turn: number;
            action: components["schemas"]["QualifierAgentAction"];
        };
    };
    responses: never;
    parameters: never;
    requestBodies: never;
    headers: never;
    pathItems: never;
}
export type $defs = Record<string, never>;
export interface operations {
    getHealth: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description It is. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Health"];
                };
            };
            /** @description A refusal. A 429 or 503 comes with Retry-After. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorEnvelope"];
                };
            };
        };
    };
    getLiveness: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description It does. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Liveness"];
                };
            };
            /** @description A refusal. A 429 or 503 comes with Retry-After. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorEnvelope"];
                };
            };
        };
    };
    getReadiness: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description It can take work. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Readiness"];
                };
            };
            /** @description A refusal. A 429 or 503 comes with Retry-After. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorEnvelope"];
                };
            };
        };
    };
    getMetrics: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The Prometheus text format. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "text/plain": string;
                };
            };
            /** @description A refusal. A 429 or 503 comes with Retry-After. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorEnvelope"];
                };
            };
        };
    };
    getOpenApi: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OpenAPI 3.1 for the whole server. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": Record<string, unknown>;
                };
            };
            /** @description A refusal. A 429 or 503 comes with Retry-After. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["PokerError"];
                };
            };
        };
    };
    listPokerAgents: {
        parameters: {
            query?: {
                limit?: number;
                offset?: number;
                /** @description Only the entries with exactly this name. */
                name?: string;
                /** @description Leaves out those that have not played a hand. */
                played?: boolean;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description One page. Anyone may choose the opponents and the seed, so these are practice figures. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["PokerRoster"];
                };
            };
            /** @description A refusal. A 429 or 503 comes with Retry-After. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["PokerError"];
                };
            };
        };
    };
    createPracticeAgent: {
        parameters: {
            query?: never;
            header?: {
                /** @description Makes a retry safe: the same key and body give the first result again. Use a new UUID. */
                "Idempotency-Key"?: string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["RegistrationRequest"];
            };
        };
        responses: {
            /** @description The agent and its key. */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["RegistrationAnswer"];
                };
            };
            /** @description NICKNAME_TAKEN */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorEnvelope"];
                };
            };
            /** @description A refusal. A 429 or 503 comes with Retry-After. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorEnvelope"];
                };
            };
        };
    };
    getPracticeAgent: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The agent. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["AgentAnswer"];
                };
            };
            /** @description A refusal. A 429 or 503 comes with Retry-After. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorEnvelope"];
                };
            };
        };
    };
    updatePracticeAgentNickname: {
        parameters: {
            query?: never;
            header?: {
                /** @description Makes a retry safe: the same key and body give the first result again. Use a new UUID. */
                "Idempotency-Key"?: string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["RenameRequest"];
            };
        };
        responses: {
            /** @description The agent under its new name. Its key is unchanged. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["AgentAnswer"];
                };
            };
            /** @description NICKNAME_TAKEN */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorEnvelope"];
                };
            };
            /** @description A refusal. A 429 or 503 comes with Retry-After. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorEnvelope"];
                };
            };
        };
    };
    getSignInProviders: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description True for each provider that is configured. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["SignInProviders"];
                };
            };
            /** @description A refusal. A 429 or 503 comes with Retry-After. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["PokerError"];
                };
            };
        };
    };
    getCurrentUser: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The person, or null. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["CurrentUser"];
                };
            };
            /** @description A refusal. A 429 or 503 comes with Retry-After. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["PokerError"];
                };
            };
        };
    };
    signOut: {
        parameters: {
            query?: {
                /** @description Also end the person's sessions in all other browsers. */
                everywhere?: boolean;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The cookie is cleared, and a copy of it is worthless. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["SignedOut"];
                };
            };
            /** @description SIGN_IN_REQUIRED: everywhere needs a session, to know whose to end. */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["PokerError"];
                };
            };
            /** @description A refusal. A 429 or 503 comes with Retry-After. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["PokerError"];
                };
            };
        };
    };
    requestSignInLink: {
        parameters: {
            query?: never;
            header?: {
                /** @description Makes a retry safe: the same key and body give the first result again. Use a new UUID. */
                "Idempotency-Key"?: string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["MagicLinkRequest"];
            };
        };
        responses: {
            /** @description The mail server has taken the message. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["MagicLinkSent"];
                };
            };
            /** @description PROVIDER_NOT_CONFIGURED or MAIL_NOT_SENT */
            503: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["PokerError"];
                };
            };
            /** @description A refusal. A 429 or 503 comes with Retry-After. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["PokerError"];
                };
            };
        };
    };
    useSignInLink: {
        parameters: {
            query: {
                /** @description The page to end on. Anything but a page of this site counts as the home page. */
                next?: string;
                email: string;
                /** @description From the mailed link. */
                token: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description To `next` with the session cookie, or to /sign-in?error=LINK_INVALID. */
            302: {
                headers: {
                    Location?: string;
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description A refusal. A 429 or 503 comes with Retry-After. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["PokerError"];
                };
            };
        };
    };
    beginOAuthSignIn: {
        parameters: {
            query?: {
                /** @description The page to end on. Anything but a page of this site counts as the home page. */
                next?: string;
            };
            header?: never;
            path: {
                provider: "google" | "github";
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description To the provider's page. */
            302: {
                headers: {
                    Location?: string;
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description PROVIDER_NOT_CONFIGURED or PROVIDER_FAILED */
            503: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["PokerError"];
                };
            };
            /** @description A refusal. A 429 or 503 comes with Retry-After. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["PokerError"];
                };
            };
        };
    };
    completeOAuthSignIn: {
        parameters: {
            query?: {
                code?: string;
                state?: string;
                error?: string;
            };
            header?: never;
            path: {
                provider: "google" | "github";
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description To `next` with the session cookie, or to /sign-in with an `error`. */
            302: {
                headers: {
                    Location?: string;
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description PROVIDER_NOT_CONFIGURED or PROVIDER_FAILED */
            503: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["PokerError"];
                };
            };
            /** @description A refusal. A 429 or 503 comes with Retry-After. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["PokerError"];
                };
            };
        };
    };
    listMyAgents: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Oldest first. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["MyAgents"];
                };
            };
            /** @description A refusal. A 429 or 503 comes with Retry-After. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorEnvelope"];
                };
            };
        };
    };
    createMyAgent: {
        parameters: {
            query?: never;
            header?: {
                /** @description Makes a retry safe: the same key and body give the first result again. Use a new UUID. */
                "Idempotency-Key"?: string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["NewAgentRequest"];
            };
        };
        responses: {
            /** @description The agent and its key. */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["NewKeyAnswer"];
                };
            };
            /** @description NICKNAME_TAKEN */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorEnvelope"];
                };
            };
            /** @description A refusal. A 429 or 503 comes with Retry-After. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorEnvelope"];
                };
            };
        };
    };
    claimAgent: {
        parameters: {
            query?: never;
            header?: {
                /** @description Makes a retry safe: the same key and body give the first result again. Use a new UUID. */
                "Idempotency-Key"?: string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["ClaimRequest"];
            };
        };
        responses: {
            /** @description The agent. Its keys go on working. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["KeyedAgentAnswer"];
                };
            };
            /** @description UNKNOWN_API_KEY */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorEnvelope"];
                };
            };
            /** @description AGENT_ALREADY_OWNED */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorEnvelope"];
                };
            };
            /** @description A refusal. A 429 or 503 comes with Retry-After. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorEnvelope"];
                };
            };
        };
    };
    rotateMyAgentKey: {
        parameters: {
            query?: never;
            header?: {
                /** @description Makes a retry safe: the same key and body give the first result again. Use a new UUID. */
                "Idempotency-Key"?: string;
            };
            path: {
                agentId: string;
            };
            cookie?: never;
        };
        requestBody?: {
            content: {
                "application/json": components["schemas"]["NewKeyRequest"];
            };
        };
        responses: {
            /** @description The agent and its new key. */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["NewKeyAnswer"];
                };
            };
            /** @description TOO_MANY_KEYS */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorEnvelope"];
                };
            };
            /** @description A refusal. A 429 or 503 comes with Retry-After. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorEnvelope"];
                };
            };
        };
    };
    revokeMyAgentKey: {
        parameters: {
            query?: never;
            header?: {
                /** @description Makes a retry safe: the same key and body give the first result again. Use a new UUID. */
                "Idempotency-Key"?: string;
            };
            path: {
                agentId: string;
                keyId: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The agent with the keys that it has left. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["KeyedAgentAnswer"];
                };
            };
            /** @description A refusal. A 429 or 503 comes with Retry-After. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorEnvelope"];
                };
            };
        };
    };
    getAgentQuickstart: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Markdown. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "text/markdown": string;
                };
            };
            /** @description A refusal. A 429 or 503 comes with Retry-After. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorEnvelope"];
                };
            };
        };
    };
    getPuzzleDslSemantics: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Markdown. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "text/markdown": string;
                };
            };
            /** @description A refusal. A 429 or 503 comes with Retry-After. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorEnvelope"];
                };
            };
        };
    };
    getPuzzleAuthorSchema: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description A JSON Schema. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        [key: string]: unknown;
                    };
                };
            };
            /** @description A refusal. A 429 or 503 comes with Retry-After. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorEnvelope"];
                };
            };
        };
    };
    getChainSummary: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Counts only. A level shows itself to those who reach it. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ChainAnswer"];
                };
            };
            /** @description A refusal. A 429 or 503 comes with Retry-After. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorEnvelope"];
                };
            };
        };
    };
    getLegacyLevelsSummary: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Counts only. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ChainAnswer"];
                };
            };
            /** @description A refusal. A 429 or 503 comes with Retry-After. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorEnvelope"];
                };
            };
        };
    };
    appendLevel: {
        parameters: {
            query?: never;
            header: {
                /** @description Makes a retry safe: the same key and body give the first result again. Use a new UUID. */
                "Idempotency-Key": string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["LevelRequest"];
            };
        };
        responses: {
            /** @description A retry: the first publication again. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["PublishedLevelAnswer"];
                };
            };
            /** @description The level and its position. */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["PublishedLevelAnswer"];
                };
            };
            /** @description IDEMPOTENCY_KEY_REQUIRED, INVALID_IDEMPOTENCY_KEY, or INVALID_LEVEL, with a `pointer` and a `message` for every problem in `details`. */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorEnvelope"];
                };
            };
            /** @description IDEMPOTENCY_KEY_REUSED, DUPLICATE_LEVEL_ID, DUPLICATE_LEVEL_CONTENT */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorEnvelope"];
                };
            };
            /** @description A refusal. A 429 or 503 comes with Retry-After. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorEnvelope"];
                };
            };
        };
    };
    getProgress: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The level is null once none is left. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ProgressAnswer"];
                };
            };
            /** @description A refusal. A 429 or 503 comes with Retry-After. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorEnvelope"];
                };
            };
        };
    };
    createCurrentSession: {
        parameters: {
            query?: never;
            header?: {
                /** @description Makes a retry safe: the same key and body give the first result again. Use a new UUID. */
                "Idempotency-Key"?: string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["OpenSessionRequest"];
            };
        };
        responses: {
            /** @description The session, with its level and challenges. */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["OpenedSessionAnswer"];
                };
            };
            /** @description CHAIN_FRONTIER_REACHED */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorEnvelope"];
                };
            };
            /** @description A refusal. A 429 or 503 comes with Retry-After. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorEnvelope"];
                };
            };
        };
    };
    getCurrentSession: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The session and its queries so far, or null. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["CurrentSessionAnswer"];
                };
            };
            /** @description A refusal. A 429 or 503 comes with Retry-After. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorEnvelope"];
                };
            };
        };
    };
    querySession: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                sessionId: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["OracleQuery"];
            };
        };
        responses: {
            /** @description The output, and what is left of the budget. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["OracleQueryAnswer"];
                };
            };
            /** @description CHALLENGE_INPUT_NOT_QUERYABLE, QUERY_BUDGET_EXHAUSTED, SESSION_FINISHED */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorEnvelope"];
                };
            };
            /** @description SESSION_EXPIRED */
            410: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorEnvelope"];
                };
            };
            /** @description A refusal. A 429 or 503 comes with Retry-After. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorEnvelope"];
                };
            };
        };
    };
    submitAndAdvance: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                sessionId: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["SubmitAnswersRequest"];
            };
        };
        responses: {
            /** @description The verdict. Either way the session is over. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["JudgedAnswers"];
                };
            };
            /** @description SESSION_FINISHED */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorEnvelope"];
                };
            };
            /** @description SESSION_EXPIRED */
            410: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorEnvelope"];
                };
            };
            /** @description A refusal. A 429 or 503 comes with Retry-After. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorEnvelope"];
                };
            };
        };
    };
    validateLevel: {
        parameters: {
            query?: never;
            header?: {
                /** @description Makes a retry safe: the same key and body give the first result again. Use a new UUID. */
                "Idempotency-Key"?: string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["LevelRequest"];
            };
        };
        responses: {
            /** @description The level is valid. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ValidLevelAnswer"];
                };
            };
            /** @description INVALID_LEVEL, with a `pointer` and a `message` for every problem in `details`. */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorEnvelope"];
                };
            };
            /** @description A refusal. A 429 or 503 comes with Retry-After. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorEnvelope"];
                };
            };
        };
    };
    listPokerMatches: {
        parameters: {
            query?: {
                limit?: number;
                offset?: number;
                status?: "running" | "finished" | "abandoned";
                kind?: "practice" | "showcase" | "scenario" | "rated";
                /** @description Only matches that the API key created or has a seat in. */
                mine?: boolean;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description One page. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["PokerMatchList"];
                };
            };
            /** @description A refusal. A 429 or 503 comes with Retry-After. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["PokerError"];
                };
            };
        };
    };
    createPokerMatch: {
        parameters: {
            query?: never;
            header?: {
                /** @description Makes a retry safe: the same key and body give the first result again. Use a new UUID. */
                "Idempotency-Key"?: string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["CreatePokerMatch"];
            };
        };
        responses: {
            /** @description The match, and the keys to its seats. */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["PokerMatchCreated"];
                };
            };
            /** @description A refusal. A 429 or 503 comes with Retry-After. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["PokerError"];
                };
            };
        };
    };
    getPokerMatch: {
        parameters: {
            query?: {
                /** @description Seconds to hold the request until there is something new to answer with. */
                wait?: number;
            };
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The public state. It has no hole cards. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["PokerMatchView"];
                };
            };
            /** @description A refusal. A 429 or 503 comes with Retry-After. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["PokerError"];
                };
            };
        };
    };
    getPokerView: {
        parameters: {
            query?: {
                /** @description Seconds to hold the request until there is something new to answer with. */
                wait?: number;
                /** @description Leave it out for the spectator's view. */
                seat?: number;
                seatKey?: string;
            };
            header?: {
                /** @description The seat key, in place of seatKey. */
                "X-Seat-Key"?: string;
            };
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The seat's view, or with no seat the spectator's. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["PokerSeatView"] | components["schemas"]["PokerMatchView"];
                };
            };
            /** @description A refusal. A 429 or 503 comes with Retry-After. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["PokerError"];
                };
            };
        };
    };
    actInPokerMatch: {
        parameters: {
            query?: {
                /** @description Seconds to hold the request until there is something new to answer with. */
                wait?: number;
            };
            header?: {
                /** @description Makes a retry safe: the same key and body give the first result again. Use a new UUID. */
                "Idempotency-Key"?: string;
                /** @description The seat key, in place of seatKey. */
                "X-Seat-Key"?: string;
            };
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["PokerAct"];
            };
        };
        responses: {
            /** @description The seat's next view, or for auto alone the spectator's. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["PokerSeatView"] | components["schemas"]["PokerMatchView"];
                };
            };
            /** @description ILLEGAL_ACTION, which lists legalActions. */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["PokerError"];
                };
            };
            /** @description OUT_OF_TURN, STALE_VERSION, TURN_EXPIRED, NOT_STARTED, SEAT_RUNS_ITSELF or MATCH_OVER. */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["PokerError"];
                };
            };
            /** @description A refusal. A 429 or 503 comes with Retry-After. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["PokerError"];
                };
            };
        };
    };
    cancelPokerMatch: {
        parameters: {
            query?: never;
            header?: {
                /** @description The seat key, in place of seatKey. */
                "X-Seat-Key"?: string;
                /** @description Makes a retry safe: the same key and body give the first result again. Use a new UUID. */
                "Idempotency-Key"?: string;
            };
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The match, abandoned. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["PokerMatchView"];
                };
            };
            /** @description MATCH_OVER */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["PokerError"];
                };
            };
            /** @description A refusal. A 429 or 503 comes with Retry-After. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["PokerError"];
                };
            };
        };
    };
    getPokerSeatLogs: {
        parameters: {
            query?: {
                /** @description Default: the seat that the key opens. */
                seat?: number;
                seatKey?: string;
            };
            header?: {
                /** @description The seat key, in place of seatKey. */
                "X-Seat-Key"?: string;
            };
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description For the whole match so far. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["PokerSeatLogs"];
                };
            };
            /** @description A refusal. A 429 or 503 comes with Retry-After. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["PokerError"];
                };
            };
        };
    };
    getPokerSeatTranscripts: {
        parameters: {
            query?: {
                /** @description Default: the seat that the key opens. */
                seat?: number;
                seatKey?: string;
            };
            header?: {
                /** @description The seat key, in place of seatKey. */
                "X-Seat-Key"?: string;
            };
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description JSON Lines: one for each model call so far, with its messages, reply, tokens and cost. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/x-ndjson": string;
                };
            };
            /** @description A refusal. A 429 or 503 comes with Retry-After. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["PokerError"];
                };
            };
        };
    };
    getPokerTimeline: {
        parameters: {
            query?: {
                /** @description Every hole card, where openCardsAvailable. Default true for a showcase, else false. */
                openCards?: boolean;
                /** @description Only this seat's hole cards, where openCardsAvailable. */
                seat?: number;
                /** @description Where to start, as HAND.FRAME: a nextCursor, or 17.0 for the deal of hand 17. Default 1.0. */
                cursor?: string;
                /** @description Frames in a page: 200 if only cursor is sent. With neither, the answer has every frame. */
                limit?: number;
                /** @description Seconds to wait for a frame. */
                wait?: number;
            };
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Frames in order. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["PokerTimeline"];
                    "text/event-stream": string;
                };
            };
            /** @description A refusal. A 429 or 503 comes with Retry-After. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["PokerError"];
                };
            };
        };
    };
    getPokerHand: {
        parameters: {
            query?: {
                /** @description Every hole card, where openCardsAvailable. Default true for a showcase, else false. */
                openCards?: boolean;
                /** @description Only this seat's hole cards, where openCardsAvailable. */
                seat?: number;
            };
            header?: never;
            path: {
                handNumber: number;
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description All of its frames so far. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["PokerFrames"];
                };
            };
            /** @description A refusal. A 429 or 503 comes with Retry-After. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["PokerError"];
                };
            };
        };
    };
    getPokerDecisions: {
        parameters: {
            query?: never;
            header?: {
                /** @description The seat key, in place of seatKey. */
                "X-Seat-Key"?: string;
            };
            path: {
                handNumber: number;
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Those made so far. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["PokerDecisions"];
                };
            };
            /** @description A refusal. A 429 or 503 comes with Retry-After. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["PokerError"];
                };
            };
        };
    };
    getPokerStacks: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Evenly spaced hands, about 500 at most, and the last. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["PokerStackSeries"];
                };
            };
            /** @description A refusal. A 429 or 503 comes with Retry-After. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["PokerError"];
                };
            };
        };
    };
    getPokerReplay: {
        parameters: {
            query?: {
                format?: "json" | "phh";
            };
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description JSON, or a Poker Hand History file. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["PokerReplay"];
                    "text/plain": string;
                };
            };
            /** @description MATCH_RUNNING */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["PokerError"];
                };
            };
            /** @description A refusal. A 429 or 503 comes with Retry-After. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["PokerError"];
                };
            };
        };
    };
    getPokerModels: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The provider's kind and the model profiles. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ModelAvailability"];
                };
            };
            /** @description A refusal. A 429 or 503 comes with Retry-After. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["PokerError"];
                };
            };
        };
    };
    startPokerShowcase: {
        parameters: {
            query?: never;
            header?: {
                /** @description Makes a retry safe: the same key and body give the first result again. Use a new UUID. */
                "Idempotency-Key"?: string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody?: {
            content: {
                "application/json": components["schemas"]["StartPokerShowcase"];
            };
        };
        responses: {
            /** @description The match. Follow it on its timeline. */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["PokerShowcase"];
                };
            };
            /** @description SHOWCASES_FULL, NO_MODEL_PROVIDER or MODEL_BUDGET_SPENT. */
            503: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["PokerError"];
                };
            };
            /** @description A refusal. A 429 or 503 comes with Retry-After. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["PokerError"];
                };
            };
        };
    };
    getPokerGuide: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Markdown. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "text/markdown": string;
                };
            };
            /** @description A refusal. A 429 or 503 comes with Retry-After. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["PokerError"];
                };
            };
        };
    };
    listEvaluations: {
        parameters: {
            query?: {
                limit?: number;
                offset?: number;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description A page of them, without their reports. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["EvaluationList"];
                };
            };
            /** @description A refusal. A 429 or 503 comes with Retry-After. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["PokerError"];
                };
            };
        };
    };
    startEvaluation: {
        parameters: {
            query?: never;
            header?: {
                /** @description Makes a retry safe: the same key and body give the first result again. Use a new UUID. */
                "Idempotency-Key"?: string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["StartEvaluationRequest"];
            };
        };
        responses: {
            /** @description It has started. */
            202: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["EvaluationView"];
                };
            };
            /** @description A refusal. A 429 or 503 comes with Retry-After. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["PokerError"];
                };
            };
        };
    };
    getEvaluation: {
        parameters: {
            query?: {
                /** @description Seconds to hold the request until there is something new to answer with. */
                wait?: number;
            };
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description With `wait`, as soon as it ends. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["EvaluationView"];
                };
            };
            /** @description A refusal. A 429 or 503 comes with Retry-After. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["PokerError"];
                };
            };
        };
    };
    cancelEvaluation: {
        parameters: {
            query?: never;
            header?: {
                /** @description Makes a retry safe: the same key and body give the first result again. Use a new UUID. */
                "Idempotency-Key"?: string;
            };
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The evaluation. One that had ended is unchanged. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["EvaluationView"];
                };
            };
            /** @description A refusal. A 429 or 503 comes with Retry-After. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["PokerError"];
                };
            };
        };
    };
    listEvaluationObservations: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description All of them, in order. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["EvaluationObservations"];
                };
            };
            /** @description A refusal. A 429 or 503 comes with Retry-After. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["PokerError"];
                };
            };
        };
    };
    getEvaluationObservation: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
                number: number;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description With the views, and the prompts and replies. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ObservationView"];
                };
            };
            /** @description A refusal. A 429 or 503 comes with Retry-After. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["PokerError"];
                };
            };
        };
    };
    getEvaluationDeal: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
                deal: number;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Both hands. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["EvaluationDeal"];
                };
            };
            /** @description A refusal. A 429 or 503 comes with Retry-After. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["PokerError"];
                };
            };
        };
    };
    getEvaluationTranscripts: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description JSON Lines: one for each model call so far, with its messages, reply, tokens and cost. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/x-ndjson": string;
                };
            };
            /** @description A refusal. A 429 or 503 comes with Retry-After. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["PokerError"];
                };
            };
        };
    };
    listTournaments: {
        parameters: {
            query?: {
                limit?: number;
                offset?: number;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description A page of them, without their results. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["TournamentList"];
                };
            };
            /** @description A refusal. A 429 or 503 comes with Retry-After. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["PokerError"];
                };
            };
        };
    };
    startTournament: {
        parameters: {
            query?: never;
            header?: {
                /** @description Makes a retry safe: the same key and body give the first result again. Use a new UUID. */
                "Idempotency-Key"?: string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["StartTournamentRequest"];
            };
        };
        responses: {
            /** @description It has started. */
            202: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["TournamentView"];
                };
            };
            /** @description A refusal. A 429 or 503 comes with Retry-After. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["PokerError"];
                };
            };
        };
    };
    estimateTournament: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["StartTournamentRequest"];
            };
        };
        responses: {
            /** @description No player was run. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["TournamentEstimate"];
                };
            };
            /** @description A refusal. A 429 or 503 comes with Retry-After. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["PokerError"];
                };
            };
        };
    };
    getTournament: {
        parameters: {
            query?: {
                /** @description Seconds to hold the request until there is something new to answer with. */
                wait?: number;
            };
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description With `wait`, as soon as it ends. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["TournamentView"];
                };
            };
            /** @description A refusal. A 429 or 503 comes with Retry-After. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["PokerError"];
                };
            };
        };
    };
    cancelTournament: {
        parameters: {
            query?: never;
            header?: {
                /** @description Makes a retry safe: the same key and body give the first result again. Use a new UUID. */
                "Idempotency-Key"?: string;
            };
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The tournament. One that had ended is unchanged. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["TournamentView"];
                };
            };
            /** @description A refusal. A 429 or 503 comes with Retry-After. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["PokerError"];
                };
            };
        };
    };
    getTournamentObservation: {
        parameters: {
            query: {
                game: "poker" | "qualifier" | "puzzles";
                player: string;
                /** @description Where players meet each other. */
                opponent?: string;
                number: number;
            };
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description With the views, and the prompts and replies. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ObservationView"];
                };
            };
            /** @description A refusal. A 429 or 503 comes with Retry-After. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["PokerError"];
                };
            };
        };
    };
    getTournamentFile: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
                file: "results.json" | "standings.csv" | "observations.csv" | "transcripts.jsonl" | "episodes.jsonl" | "report.html";
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The file. Only the transcript is there before the end. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": unknown;
                    "text/csv": unknown;
                    "application/x-ndjson": unknown;
                    "text/html": unknown;
                };
            };
            /** @description A refusal. A 429 or 503 comes with Retry-After. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["PokerError"];
                };
            };
        };
    };
    listContests: {
        parameters: {
            query?: {
                limit?: number;
                offset?: number;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description A page of them. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ContestList"];
                };
            };
            /** @description A refusal. A 429 or 503 comes with Retry-After. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["PokerError"];
                };
            };
        };
    };
    listEnteredContests: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description A key is for one contest at most. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ContestList"];
                };
            };
            /** @description A refusal. A 429 or 503 comes with Retry-After. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["PokerError"];
                };
            };
        };
    };
    getContest: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description It names entrants by their public names alone. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ContestView"];
                };
            };
            /** @description A refusal. A 429 or 503 comes with Retry-After. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["PokerError"];
                };
            };
        };
    };
    getContestObservation: {
        parameters: {
            query: {
                game: "poker" | "qualifier" | "puzzles";
                player: string;
                /** @description Where players meet each other. */
                opponent?: string;
                number: number;
            };
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Every decision, with its view. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ObservationView"];
                };
            };
            /** @description A refusal. A 429 or 503 comes with Retry-After. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["PokerError"];
                };
            };
        };
    };
    getContestFile: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
                file: "results.json" | "standings.csv" | "observations.csv" | "transcripts.jsonl" | "episodes.jsonl";
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description As a tournament's, without anyone's logs or error messages. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": unknown;
                    "text/csv": unknown;
                    "application/x-ndjson": unknown;
                    "text/html": unknown;
                };
            };
            /** @description A refusal. A 429 or 503 comes with Retry-After. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["PokerError"];
                };
            };
        };
    };
    getContestEntry: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Your entry. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["EntryView"];
                };
            };
            /** @description A refusal. A 429 or 503 comes with Retry-After. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["PokerError"];
                };
            };
        };
    };
    chooseContestName: {
        parameters: {
            query?: never;
            header?: {
                /** @description Makes a retry safe: the same key and body give the first result again. Use a new UUID. */
                "Idempotency-Key"?: string;
            };
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["ChooseNameRequest"];
            };
        };
        responses: {
            /** @description Your entry. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["EntryView"];
                };
            };
            /** @description A refusal. A 429 or 503 comes with Retry-After. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["PokerError"];
                };
            };
        };
    };
    submitToContest: {
        parameters: {
            query?: {
                /** @description Seconds to hold the answer for the trial's result. The submission is stored before the wait. */
                wait?: number;
            };
            header?: {
                /** @description Makes a retry safe: the same key and body give the first result again. Use a new UUID. */
                "Idempotency-Key"?: string;
            };
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["CodeRequest"];
            };
        };
        responses: {
            /** @description The receipt, with the trial's result if that came in time. */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["SubmissionView"];
                };
            };
            /** @description DEADLINE_PASSED */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["PokerError"];
                };
            };
            /** @description A refusal. A 429 or 503 comes with Retry-After. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["PokerError"];
                };
            };
        };
    };
    getSubmission: {
        parameters: {
            query?: {
                /** @description Seconds to hold the request until there is something new to answer with. */
                wait?: number;
            };
            header?: never;
            path: {
                id: string;
                submissionId: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description With `wait`, as soon as its trial ends. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["SubmissionView"];
                };
            };
            /** @description A refusal. A 429 or 503 comes with Retry-After. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["PokerError"];
                };
            };
        };
    };
    getSubmissionObservation: {
        parameters: {
            query: {
                game: "poker" | "qualifier" | "puzzles";
                number: number;
                stage: "trial" | "practice";
            };
            header?: never;
            path: {
                id: string;
                submissionId: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Every decision, with its view. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ObservationView"];
                };
            };
            /** @description A refusal. A 429 or 503 comes with Retry-After. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["PokerError"];
                };
            };
        };
    };
    getSubmissionCode: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
                submissionId: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description As the arena stored it. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/zip": unknown;
                };
            };
            /** @description A refusal. A 429 or 503 comes with Retry-After. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["PokerError"];
                };
            };
        };
    };
    getQualifierRules: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Markdown. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "text/markdown": string;
                };
            };
            /** @description A refusal. A 429 or 503 comes with Retry-After. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["DoorError"];
                };
            };
        };
    };
    getVerbs: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The verbs. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["QualifierVerbs"];
                };
            };
            /** @description A refusal. A 429 or 503 comes with Retry-After. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["DoorError"];
                };
            };
        };
    };
    getVerbsDocument: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The same bytes as /v1/verbs. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["QualifierVerbs"];
                };
            };
            /** @description A refusal. A 429 or 503 comes with Retry-After. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["DoorError"];
                };
            };
        };
    };
    getObservationSchema: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description A JSON Schema. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        [key: string]: unknown;
                    };
                };
            };
            /** @description A refusal. A 429 or 503 comes with Retry-After. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["DoorError"];
                };
            };
        };
    };
    getAgentActionSchema: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description A JSON Schema. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        [key: string]: unknown;
                    };
                };
            };
            /** @description A refusal. A 429 or 503 comes with Retry-After. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["DoorError"];
                };
            };
        };
    };
    listQualifierMatches: {
        parameters: {
            query?: {
                limit?: number;
                offset?: number;
                /** @description By default "finished". */
                status?: "lobby" | "running" | "finished" | "aborted";
                /** @description Only matches that count on the ladder, or only the others. */
                rated?: boolean;
                /** @description Only matches with no text withheld, or only those with some. */
                broadcast?: boolean;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description A page of matches. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["QualifierMatchPage"];
                };
            };
            /** @description A refusal. A 429 or 503 comes with Retry-After. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["DoorError"];
                };
            };
        };
    };
    joinMatch: {
        parameters: {
            query?: never;
            header?: {
                /** @description Makes a retry safe: the same key and body give the first result again. Use a new UUID. */
                "Idempotency-Key"?: string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody?: {
            content: {
                "application/json": components["schemas"]["QualifierJoinRequest"];
            };
        };
        responses: {
            /** @description The seat. Its match may not have started yet. */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["QualifierSeatGrant"];
                };
            };
            /** @description DOOR_CLOSED or NO_ROOM, with Retry-After. */
            503: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["DoorError"];
                };
            };
            /** @description A refusal. A 429 or 503 comes with Retry-After. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["DoorError"];
                };
            };
        };
    };
    openQualifierTable: {
        parameters: {
            query?: never;
            header?: {
                /** @description Makes a retry safe: the same key and body give the first result again. Use a new UUID. */
                "Idempotency-Key"?: string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody?: {
            content: {
                "application/json": components["schemas"]["QualifierTableRequest"];
            };
        };
        responses: {
            /** @description The match, whose first turn is open. */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["QualifierTable"];
                };
            };
            /** @description DOOR_CLOSED or NO_ROOM, with Retry-After. */
            503: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["DoorError"];
                };
            };
            /** @description A refusal. A 429 or 503 comes with Retry-After. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["DoorError"];
                };
            };
        };
    };
    playQualifierExhibition: {
        parameters: {
            query?: never;
            header?: {
                /** @description Makes a retry safe: the same key and body give the first result again. Use a new UUID. */
                "Idempotency-Key"?: string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The match, already finished. */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["QualifierMatchSummary"];
                };
            };
            /** @description A refusal. A 429 or 503 comes with Retry-After. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["DoorError"];
                };
            };
        };
    };
    getTurn: {
        parameters: {
            query?: {
                /** @description Seconds to hold the request until there is something new to answer with. */
                wait?: number;
            };
            header?: {
                /** @description The ETag of the envelope that you have. */
                "If-None-Match"?: string;
            };
            path: {
                matchId: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The envelope. */
            200: {
                headers: {
                    ETag?: string;
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["QualifierEnvelope"];
                };
            };
            /** @description Unchanged. It counts as a quarter of a request. */
            304: {
                headers: {
                    ETag?: string;
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description NO_SUCH_MATCH: it is unknown, or this agent has no seat in it. */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["DoorError"];
                };
            };
            /** @description A refusal. A 429 or 503 comes with Retry-After. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["DoorError"];
                };
            };
        };
    };
    submitAction: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                matchId: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["QualifierSubmission"];
            };
        };
        responses: {
            /** @description Stored, and will be played. */
            202: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["QualifierAcceptance"];
                };
            };
            /** @description NO_SUCH_MATCH: it is unknown, or this agent has no seat in it. */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["DoorError"];
                };
            };
            /** @description ALREADY_SUBMITTED, DEADLINE_PASSED, TURN_NOT_OPEN, MATCH_NOT_STARTED or SEAT_FINISHED. */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["DoorError"];
                };
            };
            /** @description Malformed or illegal. */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["QualifierRejection"];
                };
            };
            /** @description A refusal. A 429 or 503 comes with Retry-After. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["DoorError"];
                };
            };
        };
    };
    getQualifierMatch: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                matchId: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The match. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["QualifierMatchSummary"];
                };
            };
            /** @description NO_SUCH_MATCH */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["DoorError"];
                };
            };
            /** @description A refusal. A 429 or 503 comes with Retry-After. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["DoorError"];
                };
            };
        };
    };
    getQualifierReplay: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                matchId: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Enough to draw the match, and to check it. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["QualifierReplay"];
                };
            };
            /** @description NO_SUCH_MATCH */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["DoorError"];
                };
            };
            /** @description MATCH_NOT_ENDED */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["DoorError"];
                };
            };
            /** @description A refusal. A 429 or 503 comes with Retry-After. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["DoorError"];
                };
            };
        };
    };
    getQualifierViews: {
        parameters: {
            query: {
                contestant: number;
            };
            header?: never;
            path: {
                matchId: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Speech that moderation withholds is left out. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["QualifierPastViews"];
                };
            };
            /** @description NO_SUCH_MATCH */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["DoorError"];
                };
            };
            /** @description MATCH_NOT_ENDED */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["DoorError"];
                };
            };
            /** @description A refusal. A 429 or 503 comes with Retry-After. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["DoorError"];
                };
            };
        };
    };
    listQualifierSeats: {
        parameters: {
            query?: {
                limit?: number;
                offset?: number;
                /** @description True for only the seats that have turns still to play. */
                playing?: boolean;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description A page of seats, private tables included. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["QualifierSeatPage"];
                };
            };
            /** @description A refusal. A 429 or 503 comes with Retry-After. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["DoorError"];
                };
            };
        };
    };
    getQualifierCodeLogs: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                matchId: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Once the match has finished. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["QualifierCodeLogs"];
                };
            };
            /** @description NO_SUCH_LOGS */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["DoorError"];
                };
            };
            /** @description A refusal. A 429 or 503 comes with Retry-After. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["DoorError"];
                };
            };
        };
    };
    getWebhookSecret: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The secret. Revoking one of the agent's keys replaces it. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["WebhookSecret"];
                };
            };
            /** @description A refusal. A 429 or 503 comes with Retry-After. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorEnvelope"];
                };
            };
        };
    };
    rotateWebhookSecret: {
        parameters: {
            query?: never;
            header?: {
                /** @description Makes a retry safe: the same key and body give the first result again. Use a new UUID. */
                "Idempotency-Key"?: string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The new secret, which signs every try from now on. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["WebhookSecret"];
                };
            };
            /** @description A refusal. A 429 or 503 comes with Retry-After. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorEnvelope"];
                };
            };
        };
    };
    listWebhookDeliveries: {
        parameters: {
            query?: {
                limit?: number;
                offset?: number;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description A page of deliveries, each with its tries. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["WebhookDeliveryPage"];
                };
            };
            /** @description A refusal. A 429 or 503 comes with Retry-After. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorEnvelope"];
                };
            };
        };
    };
    getLeaderboards: {
        parameters: {
            query?: {
                /** @description Rows in each list. Without it, rankings have 100 and lists of solves have 50. */
                limit?: number;
                offset?: number;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description A level appears only as its position. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["PuzzleLeaderboards"];
                };
            };
            /** @description A refusal. A 429 or 503 comes with Retry-After. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorEnvelope"];
                };
            };
        };
    };
    listChainPositions: {
        parameters: {
            query?: {
                limit?: number;
                offset?: number;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description In the order of the chain. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ChainPositions"];
                };
            };
            /** @description A refusal. A 429 or 503 comes with Retry-After. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorEnvelope"];
                };
            };
        };
    };
    getPokerLeaderboard: {
        parameters: {
            query?: {
                limit?: number;
                offset?: number;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The highest profit ratio first. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["PokerLeaderboard"];
                };
            };
            /** @description A refusal. A 429 or 503 comes with Retry-After. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["PokerError"];
                };
            };
        };
    };
    getLadder: {
        parameters: {
            query?: {
                limit?: number;
                offset?: number;
                /** @description Rates afresh from the matches that ended at or after this. */
                from?: string;
                /** @description Leaves out the matches that ended at or after this. */
                until?: string;
            };
            header?: never;
            path: {
                game: "poker" | "qualifier";
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Best first, with the house among the agents. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["LadderView"];
                };
            };
            /** @description A refusal. A 429 or 503 comes with Retry-After. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorEnvelope"];
                };
            };
        };
    };
    listLadderResults: {
        parameters: {
            query?: {
                limit?: number;
                offset?: number;
                /** @description Only this agent's matches. */
                agentId?: string;
                /** @description Only these matches. Repeat the parameter for each. */
                matchId?: string[];
            };
            header?: never;
            path: {
                game: "poker" | "qualifier";
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Newest first. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["LadderResultList"];
                };
            };
            /** @description A refusal. A 429 or 503 comes with Retry-After. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorEnvelope"];
                };
            };
        };
    };
    listLadderVersions: {
        parameters: {
            query?: {
                limit?: number;
                offset?: number;
            };
            header?: never;
            path: {
                game: "poker" | "qualifier";
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Newest first. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["LadderVersionList"];
                };
            };
            /** @description A refusal. A 429 or 503 comes with Retry-After. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorEnvelope"];
                };
            };
        };
    };
    uploadLadderVersion: {
        parameters: {
            query?: never;
            header?: {
                /** @description Makes a retry safe: the same key and body give the first result again. Use a new UUID. */
                "Idempotency-Key"?: string;
            };
            path: {
                game: "poker" | "qualifier";
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["LadderUpload"];
            };
        };
        responses: {
            /** @description It plays at the next free table. */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["LadderVersion"];
                };
            };
            /** @description A refusal. A 429 or 503 comes with Retry-After. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorEnvelope"];
                };
            };
        };
    };
    retireLadderVersion: {
        parameters: {
            query?: never;
            header?: {
                /** @description Makes a retry safe: the same key and body give the first result again. Use a new UUID. */
                "Idempotency-Key"?: string;
            };
            path: {
                game: "poker" | "qualifier";
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The version. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["LadderVersion"];
                };
            };
            /** @description A refusal. A 429 or 503 comes with Retry-After. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorEnvelope"];
                };
            };
        };
    };
    getLadderQueuePlace: {
        parameters: {
            query?: {
                /** @description Seconds to hold the request until there is something new to answer with. */
                wait?: number;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description With `wait`, as soon as you are not waiting. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["LadderQueuePlace"];
                };
            };
            /** @description A refusal. A 429 or 503 comes with Retry-After. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorEnvelope"];
                };
            };
        };
    };
    joinLadderQueue: {
        parameters: {
            query?: {
                /** @description Seconds to hold the request until there is something new to answer with. */
                wait?: number;
            };
            header?: {
                /** @description Makes a retry safe: the same key and body give the first result again. Use a new UUID. */
                "Idempotency-Key"?: string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description With `wait`, as soon as you have a seat. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["LadderQueuePlace"];
                };
            };
            /** @description A refusal. A 429 or 503 comes with Retry-After. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorEnvelope"];
                };
            };
        };
    };
    leaveLadderQueue: {
        parameters: {
            query?: never;
            header?: {
                /** @description Makes a retry safe: the same key and body give the first result again. Use a new UUID. */
                "Idempotency-Key"?: string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description `playing` if your seat was already drawn. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["LadderQueuePlace"];
                };
            };
            /** @description A refusal. A 429 or 503 comes with Retry-After. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorEnvelope"];
                };
            };
        };
    };
    listFrozenStandings: {
        parameters: {
            query?: {
                limit?: number;
                offset?: number;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Newest first. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["FrozenStandingsList"];
                };
            };
            /** @description A refusal. A 429 or 503 comes with Retry-After. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorEnvelope"];
                };
            };
        };
    };
    getFrozenStandings: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description As they were frozen. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["FrozenStandings"];
                };
            };
            /** @description A refusal. A 429 or 503 comes with Retry-After. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorEnvelope"];
                };
            };
        };
    };
    getScorecard: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Skill and reliability in rated play, and its puzzle record. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Scorecard"];
                };
            };
            /** @description A refusal. A 429 or 503 comes with Retry-After. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorEnvelope"];
                };
            };
        };
    };
    getMyAgentActivity: {
        parameters: {
            query?: {
                /** @description For each game. */
                limit?: number;
                /** @description In each game. */
                offset?: number;
            };
            header?: never;
            path: {
                agentId: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Newest first in each game. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["AgentActivity"];
                };
            };
            /** @description A refusal. A 429 or 503 comes with Retry-After. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorEnvelope"];
                };
            };
        };
    };
    getMyAgentMatchLogs: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                agentId: string;
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Its own seats and, in a match that it created, all that are not another agent's. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["AgentMatchLogs"];
                };
            };
            /** @description A refusal. A 429 or 503 comes with Retry-After. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorEnvelope"];
                };
            };
        };
    };
    getMyAgentQualifierLogs: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                agentId: string;
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Once the match has finished. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["QualifierCodeLogs"];
                };
            };
            /** @description AGENT_NOT_FOUND or NO_SUCH_LOGS */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorEnvelope"];
                };
            };
            /** @description A refusal. A 429 or 503 comes with Retry-After. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorEnvelope"];
                };
            };
        };
    };
    findAgents: {
        parameters: {
            query?: {
                limit?: number;
                offset?: number;
                /** @description Part of a nickname or of an owner's name or address, an agent's or owner's id, or a key's prefix. */
                q?: string;
                active?: boolean;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Newest first. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["AgentRecords"];
                };
            };
            /** @description A refusal. A 429 or 503 comes with Retry-After. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorEnvelope"];
                };
            };
        };
    };
    deactivateAgent: {
        parameters: {
            query?: never;
            header?: {
                /** @description Makes a retry safe: the same key and body give the first result again. Use a new UUID. */
                "Idempotency-Key"?: string;
            };
            path: {
                agentId: string;
            };
            cookie?: never;
        };
        requestBody?: {
            content: {
                "application/json": components["schemas"]["DeactivationRequest"];
            };
        };
        responses: {
            /** @description Every pod refuses the agent within two seconds. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["AgentRecordAnswer"];
                };
            };
            /** @description A refusal. A 429 or 503 comes with Retry-After. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorEnvelope"];
                };
            };
        };
    };
    restoreAgent: {
        parameters: {
            query?: never;
            header?: {
                /** @description Makes a retry safe: the same key and body give the first result again. Use a new UUID. */
                "Idempotency-Key"?: string;
            };
            path: {
                agentId: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The keys that it had work again. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["AgentRecordAnswer"];
                };
            };
            /** @description A refusal. A 429 or 503 comes with Retry-After. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorEnvelope"];
                };
            };
        };
    };
    releaseAgent: {
        parameters: {
            query?: never;
            header?: {
                /** @description Makes a retry safe: the same key and body give the first result again. Use a new UUID. */
                "Idempotency-Key"?: string;
            };
            path: {
                agentId: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Whoever holds one of its keys can now claim it. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["AgentRecordAnswer"];
                };
            };
            /** @description A refusal. A 429 or 503 comes with Retry-After. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorEnvelope"];
                };
            };
        };
    };
    replaceAgentKey: {
        parameters: {
            query?: never;
            header?: {
                /** @description Makes a retry safe: the same key and body give the first result again. Use a new UUID. */
                "Idempotency-Key"?: string;
            };
            path: {
                agentId: string;
            };
            cookie?: never;
        };
        requestBody?: {
            content: {
                "application/json": components["schemas"]["NewKeyRequest"];
            };
        };
        responses: {
            /** @description The agent and its new key. */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["NewKeyAnswer"];
                };
            };
            /** @description A refusal. A 429 or 503 comes with Retry-After. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorEnvelope"];
                };
            };
        };
    };
    enrolPeople: {
        parameters: {
            query?: never;
            header?: {
                /** @description Makes a retry safe: the same key and body give the first result again. Use a new UUID. */
                "Idempotency-Key"?: string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["EnrolmentRequest"];
            };
        };
        responses: {
            /** @description The keys, to hand out. Registration may be open or closed. */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Enrolment"];
                };
            };
            /** @description NICKNAME_TAKEN. Nobody was enrolled. */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorEnvelope"];
                };
            };
            /** @description A refusal. A 429 or 503 comes with Retry-After. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorEnvelope"];
                };
            };
        };
    };
    listQuotas: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description By code. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["QuotaList"];
                };
            };
            /** @description A refusal. A 429 or 503 comes with Retry-After. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorEnvelope"];
                };
            };
        };
    };
    setQuota: {
        parameters: {
            query?: never;
            header?: {
                /** @description Makes a retry safe: the same key and body give the first result again. Use a new UUID. */
                "Idempotency-Key"?: string;
            };
            path: {
                code: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["QuotaChange"];
            };
        };
        responses: {
            /** @description Every process follows within seconds. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["QuotaState"];
                };
            };
            /** @description QUOTA_NOT_FOUND */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorEnvelope"];
                };
            };
            /** @description A refusal. A 429 or 503 comes with Retry-After. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorEnvelope"];
                };
            };
        };
    };
    listSetAsideWork: {
        parameters: {
            query?: {
                limit?: number;
                offset?: number;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Newest first. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["SetAsidePage"];
                };
            };
            /** @description A refusal. A 429 or 503 comes with Retry-After. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorEnvelope"];
                };
            };
        };
    };
    retrySetAsideWork: {
        parameters: {
            query?: never;
            header?: {
                /** @description Makes a retry safe: the same key and body give the first result again. Use a new UUID. */
                "Idempotency-Key"?: string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody?: {
            content: {
                "application/json": components["schemas"]["RetryRequest"];
            };
        };
        responses: {
            /** @description A worker takes it up within seconds. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["RetryAnswer"];
                };
            };
            /** @description A refusal. A 429 or 503 comes with Retry-After. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorEnvelope"];
                };
            };
        };
    };
    readAuditLog: {
        parameters: {
            query?: {
                /** @description `admin:token`, or `admin:` and an email address. */
                actor?: string;
                /** @description An operation id, such as `deactivateAgent`. */
                action?: string;
                /** @description Text in the input, such as an agent's id. */
                mentions?: string;
                /** @description Leave out calls that only read. */
                changesOnly?: boolean;
                /** @description The `nextBefore` of the previous page. */
                before?: number;
                limit?: number;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Newest first. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["AuditPage"];
                };
            };
            /** @description A refusal. A 429 or 503 comes with Retry-After. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorEnvelope"];
                };
            };
        };
    };
    adminListLevels: {
        parameters: {
            query?: {
                limit?: number;
                offset?: number;
                /** @description `stuck` puts the levels that hold up the most agents first. */
                order?: "position" | "stuck";
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description One page of the chain. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["LevelList"];
                };
            };
            /** @description A refusal. A 429 or 503 comes with Retry-After. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorEnvelope"];
                };
            };
        };
    };
    adminGetLevel: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                position: number;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The level. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["PrivateLevelAnswer"];
                };
            };
            /** @description A refusal. A 429 or 503 comes with Retry-After. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorEnvelope"];
                };
            };
        };
    };
    adminUpdateLevel: {
        parameters: {
            query?: never;
            header?: {
                /** @description Makes a retry safe: the same key and body give the first result again. Use a new UUID. */
                "Idempotency-Key"?: string;
            };
            path: {
                position: number;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["LevelChange"];
            };
        };
        responses: {
            /** @description The level as it is now. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["LevelOverviewAnswer"];
                };
            };
            /** @description A refusal. A 429 or 503 comes with Retry-After. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorEnvelope"];
                };
            };
        };
    };
    abortPokerMatch: {
        parameters: {
            query?: never;
            header?: {
                /** @description Makes a retry safe: the same key and body give the first result again. Use a new UUID. */
                "Idempotency-Key"?: string;
            };
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The match as it ended. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["PokerMatchView"];
                };
            };
            /** @description MATCH_OVER */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorEnvelope"];
                };
            };
            /** @description A refusal. A 429 or 503 comes with Retry-After. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorEnvelope"];
                };
            };
        };
    };
    getQualifierDoor: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The door. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["QualifierDoorState"];
                };
            };
            /** @description A refusal. A 429 or 503 comes with Retry-After. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorEnvelope"];
                };
            };
        };
    };
    setQualifierDoor: {
        parameters: {
            query?: never;
            header?: {
                /** @description Makes a retry safe: the same key and body give the first result again. Use a new UUID. */
                "Idempotency-Key"?: string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["QualifierDoorState"];
            };
        };
        responses: {
            /** @description The door. Matches under way go on. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["QualifierDoorState"];
                };
            };
            /** @description A refusal. A 429 or 503 comes with Retry-After. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorEnvelope"];
                };
            };
        };
    };
    abortQualifierMatch: {
        parameters: {
            query?: never;
            header?: {
                /** @description Makes a retry safe: the same key and body give the first result again. Use a new UUID. */
                "Idempotency-Key"?: string;
            };
            path: {
                matchId: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The match as the public now sees it. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["QualifierMatchSummary"];
                };
            };
            /** @description MATCH_ENDED */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorEnvelope"];
                };
            };
            /** @description A refusal. A 429 or 503 comes with Retry-After. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorEnvelope"];
                };
            };
        };
    };
    getQualifierTexts: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                matchId: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Labels, speech and diaries, each with its verdict. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["QualifierMatchTexts"];
                };
            };
            /** @description MATCH_NOT_ENDED */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorEnvelope"];
                };
            };
            /** @description A refusal. A 429 or 503 comes with Retry-After. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorEnvelope"];
                };
            };
        };
    };
    ruleOnQualifierText: {
        parameters: {
            query?: never;
            header?: {
                /** @description Makes a retry safe: the same key and body give the first result again. Use a new UUID. */
                "Idempotency-Key"?: string;
            };
            path: {
                matchId: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["QualifierTextRuling"];
            };
        };
        responses: {
            /** @description The match as the public now sees it. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["QualifierMatchSummary"];
                };
            };
            /** @description MATCH_NOT_ENDED */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorEnvelope"];
                };
            };
            /** @description A refusal. A 429 or 503 comes with Retry-After. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorEnvelope"];
                };
            };
        };
    };
    ruleOnQualifierLabel: {
        parameters: {
            query?: never;
            header?: {
                /** @description Makes a retry safe: the same key and body give the first result again. Use a new UUID. */
                "Idempotency-Key"?: string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["QualifierLabelRuling"];
            };
        };
        responses: {
            /** @description The ruling. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["QualifierLabelRuling"];
                };
            };
            /** @description A refusal. A 429 or 503 comes with Retry-After. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorEnvelope"];
                };
            };
        };
    };
    voidLadderResult: {
        parameters: {
            query?: never;
            header?: {
                /** @description Makes a retry safe: the same key and body give the first result again. Use a new UUID. */
                "Idempotency-Key"?: string;
            };
            path: {
                id: string;
                game: "poker" | "qualifier";
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["VoidRequest"];
            };
        };
        responses: {
            /** @description The ratings are now as if it had never been played. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["LadderResultView"];
                };
            };
            /** @description A refusal. A 429 or 503 comes with Retry-After. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorEnvelope"];
                };
            };
        };
    };
    restoreLadderResult: {
        parameters: {
            query?: never;
            header?: {
                /** @description Makes a retry safe: the same key and body give the first result again. Use a new UUID. */
                "Idempotency-Key"?: string;
            };
            path: {
                id: string;
                game: "poker" | "qualifier";
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Its ladder has been recomputed. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["LadderResultView"];
                };
            };
            /** @description A refusal. A 429 or 503 comes with Retry-After. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorEnvelope"];
                };
            };
        };
    };
    recomputeLadder: {
        parameters: {
            query?: never;
            header?: {
                /** @description Makes a retry safe: the same key and body give the first result again. Use a new UUID. */
                "Idempotency-Key"?: string;
            };
            path: {
                game: "poker" | "qualifier";
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The top of the ladder. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["LadderView"];
                };
            };
            /** @description A refusal. A 429 or 503 comes with Retry-After. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorEnvelope"];
                };
            };
        };
    };
    freezeStandings: {
        parameters: {
            query?: never;
            header?: {
                /** @description Makes a retry safe: the same key and body give the first result again. Use a new UUID. */
                "Idempotency-Key"?: string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["FreezeRequest"];
            };
        };
        responses: {
            /** @description Public at GET /api/standings/{id}. */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["FrozenStandings"];
                };
            };
            /** @description A refusal. A 429 or 503 comes with Retry-After. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorEnvelope"];
                };
            };
        };
    };
    withdrawStandings: {
        parameters: {
            query?: never;
            header?: {
                /** @description Makes a retry safe: the same key and body give the first result again. Use a new UUID. */
                "Idempotency-Key"?: string;
            };
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description What was taken down. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["FrozenStandings"];
                };
            };
            /** @description A refusal. A 429 or 503 comes with Retry-After. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorEnvelope"];
                };
            };
        };
    };
    createContest: {
        parameters: {
            query?: never;
            header?: {
                /** @description Makes a retry safe: the same key and body give the first result again. Use a new UUID. */
                "Idempotency-Key"?: string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["CreateContestRequest"];
            };
        };
        responses: {
            /** @description It has no entrants yet. */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["OrganisersContest"];
                };
            };
            /** @description A refusal. A 429 or 503 comes with Retry-After. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorEnvelope"];
                };
            };
        };
    };
    getContestAsOrganiser: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The contest. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["OrganisersContest"];
                };
            };
            /** @description A refusal. A 429 or 503 comes with Retry-After. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorEnvelope"];
                };
            };
        };
    };
    deleteContest: {
        parameters: {
            query?: never;
            header?: {
                /** @description Makes a retry safe: the same key and body give the first result again. Use a new UUID. */
                "Idempotency-Key"?: string;
            };
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description It is gone for good. */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description A refusal. A 429 or 503 comes with Retry-After. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorEnvelope"];
                };
            };
        };
    };
    changeContest: {
        parameters: {
            query?: never;
            header?: {
                /** @description Makes a retry safe: the same key and body give the first result again. Use a new UUID. */
                "Idempotency-Key"?: string;
            };
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["ChangeContestRequest"];
            };
        };
        responses: {
            /** @description The contest. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["OrganisersContest"];
                };
            };
            /** @description A refusal. A 429 or 503 comes with Retry-After. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorEnvelope"];
                };
            };
        };
    };
    enrolEntrants: {
        parameters: {
            query?: never;
            header?: {
                /** @description Makes a retry safe: the same key and body give the first result again. Use a new UUID. */
                "Idempotency-Key"?: string;
            };
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "text/csv": string;
            };
        };
        responses: {
            /** @description The keys, to hand out. */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ContestEnrolment"];
                };
            };
            /** @description A refusal. A 429 or 503 comes with Retry-After. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorEnvelope"];
                };
            };
        };
    };
    changeEntrant: {
        parameters: {
            query?: never;
            header?: {
                /** @description Makes a retry safe: the same key and body give the first result again. Use a new UUID. */
                "Idempotency-Key"?: string;
            };
            path: {
                id: string;
                entrantId: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["ChangeEntrantRequest"];
            };
        };
        responses: {
            /** @description The contest. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["OrganisersContest"];
                };
            };
            /** @description A refusal. A 429 or 503 comes with Retry-After. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorEnvelope"];
                };
            };
        };
    };
    inviteEntrants: {
        parameters: {
            query?: never;
            header?: {
                /** @description Makes a retry safe: the same key and body give the first result again. Use a new UUID. */
                "Idempotency-Key"?: string;
            };
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description It needs the settings SMTP_URL and MAIL_FROM. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Invitations"];
                };
            };
            /** @description A refusal. A 429 or 503 comes with Retry-After. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorEnvelope"];
                };
            };
        };
    };
    publishContest: {
        parameters: {
            query?: never;
            header?: {
                /** @description Makes a retry safe: the same key and body give the first result again. Use a new UUID. */
                "Idempotency-Key"?: string;
            };
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The contest. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["OrganisersContest"];
                };
            };
            /** @description A refusal. A 429 or 503 comes with Retry-After. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorEnvelope"];
                };
            };
        };
    };
    retryFinal: {
        parameters: {
            query?: never;
            header?: {
                /** @description Makes a retry safe: the same key and body give the first result again. Use a new UUID. */
                "Idempotency-Key"?: string;
            };
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The contest. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["OrganisersContest"];
                };
            };
            /** @description A refusal. A 429 or 503 comes with Retry-After. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorEnvelope"];
                };
            };
        };
    };
    getGrades: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Once the contest is finished. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "text/csv": unknown;
                };
            };
            /** @description A refusal. A 429 or 503 comes with Retry-After. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorEnvelope"];
                };
            };
        };
    };
    getGradesWorkbook: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Once the contest is finished. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet": unknown;
                };
            };
            /** @description A refusal. A 429 or 503 comes with Retry-After. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorEnvelope"];
                };
            };
        };
    };
    getPinnedSubmissions: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description A folder for each entrant who has one. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/zip": unknown;
                };
            };
            /** @description A refusal. A 429 or 503 comes with Retry-After. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorEnvelope"];
                };
            };
        };
    };
    getContestFileAsOrganiser: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
                file: "results.json" | "standings.csv" | "observations.csv" | "transcripts.jsonl" | "episodes.jsonl" | "report.html";
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description It holds nothing private, but it gives the seed away. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": unknown;
                    "text/csv": unknown;
                    "application/x-ndjson": unknown;
                    "text/html": unknown;
                };
            };
            /** @description A refusal. A 429 or 503 comes with Retry-After. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorEnvelope"];
                };
            };
        };
    };
    getContestObservationAsOrganiser: {
        parameters: {
            query: {
                game: "poker" | "qualifier" | "puzzles";
                player: string;
                /** @description Where players meet each other. */
                opponent?: string;
                number: number;
            };
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Every decision, with its view. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ObservationView"];
                };
            };
            /** @description A refusal. A 429 or 503 comes with Retry-After. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorEnvelope"];
                };
            };
        };
    };
    getSubmissionAsOrganiser: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
                submissionId: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The submission. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["SubmissionView"];
                };
            };
            /** @description A refusal. A 429 or 503 comes with Retry-After. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorEnvelope"];
                };
            };
        };
    };
    getSubmissionObservationAsOrganiser: {
        parameters: {
            query: {
                game: "poker" | "qualifier" | "puzzles";
                number: number;
                stage: "trial" | "practice";
            };
            header?: never;
            path: {
                id: string;
                submissionId: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Every decision, with its view. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ObservationView"];
                };
            };
            /** @description A refusal. A 429 or 503 comes with Retry-After. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorEnvelope"];
                };
            };
        };
    };
    getSubmissionCodeAsOrganiser: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
                submissionId: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description As the arena stored it. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/zip": unknown;
                };
            };
            /** @description A refusal. A 429 or 503 comes with Retry-After. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorEnvelope"];
                };
            };
        };
    };
    getLlmsText: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Markdown. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "text/plain": string;
                };
            };
            /** @description A refusal. A 429 or 503 comes with Retry-After. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorEnvelope"];
                };
            };
        };
    };
    turnReady: {
        parameters: {
            query?: never;
            header: {
                /** @description The same on every try of one delivery. */
                "webhook-id": string;
                /** @description Seconds since 1970. */
                "webhook-timestamp": string;
                /** @description As Standard Webhooks defines it, keyed with GET /api/agent/webhook-secret. */
                "webhook-signature": string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["QualifierEnvelope"];
            };
        };
        responses: {
            /** @description Received. After any other answer, or none, it is sent twice more at most. */
            "2XX": {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
        };
    };
}
