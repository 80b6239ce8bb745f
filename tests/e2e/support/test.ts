import { test as base, expect } from '@playwright/test';
import { Arcade } from './arcade';
import { skipPrefetch } from './stand-ins';

/** Every test also fails on any error in the page. */
export const test = base.extend<{ arcade: Arcade; prefetches: boolean }>({
  prefetches: [false, { option: true }],
  arcade: async ({ page, prefetches }, use) => {
    if (!prefetches) await page.addInitScript(skipPrefetch);
    const arcade = await Arcade.on(page);
    await use(arcade);
    expect(arcade.errors.filter((error) => !arcade.forgiven?.test(error))).toEqual([]);
  },
});

export { expect };
