import { plot, type PlotOptions } from '@observablehq/plot';
import { useLayoutEffect, useRef, useState } from 'react';
import styles from './report.module.css';

/** A plot that is drawn for the width that it has, so that its text keeps its size on a phone. */
export function Chart({ label, options }: { label: string; options: (width: number) => PlotOptions }) {
  const frame = useRef<HTMLDivElement>(null);
  const [width, setWidth] = useState(0);

  useLayoutEffect(() => {
    const observer = new ResizeObserver(([entry]) => setWidth(entry!.contentRect.width));
    observer.observe(frame.current!);
    return () => observer.disconnect();
  }, []);

  useLayoutEffect(() => {
    if (width === 0) return;
    const svg = plot({ width, ...options(width) });
    // The content security policy refuses Plot's own style sheet, and report.module.css stands in for it.
    svg.querySelector('style')?.remove();
    // Plot labels its groups, which have no role. The figures are in a table beside each plot.
    for (const group of svg.querySelectorAll('[aria-label]')) group.removeAttribute('aria-label');
    frame.current!.replaceChildren(svg);
  }, [width, options]);

  return <div ref={frame} className={styles.chart} role="img" aria-label={label} />;
}
