import type { VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import type { Job } from '../../app/bindings';
import { LANGUAGES } from '../../app/language';
import { MAX_SAVE_BYTES, SPEEDS, TEXT_SIZES } from '../../app/save-format';
import type { ImportOutcome } from '../../app/saves';
import { look, THEMES, themeTitle } from '../../theme/look';
import { useApp } from '../../ui/app-context';
import { Button } from '../../ui/button';
import { restoreFocus } from '../../ui/layers';
import { Page } from '../../ui/page';
import { TextIn, TextOut } from '../../ui/transfer';
import { useCommonWords } from '../../ui/words';
import { BindingsTable, Rebinding } from './bindings';
import { Choice, FullscreenSwitch, Switch, Volume } from './setting-rows';
import { useSettingsWords } from './words';

const TABS = ['general', 'display', 'controls', 'data'] as const;
/** Each in its own words, for whoever cannot read the current one. */
const LANGUAGE_NAMES = { en: 'English', de: 'Deutsch' } as const;

function General(): VNode {
  const app = useApp();
  const t = useSettingsWords();
  return (
    <>
      <Volume name="music" />
      <Volume name="effects" />
      <Choice name="language" options={LANGUAGES}>
        {(language) => <span lang={language}>{LANGUAGE_NAMES[language]}</span>}
      </Choice>
      {THEMES.length > 1 && (
        <Choice name="theme" options={THEMES} value={look.value.theme}>
          {(theme) => themeTitle(theme, app.language.value)}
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
  const t = useSettingsWords();
  return (
    <>
      <Choice name="textSize" options={TEXT_SIZES}>
        {(size) => t(size)}
      </Choice>
      <Switch name="highContrast" />
      <Switch name="reducedMotion" />
      <FullscreenSwitch />
    </>
  );
}

export function SettingsPage(): VNode {
  const app = useApp();
  const t = useSettingsWords();
  const [tab, setTab] = useState<(typeof TABS)[number]>('general');
  const [task, setTask] = useState<'export' | 'import' | Job>();
  const [imported, setImported] = useState<ImportOutcome>();
  useLayoutEffect(restoreFocus, [tab]);
  const endTask = (): void => setTask(undefined);
  const importSave = (bytes: Uint8Array): string | undefined => {
    const outcome = app.saves.import(bytes);
    if (outcome !== 'whole' && outcome !== 'damaged') return t.plain(`import ${outcome}`);
    setImported(outcome);
    endTask();
    return undefined;
  };
  return (
    <>
      <Page
        title={useCommonWords().plain('settings')}
        tabs={TABS}
        tab={tab}
        onTab={setTab}
        tabTitle={(name) => t(name)}
        onClose={() => app.openPage(undefined)}
      >
        {tab === 'general' && <General />}
        {tab === 'display' && <Display />}
        {tab === 'controls' && <BindingsTable onRebind={setTask} />}
        {tab === 'data' && (
          <>
            <p>{t('aboutData')}</p>
            <div class="button-row">
              <Button onPress={() => setTask('export')}>{t('export')}</Button>
              <Button onPress={() => setTask('import')}>{t('import')}</Button>
            </div>
            <p role="status">{imported && t(`import ${imported}`)}</p>
          </>
        )}
      </Page>
      {typeof task === 'object' && <Rebinding job={task} onDone={endTask} />}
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
        <TextIn title={t('importTitle')} limit={MAX_SAVE_BYTES} onOpen={importSave} onClose={endTask}>
          <p>{t('aboutImport')}</p>
        </TextIn>
      )}
    </>
  );
}
