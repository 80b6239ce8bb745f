import editor from '../../../locales/en/play/maze-editor';
import { phrasebook } from '../../../ui/phrasebook';

export const useEditorWords = phrasebook(editor, 'maze-editor');
