export default {
  refused: 'This site keeps at most {megabytes} MB for you, so your latest changes are not saved.',
  local: 'Your save is over {megabytes} MB, so it stays in this browser and no longer reaches your other devices.',
  'largest mazes': 'Your mazes take the most room: delete some.',
  'largest rounds': 'Unfinished rounds take the most room: finish or restart them.',
  'largest records': 'Your records and programs take the most room.',
  saveFailed: 'This site could not save your progress. The game keeps trying.',
} as const;
