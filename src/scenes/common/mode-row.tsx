import type { ComponentChildren, VNode } from 'preact';
import { useApp } from '../../ui/app-context';
import { OptionRow } from '../../ui/rows';
import { useCommonWords } from '../../ui/words';

interface ModeRowProps<Mode> {
  readonly modes: readonly Mode[];
  /** For a game where more than the mode changes with it. */
  readonly onChange?: (mode: Mode) => void;
  readonly children: (mode: Mode) => ComponentChildren;
}

/** The menu's row for a game with more than one mode. */
export function ModeRow<Mode extends string>({ modes, onChange, children }: ModeRowProps<Mode>): VNode {
  const app = useApp();
  const chosen = modes.find((mode) => mode === app.choice.value.mode);
  return (
    <OptionRow
      label={useCommonWords().plain('mode')}
      options={modes}
      value={chosen}
      onChange={(mode) => (onChange && mode ? onChange(mode) : app.choose({ mode }))}
    >
      {(mode) => mode && children(mode)}
    </OptionRow>
  );
}
