/** What `choose` does in every position of Press, in a fixed order. */
export function everyChoice(choose) {
  const choices = [];
  for (let own = 1; own <= 10; own++)
    for (let other = 1; other <= 10; other++)
      for (let guard = 0; guard <= 8; guard++)
        for (let swords = 0; swords <= 8; swords++) choices.push(choose(own, other, guard, swords));
  return choices;
}
