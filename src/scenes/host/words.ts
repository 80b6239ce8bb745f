import host from '../../locales/en/play/host';
import { phrasebook } from '../../ui/phrasebook';

export const useHostWords = phrasebook(host, 'host');
