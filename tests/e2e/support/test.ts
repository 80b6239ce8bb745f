import { test as base, expect } from '@playwright/test';
import { Arcade } from './arcade';

/** Every test also fails on any error in the page. */
export const test = base.extend<{ arcade: Arcade }>({
  arcade: async ({ page }, use) => {
    const arcade = await Arcade.on(page);
    await use(arcade);
    expect(arcade.errors.filter((error) => !arcade.forgiven?.test(error))).toEqual([]);
  },
});

export { expect };
