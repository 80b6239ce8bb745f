/** For each level, on easy, normal and hard. `npm run bench -- targets` derives them, and docs/balance.md says how. */
export const TARGET_SECONDS: readonly (readonly [number, number, number])[] = [
  [26, 22, 18], // 01-snail
  [26, 24, 19], // 02-clover
  [23, 22, 16], // 03-toadstool
  [32, 27, 21], // 04-butterfly
  [27, 22, 18], // 05-burrows
  [32, 24, 21], // 06-bramble
  [26, 22, 19], // 07-sleepyheads
  [28, 24, 24], // 08-bow
  [32, 28, 22], // 09-long-climb
  [29, 24, 26], // 10-moon
  [44, 39, 29], // 11-hourglass
  [31, 30, 30], // 12-nightcap
  [29, 24, 20], // 13-great-key
  [42, 36, 27], // 14-jailbreak
  [50, 42, 33], // 15-three-towers
  [33, 31, 21], // 16-armoury
  [31, 29, 23], // 17-iron-chain
  [42, 41, 30], // 18-warden
  [33, 28, 22], // 19-ski-lift
  [37, 33, 22], // 20-ice-floes
  [26, 23, 21], // 21-snowflake
  [26, 21, 16], // 22-icicles
  [33, 24, 20], // 23-cold-current
  [25, 15, 15], // 24-frostbite
  [25, 21, 17], // 25-comet
  [32, 28, 23], // 26-bat
  [33, 28, 23], // 27-candlestick
  [33, 27, 28], // 28-spider
  [32, 26, 21], // 29-mine-cart
  [42, 40, 29], // 30-shade
];
