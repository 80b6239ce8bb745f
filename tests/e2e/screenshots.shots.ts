// Saves a picture of every screen to screenshots/, for looking at: `npm run screenshots -- --grep pacman-390x844-de`.
// SCREENSHOTS_DIR names another folder. Two runs of one build give the same pixels, for `npm run screenshots:compare`.
import { expect, test } from '@playwright/test';
import { StillArcade } from './support/still-arcade';
import { TOURS } from './support/tours';

const FOLDER = process.env.SCREENSHOTS_DIR || 'screenshots';

const SCREENS = [
  { width: 1280, height: 720 },
  { width: 640, height: 360 },
  { width: 390, height: 844, isPhone: true },
  { width: 844, height: 390, isPhone: true },
];

const VARIANTS = {
  en: { locale: 'en' },
  de: { locale: 'de' },
  lantern: { locale: 'en', theme: 'lantern' },
  largest: { locale: 'de', textSize: 'largest' },
  contrast: { locale: 'en', highContrast: true },
};

for (const { isPhone = false, ...viewport } of SCREENS) {
  for (const [variant, { locale, ...settings }] of Object.entries(VARIANTS)) {
    test.describe(() => {
      test.use({ viewport, locale, hasTouch: isPhone, deviceScaleFactor: isPhone ? 2 : 1 });
      for (const [tourName, tour] of Object.entries(TOURS)) {
        const name = `${tourName}-${viewport.width}x${viewport.height}-${variant}`;
        test(name, async ({ page }) => {
          const arcade = await StillArcade.on(page);
          await arcade.haveSettings(settings);
          await tour(arcade, (screen) => arcade.savePicture(`${FOLDER}/${name}/${screen}.png`));
          expect(arcade.errors).toEqual([]);
        });
      }
    });
  }
}
