/** What a tournament leaves, with each file's media type. */
export const TOURNAMENT_FILES = {
  'results.json': 'application/json',
  'standings.csv': 'text/csv; charset=utf-8',
  'observations.csv': 'text/csv; charset=utf-8',
  'transcripts.jsonl': 'application/x-ndjson',
  'episodes.jsonl': 'application/x-ndjson',
  'report.html': 'text/html; charset=utf-8',
};

export type TournamentFile = keyof typeof TOURNAMENT_FILES;
