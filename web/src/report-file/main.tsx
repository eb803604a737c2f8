import '../design/theme.css';
import './report-file.css';
import { QueryClientProvider } from '@tanstack/react-query';
import { createRoot } from 'react-dom/client';
import { createHashRouter, ScrollRestoration } from 'react-router';
import { RouterProvider } from 'react-router/dom';
import { REPORT_DATA_ID, type ReportData } from '../../../libs/tournament/report-format';
import { queryClient } from '../api/query-client';
import { number } from '../design/format';
import { Report } from '../report/report';
import { sourceOf } from './file-source';

const data = JSON.parse(document.getElementById(REPORT_DATA_ID)!.textContent) as ReportData;
const held = Object.keys(data.observations).length;

const page = (
  <main>
    <Report source={sourceOf(data)} eyebrow="Agent Arena · Tournament report">
      <footer className="muted">
        This file needs no network, and is kept within {number(data.budgetBytes / 1e6)} MB. It holds replays
        of {held < data.linked ? `${number(held)} of the` : 'all'} {number(data.linked)} observations that the
        standings link to. The others are in observations.csv and episodes.jsonl, and every model call is in
        transcripts.jsonl.
      </footer>
    </Report>
    <ScrollRestoration />
  </main>
);

createRoot(document.getElementById('root')!).render(
  <QueryClientProvider client={queryClient}>
    <RouterProvider router={createHashRouter([{ path: '*', element: page }])} />
  </QueryClientProvider>,
);
