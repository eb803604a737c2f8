import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { DESKTOP, PHONE } from './use-browser.js';

const AXE = readFileSync(createRequire(import.meta.url).resolve('axe-core/axe.min.js'), 'utf8');

async function faultsOf(page, options = {}) {
  const all = JSON.stringify({ preload: false, resultTypes: ['violations'], ...options });
  const { violations } = await page.evaluate(`axe.run(${all})`);
  return violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
}

/** Once a page has loaded, fails if axe finds fault with it, light or dark, or if it is wider than a phone. */
export async function expectUsable(page) {
  await page.locator('[aria-busy]').first().waitFor({ state: 'detached' });
  await page.evaluate(AXE);
  const faults = await faultsOf(page);
  await page.emulateMedia({ colorScheme: 'dark' });
  const inTheDark = await faultsOf(page, { runOnly: ['color-contrast', 'link-in-text-block'] });
  faults.push(...inTheDark.map((fault) => `dark ${fault}`));
  await page.emulateMedia({ colorScheme: 'light' });

  await page.setViewportSize(PHONE);
  const width = await page.evaluate('document.documentElement.scrollWidth');
  await page.setViewportSize(DESKTOP);
  expect({ page: page.url(), faults, width }).toEqual({ page: page.url(), faults: [], width: PHONE.width });
}
