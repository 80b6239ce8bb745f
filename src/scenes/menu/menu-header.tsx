import type { VNode } from 'preact';
import { language } from '../../app/words/translations';
import { LANGUAGE_NAMES, LANGUAGES } from '../../locales/languages';
import { useApp } from '../../ui/app-context';
import { Button, SoundButton, Tool } from '../../ui/button';
import { Logo } from '../../ui/logo';
import { useCommonWords } from '../../ui/words';

const PAGES = [
  ['how-to', 'help'],
  ['records', 'cup'],
  ['settings', 'gear'],
] as const;

export function MenuHeader(): VNode {
  const { preferences, navigation } = useApp();
  const t = useCommonWords();
  const next = LANGUAGES[LANGUAGES.indexOf(language.value) + 1] ?? 'en';
  return (
    <div class="menu-header">
      <h1>
        <Logo />
      </h1>
      <Button
        class="round language"
        label={`${LANGUAGE_NAMES[next].invitation} (${next.toUpperCase()})`}
        onPress={() => preferences.set({ language: next })}
      >
        {next.toUpperCase()}
      </Button>
      {PAGES.map(([page, picture]) => (
        <Tool key={page} picture={picture} label={t.plain(page)} onPress={() => navigation.openPage(page)} />
      ))}
      <SoundButton />
      <Tool picture="power" label={t.plain('quit')} onPress={() => navigation.askToQuit()} />
    </div>
  );
}
