/** The bot does not hold what an action needs. That is no fault of the skill that called the action. */
class Lack extends Error {}

module.exports = { Lack };
