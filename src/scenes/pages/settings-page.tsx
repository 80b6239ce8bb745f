import type { VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import type { Binding } from '../../app/input/bindings';
import { type ImportOutcome, importSave } from '../../app/saves/import-save';
import { MAX_SAVE_BYTES } from '../../app/saves/save-format';
import { SPEEDS, TEXT_SIZES } from '../../app/settings/settings';
import { language } from '../../app/words/translations';
import { knownTheme, THEMES, themeTitle } from '../../theme/packs';
import { useApp } from '../../ui/app-context';
import { Button } from '../../ui/button';
import { restoreFocus } from '../../ui/layers';
import { Page } from '../../ui/page';
import { TextIn, TextOut } from '../../ui/transfer';
import { useCommonWords } from '../../ui/words';
import { Languages } from '../menu/languages';
import { BindingsTable, Rebinding } from './bindings';
import { Choice, FullscreenSwitch, LanguageSetting, Switch, Volume } from './setting-rows';
import { useSettingsWords } from './words';

const TABS = ['general', 'display', 'controls', 'data'] as const;

function General({ onLanguage }: { readonly onLanguage: () => void }): VNode {
  const app = useApp();
  const t = useSettingsWords();
  return (
    <>
      <Volume name="music" />
      <Volume name="effects" />
      {app.hosting.shows('language') && <LanguageSetting onPress={onLanguage} />}
      {THEMES.length > 1 && (
        <Choice name="theme" options={THEMES} value={knownTheme(app.preferences.settings.theme)}>
          {(theme) => themeTitle(theme, language.value)}
        </Choice>
      )}
      <Choice name="speed" options={SPEEDS}>
        {(speed) => `${speed}%`}
      </Choice>
      <p class="note">{t('slowNote')}</p>
    </>
  );
}

function Display(): VNode {
  const { hosting } = useApp();
  const t = useSettingsWords();
  return (
    <>
      <Choice name="textSize" options={TEXT_SIZES}>
        {(size) => t(size)}
      </Choice>
      <Switch name="highContrast" />
      <Switch name="reducedMotion" />
      {hosting.shows('fullscreen') && <FullscreenSwitch />}
    </>
  );
}

export function SettingsPage(): VNode {
  const app = useApp();
  const t = useSettingsWords();
  const hasData = app.hosting.shows('files');
  const [tab, setTab] = useState<(typeof TABS)[number]>(
    hasData && app.saves.trouble.value === 'full' ? 'data' : 'general',
  );
  const [task, setTask] = useState<'language' | 'export' | 'import' | Binding>();
  const [imported, setImported] = useState<ImportOutcome>();
  useLayoutEffect(restoreFocus, [tab]);
  const { keepsSave } = app.hosting.wishes;
  const aboutData = keepsSave ? 'aboutData host' : 'aboutData';
  const trouble = keepsSave && app.saves.trouble.value === 'full' ? 'full host' : app.saves.trouble.value;
  const endTask = (): void => setTask(undefined);
  const open = (bytes: Uint8Array): string | undefined => {
    const outcome = importSave(app.saves, bytes);
    if (outcome !== 'whole' && outcome !== 'damaged' && outcome !== 'unsaved') return t.plain(`import ${outcome}`);
    setImported(outcome);
    endTask();
    return undefined;
  };
  return (
    <>
      <Page
        title={useCommonWords().plain('settings')}
        tabs={TABS.filter((name) => name !== 'data' || hasData)}
        tab={tab}
        onTab={setTab}
        tabTitle={(name) => t(name)}
        onClose={() => app.navigation.openPage(undefined)}
      >
        {tab === 'general' && <General onLanguage={() => setTask('language')} />}
        {tab === 'display' && <Display />}
        {tab === 'controls' && <BindingsTable onRebind={setTask} />}
        {tab === 'data' && (
          <>
            <p>{t(trouble ? `data ${trouble}` : aboutData)}</p>
            <div class="button-row">
              <Button onPress={() => setTask('export')}>{t('export')}</Button>
              <Button onPress={() => setTask('import')}>{t('import')}</Button>
            </div>
            <p role="status">{imported && t(`import ${imported}`)}</p>
          </>
        )}
      </Page>
      {typeof task === 'object' && <Rebinding binding={task} onDone={endTask} />}
      {task === 'language' && <Languages onClose={endTask} />}
      {task === 'export' && (
        <TextOut
          title={t('exportTitle')}
          label={t.plain('data')}
          text={app.saves.export()}
          file="trio-arcade-save.json"
          onClose={endTask}
        />
      )}
      {task === 'import' && (
        <TextIn title={t('importTitle')} limit={MAX_SAVE_BYTES} onOpen={open} onClose={endTask}>
          <p>{t('aboutImport')}</p>
        </TextIn>
      )}
    </>
  );
}
