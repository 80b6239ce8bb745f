import themes, { firstPack } from 'virtual:themes';
import { createMixer } from '../../../src/platform/sound/mixer';
import { playTone, stepsOf } from '../../../src/platform/sound/tones';

export async function peakOfEverything() {
  const context = new OfflineAudioContext(1, 2 * 44_100, 44_100);
  const mixer = createMixer(context);
  const loading = Object.values(themes).flatMap(({ packs }) => Object.values(packs).map((load) => load()));
  for (const { sounds, music } of [firstPack, ...(await Promise.all(loading)).map((pack) => pack.default)]) {
    for (const tone of Object.values(sounds).flat()) playTone(mixer.game, tone);
    for (const tone of Object.values(music).flatMap(stepsOf).flat()) playTone(mixer.music, tone);
  }
  const samples = (await context.startRendering()).getChannelData(0);
  return samples.reduce((peak, sample) => Math.max(peak, Math.abs(sample)), 0);
}
