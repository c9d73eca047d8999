async function mineGravel({ count }) {
  return await mineOnTheSurface({ item: 'gravel', block: 'gravel', count });
}
