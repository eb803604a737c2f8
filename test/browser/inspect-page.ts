import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { DESKTOP, PHONE } from './use-browser.js';

const AXE = readFileSync(createRequire(import.meta.url).resolve('axe-core/axe.min.js'), 'utf8');

/** Once a page has loaded, fails if axe finds fault with it or if it is wider than a phone. */
export async function expectUsable(page) {
  await page.locator('[aria-busy]').first().waitFor({ state: 'detached' });
  await page.evaluate(AXE);
  const { violations } = await page.evaluate('axe.run({ preload: false, resultTypes: ["violations"] })');
  const faults = violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));

  await page.setViewportSize(PHONE);
  const width = await page.evaluate('document.documentElement.scrollWidth');
  await page.setViewportSize(DESKTOP);
  expect({ page: page.url(), faults, width }).toEqual({ page: page.url(), faults: [], width: PHONE.width });
}
