const FULL = 20;

/** A player's hunger. rules/hunger.js digests it. */
class Stomach {
  food = FULL;
  saturation = 5;
  exhaustion = 0;
  /** Ticks towards the next point healed or starved. */
  timer = 0;

  get full() {
    return this.food >= FULL;
  }

  /** @param {number} food @param {number} saturation */
  fill(food, saturation) {
    this.food = Math.min(FULL, this.food + food);
    this.saturation = Math.min(this.food, this.saturation + saturation);
  }

  /** @param {number} amount */
  exhaust(amount) {
    this.exhaustion = Math.min(40, this.exhaustion + amount);
  }
}

exports.Stomach = Stomach;
