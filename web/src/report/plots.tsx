import { axisX, axisY, cell, dot, gridX, gridY, ruleX, ruleY, text } from '@observablehq/plot';
import type { Pair, Standing } from '#libs/tournament';
import { percent } from '../design/format';
import type { Measure } from '../observations/games';
import { Chart } from './chart';
import { intervalText } from './parts';

const FONT_PX = 13;
const NARROW_PX = 520;
const GRID = { stroke: 'var(--line)', strokeOpacity: 1 };
const TICKS = { tickSize: 0, tickPadding: 8, fill: 'var(--muted)', label: null };

/** Plot would break a name at its line ends. */
const onOneLine = (name: string) => name.replace(/\s+/g, ' ');

const scoreTicks = ({ range }: Measure) => (range ? (share: number) => percent(share) : undefined);

const fitting = (px: number) =>
  ({ lineWidth: (px - 12) / (1.08 * FONT_PX), textOverflow: 'ellipsis-middle' }) as const;

/** An axis of names, and the margin that it takes: at most a third of the width. */
function namesAxis(names: readonly string[], width: number, format = onOneLine) {
  const longest = Math.max(...names.map((name) => format(name).length));
  const marginLeft = Math.min(width / 3, 18 + 0.6 * FONT_PX * longest);
  return {
    marginLeft,
    axis: axisY({
      ...TICKS,
      ...fitting(marginLeft),
      fill: 'var(--text)',
      fontWeight: 600,
      tickFormat: format,
    }),
  };
}

const rangeOf = ({ score, ci95 }: Standing, measure: Measure) =>
  `${measure.score(score)} (${intervalText(ci95, measure.score)})`;

/** Those who may be first are in the page's colour. */
const colourOf = ({ rankRange }: Standing) => (rankRange[0] === 1 ? 'var(--accent)' : 'var(--muted)');

export function IntervalPlot({ standings, measure }: { standings: readonly Standing[]; measure: Measure }) {
  const names = standings.map(({ player }) => player);
  const span = { y: 'player', x1: ({ ci95 }: Standing) => ci95[0], x2: ({ ci95 }: Standing) => ci95[1] };
  const title = (standing: Standing) => `${standing.player}: ${rangeOf(standing, measure)}`;
  return (
    <Chart
      label="Each player's score, with its 95% interval"
      options={(width) => {
        const { marginLeft, axis } = namesAxis(names, width);
        return {
          ...{ marginLeft, marginRight: 22, marginTop: 4, marginBottom: 28 },
          height: 32 + standings.length * (standings.length > 12 ? 24 : 38),
          x: { domain: measure.range, nice: true, inset: 6 },
          y: { domain: names, type: 'point' },
          marks: [
            gridX({ ...GRID, tickSpacing: 90 }),
            gridY({ ...GRID, strokeDasharray: '1 4' }),
            axisX({ ...TICKS, tickSpacing: 90, tickFormat: scoreTicks(measure) }),
            axis,
            measure.range ? null : ruleX([0], { stroke: 'var(--line-strong)' }),
            ruleY(standings, { ...span, title, stroke: colourOf, strokeWidth: 16, strokeOpacity: 0.25 }),
            ruleY(standings, { ...span, title, stroke: colourOf, strokeWidth: 1.5 }),
            dot(standings, { x: 'score', y: 'player', title, r: 4, fill: colourOf }),
          ],
        };
      }}
    />
  );
}

interface PairPlotProps {
  names: readonly string[];
  pairs: readonly Pair[];
  measure: Measure;
}

