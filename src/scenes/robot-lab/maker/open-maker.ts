import type { App } from '../../../app/app';
import { mapPart } from '../../../app/loading/part';
import { screenPart } from '../../common/parts';
import { LAB_ART } from '../art';

const MAKER = screenPart(() => import('./maker-route'), {
  folders: [...LAB_ART.folders, 'robot-lab/room-2'],
  words: 'tools',
});

/** It goes on with its last draft. */
export function openMaker(app: App): void {
  app.navigation.openWhenLoaded(mapPart(MAKER, (maker) => () => maker.makerRoute(app)));
}
