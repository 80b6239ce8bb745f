import codes from '../../locales/en/play/codes';
import replay from '../../locales/en/play/replay';
import { phrasebook } from '../../ui/phrasebook';

export const useReplayWords = phrasebook({ ...codes, ...replay }, 'codes', 'replay');
