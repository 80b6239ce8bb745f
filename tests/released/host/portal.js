const arcade = document.querySelector('trio-arcade');
const score = document.querySelector('#score');
const pause = document.querySelector('#pause');

arcade.addEventListener('start', () => score.replaceChildren(0));
arcade.addEventListener('score', ({ detail }) => score.replaceChildren(detail.score));
arcade.addEventListener('end', ({ detail }) => {
  const line = document.createElement('li');
  line.textContent = `${detail.game}: ${detail.outcome} with ${detail.score} in ${(detail.timeMs / 1000).toFixed(1)} s`;
  document.querySelector('#results').prepend(line);
});

arcade.addEventListener('pause', () => pause.replaceChildren('Resume'));
arcade.addEventListener('resume', () => pause.replaceChildren('Pause'));
// The game pauses when it loses the focus, so a press that took it would turn this button round before its click.
pause.addEventListener('mousedown', (event) => event.preventDefault());
pause.addEventListener('click', () => (arcade.paused ? arcade.resume() : arcade.pause()));

// A fixed seed gives every visitor the same ghosts.
document.querySelector('#challenge').addEventListener('click', () => {
  score.replaceChildren(0);
  arcade.start({ game: 'pacman', difficulty: 'hard', level: 2, seed: 7 });
});
