/** Plain text as a chat component. @param {string} value */
const text = (value) => ({ type: 'compound', value: { text: { type: 'string', value } } });

/** One of the game's own messages, which the client puts into words. @param {string} key @param {string[]} names */
function translated(key, ...names) {
  const filling = names.length > 0 && { with: { type: 'list', value: { type: 'string', value: names } } };
  return { type: 'compound', value: { translate: { type: 'string', value: key }, ...filling } };
}

module.exports = { text, translated };
