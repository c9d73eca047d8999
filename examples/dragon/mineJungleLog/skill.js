async function mineJungleLog({ count }) {
  return await mineOnTheSurface({ item: 'jungle_log', block: 'jungle_log', count });
}
