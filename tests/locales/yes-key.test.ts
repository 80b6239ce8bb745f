import { expect, it } from 'vitest';
import { LANGUAGES } from '../../src/locales/languages';
import { ANSWERS } from '../../src/platform/input/keyboard';

it.each(LANGUAGES)('the letter on the quit question’s Yes answers it in %s', async (language) => {
  const { default: common } = await import(`../../src/locales/${language}/menu/common.ts`);
  expect(ANSWERS[common.yesKey.toLowerCase()]).toBe('yes');
});
