export default {
  myMazes: 'My mazes',
  myMazesShort: 'My mazes',
  editor: 'Editor',
} as const;
