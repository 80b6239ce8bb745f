// Saves a picture of every screen to screenshots/, for looking at: `npm run screenshots -- --grep pacman-390x844-de`.
import { test } from './support/test';
import { TOURS } from './support/tours';

const SCREENS = [
  { width: 1280, height: 720 },
  { width: 640, height: 360 },
  { width: 390, height: 844, isPhone: true },
  { width: 844, height: 390, isPhone: true },
];

for (const { isPhone = false, ...viewport } of SCREENS) {
  for (const locale of ['en', 'de']) {
    test.describe(() => {
      test.use({ viewport, locale, hasTouch: isPhone, deviceScaleFactor: isPhone ? 2 : 1 });
      for (const [tourName, tour] of Object.entries(TOURS)) {
        const name = `${tourName}-${viewport.width}x${viewport.height}-${locale}`;
        test(name, ({ arcade, page }) =>
          tour(arcade, (screen) =>
            page.screenshot({ path: `screenshots/${name}/${screen}.png`, animations: 'disabled' }),
          ),
        );
      }
    });
  }
}
