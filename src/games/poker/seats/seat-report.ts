import type { SeatReport } from '../hosted/seat-report.dto.js';
import { reportOf } from '../hosted/seat-report.js';
import { sitsOut } from '../match/attendance.js';
import type { Match } from '../match/match.js';

/** How reliably a seat has played, in one form for every kind. A remote seat's running time is its time to answer. */
export function seatReportOf({ state }: Match, seat: number): SeatReport {
  const own = state.seats[seat]!;
  const report = own.report ?? reportOf(null);
  if (!own.attendance) return report;
  const { decisions, thinkingMs, timeouts, illegalActions } = own.attendance;
  return Object.assign(report, {
    decisions,
    runningMs: thinkingMs,
    sittingOut: sitsOut(own),
    faults: {
      ...(timeouts > 0 && { timeout: timeouts }),
      ...(illegalActions > 0 && { illegal: illegalActions }),
    },
  });
}
