import { Injectable, type StreamableFile } from '@nestjs/common';
import { DataSource } from 'typeorm';
import { gradeSheet } from '#libs/contest';
import type { CodeSpec } from '#libs/players';
import { csvOf, TOURNAMENT_FILES } from '#libs/tournament';
import { codeZip } from '../../competitions/contests/code-zip.js';
import { codeOf } from '../../competitions/contests/contest-run.js';
import type { Contest } from '../../competitions/contests/contest.entity.js';
import { Contests, type Entry } from '../../competitions/contests/contests.js';
import { notFinished } from '../../competitions/contests/watching/read-contest.js';
import { attachment } from '../../competitions/tournaments/finished-tournament.js';

const CSV_TYPE = TOURNAMENT_FILES['standings.csv'];
export const XLSX_TYPE = 'application/vnd.openxmlformats-officedocument.spreadsheetml.sheet';

/** A gradebook has negative numbers, and a dash for no grade. They must come back as they were. */
const NO_FORMULA = /^-(\d+([.,]\d+)?)?$/;

const COLUMN_WIDTH = 16;
const LONGEST_FOLDER_NAME = 60;

/**
 * write-excel-file looks text up in a plain object, so a cell such as "constructor" would break the whole workbook. It
 * drops a control character only after that.
 */
const safeText = (text: string) => (text in Object.prototype ? `${text}\u0001` : text);

/** What an organiser takes away. */
@Injectable()
export class ContestDownloads {
  constructor(
    private readonly dataSource: DataSource,
    private readonly contests: Contests,
  ) {}

  async gradesCsv(contest: Contest): Promise<StreamableFile> {
    const { columns, rows } = await this.grades(contest);
    return attachment('grades.csv', CSV_TYPE, Buffer.from(csvOf(columns, rows, NO_FORMULA)));
  }

  /** A workbook says which cells are text, so 007 keeps its zeros, and it opens alike in every language's Excel. */
  async gradesWorkbook(contest: Contest): Promise<StreamableFile> {
    const { columns, rows } = await this.grades(contest);
    const { default: writeWorkbook } = await import('write-excel-file/node');
    const headings = columns.map((value) => ({ value: safeText(value), fontWeight: 'bold' as const }));
    const cells = rows.map((row) => row.map((cell) => (typeof cell === 'string' ? safeText(cell) : cell)));
    const layout = {
      sheet: 'Grades',
      stickyRowsCount: 1,
      columns: columns.map(() => ({ width: COLUMN_WIDTH })),
    };
    return attachment('grades.xlsx', XLSX_TYPE, await writeWorkbook([headings, ...cells], layout).toBuffer());
  }

  async pinnedCode({ id }: Contest): Promise<StreamableFile> {
    return codeZip('submissions.zip', this.foldersOf(await this.contests.entries(id)));
  }

  /** A folder starts with its row of the grade sheet, which keeps namesakes apart. */
  private async *foldersOf(entries: readonly Entry[]): AsyncGenerator<[string, CodeSpec]> {
    for (const { entrant, pinned } of entries) {
      const name = entrant.name.slice(0, LONGEST_FOLDER_NAME).replace(/[^\p{L}\p{M}\p{N}]+/gu, '-');
      if (pinned)
        yield [
          `${String(entrant.position).padStart(3, '0')}-${name}`,
          await codeOf(this.dataSource.manager, pinned.id),
        ];
    }
  }

  private async grades({ id, placings, listColumns, terms }: Contest) {
    if (!placings) throw notFinished();
    const entrants = (await this.contests.entries(id)).map(({ entrant, submissions, pinned }) => ({
      ...entrant,
      pinned,
      hasSubmitted: submissions.length > 0,
      placing: placings.find((placing) => placing.id === pinned?.id),
    }));
    return gradeSheet(listColumns, terms.games, entrants);
  }
}