/** Each row's player against each column's. Where names do not fit over the columns, numbers stand for them. */
export function PairPlot({ names, pairs, measure }: PairPlotProps) {
  const cells = pairs
    .filter(({ a, b }) => names.includes(a) && names.includes(b))
    .flatMap(({ a, b, difference, verdict }) => {
      const isSure = verdict === 'better';
      return [
        { row: a, column: b, lead: difference, tone: isSure ? 'good' : null },
        { row: b, column: a, lead: -difference, tone: isSure ? 'bad' : null },
      ];
    });
  type Cell = (typeof cells)[number];
  const placeOf = (name: string) => String(names.indexOf(name) + 1);
  const at = {
    ...{ x: 'column', y: 'row' },
    title: ({ row, column, lead }: Cell) => `${row} less ${column}: ${measure.difference(lead)}`,
  };
  return (
    <Chart
      label="The verdict on each pair of players"
      options={(width) => {
        const hasRoomForNames = width / (names.length + 1) >= 84;
        const numbered = (name: string) => `${placeOf(name)}. ${onOneLine(name)}`;
        const { marginLeft, axis } = namesAxis(names, width, hasRoomForNames ? onOneLine : numbered);
        const side = (width - marginLeft) / names.length;
        const headings = hasRoomForNames
          ? { ...fitting(side), tickFormat: onOneLine }
          : { tickFormat: placeOf, fontSize: side < 20 ? 9 : FONT_PX };
        const hasFigures = side >= 46;
        const signOf = ({ tone }: Cell) => (tone === null ? '' : tone === 'good' ? '+' : '−');
        return {
          ...{ marginLeft, marginRight: 0, marginTop: 24, marginBottom: 0 },
          height: 24 + names.length * Math.max(20, Math.min(38, side)),
          padding: 0,
          x: { domain: names },
          y: { domain: names },
          marks: [
            axisX({ ...TICKS, ...headings, anchor: 'top' }),
            axis,
            cell(cells, {
              ...{ ...at, inset: 1.5, r: 4 },
              fill: ({ tone }: Cell) => `var(--${tone ?? 'raised'})`,
              fillOpacity: ({ tone }: Cell) => (tone ? 0.2 : 1),
            }),
            text(cells, {
              ...{ ...at, fontSize: side < 70 ? 12 : FONT_PX },
              text: hasFigures ? ({ lead }: Cell) => measure.difference(lead) : signOf,
              fill: ({ tone }: Cell) => `var(--${tone ?? 'muted'})`,
            }),
          ],
        };
      }}
    />
  );
}

export type Spender = Standing & { spent: number };

interface CostPlotProps {
  players: readonly Spender[];
  measure: Measure;
  /** What `spent` counts, and how an amount of it is written. */
  axis: { label: string; format: (amount: number) => string };
}

export function CostPlot({ players, measure, axis }: CostPlotProps) {
  const most = Math.max(...players.map(({ spent }) => spent));
  const at = { x: 'spent', y: 'score' };
  const title = (player: Spender) =>
    `${player.player}: ${rangeOf(player, measure)}, ${axis.format(player.spent)}`;
  const span = { x: 'spent', y1: ({ ci95 }: Spender) => ci95[0], y2: ({ ci95 }: Spender) => ci95[1] };
  return (
    <Chart
      label={`Score against ${axis.label.toLowerCase()}`}
      options={(width) => {
        const names = (onLeft: boolean) =>
          text(players, {
            ...{
              ...at,
              fontWeight: 600,
              lineWidth: width < NARROW_PX ? 8 : 16,
              textOverflow: 'ellipsis-middle',
            },
            ...{ dx: onLeft ? -11 : 11, textAnchor: onLeft ? 'end' : 'start' },
            filter: ({ spent }: Spender) => spent > most / 2 === onLeft,
            text: ({ player }: Spender) => onOneLine(player),
          });
        return {
          ...{ height: 280, marginLeft: 52, marginRight: 26, marginTop: 26, marginBottom: 44 },
          x: { domain: [0, most * 1.05], nice: true },
          y: { domain: measure.range, nice: true, inset: 6 },
          marks: [
            gridY({ ...GRID, ticks: 5 }),
            axisX({ ...TICKS, tickSpacing: 110, tickFormat: axis.format, label: axis.label }),
            axisY({ ...TICKS, ticks: 5, tickFormat: scoreTicks(measure), label: measure.shortUnit }),
            ruleX(players, { ...span, stroke: 'var(--accent)', strokeWidth: 1.5 }),
            dot(players, {
              ...at,
              title,
              r: 6,
              fill: 'var(--accent)',
              stroke: 'var(--surface)',
              strokeWidth: 2,
            }),
            names(true),
            names(false),
          ],
        };
      }}
    />
  );
}
