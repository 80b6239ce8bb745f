import { REPLAY_WORDS } from '../../app/replay-words';
import { phrasebook } from '../../ui/phrasebook';

export const useReplayWords = phrasebook(
  {
    ...REPLAY_WORDS.en,
    replay: '◎ Replay',
    watch: 'Watch the replay',
    share: 'Share the replay',
    cannotPlay: 'This replay cannot be played',
    play: 'Play the replay',
    stop: 'Stop the replay',
    back: 'Skip back',
    on: 'Skip ahead',
    yourTurn: '⚑ Your turn',
    position: 'Position',
    speed: 'Speed: {speed}×',
  },
  {
    ...REPLAY_WORDS.de,
    replay: '◎ Replay',
    watch: 'Aufzeichnung ansehen',
    share: 'Aufzeichnung teilen',
    cannotPlay: 'Die Aufzeichnung lässt sich nicht abspielen',
    play: 'Aufzeichnung abspielen',
    stop: 'Aufzeichnung anhalten',
    back: 'Zurückspringen',
    on: 'Vorspringen',
    yourTurn: '⚑ Jetzt du',
    position: 'Position',
    speed: 'Tempo: {speed}×',
  },
);
