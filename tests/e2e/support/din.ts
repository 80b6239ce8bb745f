import themes from 'virtual:themes';
import { createMixer } from '../../../src/platform/sound/mixer';
import { playTone, stepsOf } from '../../../src/platform/sound/tones';

export async function peakOfEverything() {
  const context = new OfflineAudioContext(1, 2 * 44_100, 44_100);
  const mixer = createMixer(context);
  for (const { sounds, music } of Object.values(themes)) {
    for (const tone of Object.values(sounds).flat()) playTone(mixer.game, tone);
    for (const tone of Object.values(music).flatMap(stepsOf).flat()) playTone(mixer.music, tone);
  }
  const samples = (await context.startRendering()).getChannelData(0);
  return samples.reduce((peak, sample) => Math.max(peak, Math.abs(sample)), 0);
}
