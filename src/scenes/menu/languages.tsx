import type { VNode } from 'preact';
import { language } from '../../app/words/translations';
import { LANGUAGE_NAMES, LANGUAGES, type Language } from '../../locales/languages';
import { useApp } from '../../ui/app-context';
import { Button } from '../../ui/button';
import { Dialog } from '../../ui/dialog';
import { useCommonWords } from '../../ui/words';
import './languages.css';

/** Each language names itself, for whoever cannot read the current one. */
export function Languages({ onClose }: { readonly onClose: () => void }): VNode {
  const { preferences } = useApp();
  const choose = (each: Language): void => {
    preferences.set({ language: each });
    onClose();
  };
  return (
    <Dialog
      class="languages"
      title={useCommonWords()('language')}
      on={{ back: onClose }}
      buttons={LANGUAGES.map((each) => (
        <Button key={each} isDefault={each === language.value} onPress={() => choose(each)}>
          <span lang={each}>{LANGUAGE_NAMES[each]}</span>
        </Button>
      ))}
    />
  );
}
