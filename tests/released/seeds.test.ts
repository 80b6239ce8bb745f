import { describe, expect, it } from 'vitest';
import seeds from '../fixtures/released-v1/seeds.json';
import { campaignMazes, drawsOf, generatedMaze, mazeOfDay, opponentOf, shippedMazes } from './current-code';
import { digestOf } from './digest';
import { everyChoice } from './press-positions';

describe('a seed keeps', () => {
  for (const { size, stage, firstSeed, fingerprints } of seeds.generated) {
    it(`its maze of ${size ? `${size.width}x${size.height}` : 'the usual size'} at stage ${stage}, from seed ${firstSeed}`, () => {
      for (const [index, fingerprint] of fingerprints.split(' ').entries()) {
        const seed = firstSeed + index;
        expect(generatedMaze(seed, size, stage).fingerprint, `seed ${seed}`).toBe(fingerprint);
      }
    });
  }

  for (const { time, ...maze } of seeds.days)
    it(`the maze of the day at ${time}`, () => expect(mazeOfDay(time)).toEqual(maze));

  for (const { seed, stream, ...draws } of seeds.streams)
    it(`the draws of ${seed} in the stream "${stream ?? ''}"`, () => expect(drawsOf(seed, stream)).toEqual(draws));

  for (const { difficulty, seed, choices } of seeds.opponents) {
    it(`the choices of the ${difficulty} opponent on ${seed}`, () =>
      expect(digestOf(everyChoice(opponentOf(difficulty, seed)))).toBe(choices));
  }
});

// Records are filed under these fingerprints. More mazes may follow them.
describe('the game keeps', () => {
  it('its shipped mazes', () => expect(shippedMazes().slice(0, seeds.shipped.length)).toEqual(seeds.shipped));
  it("its campaign's mazes", () => expect(campaignMazes().slice(0, seeds.campaign.length)).toEqual(seeds.campaign));
});
