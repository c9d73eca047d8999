// A skeleton closes to bowshot, then circles its target and shoots.

const { oneIn } = require('../../chance');
const { Arrow } = require('./arrow');
const { spread } = require('./luck');
const { Monster } = require('./monster');

/** @import { Living } from '../living' */

const BOWSHOT = 15;
const DRAW_TICKS = 20;
const ARROW_SPEED = 1.6;
const SKILL = { peaceful: 0, easy: 1, normal: 2, hard: 3 };
const BOW = { name: 'bow', count: 1 };

class Skeleton extends Monster {
  undead = true;
  floats = false;
  #shotIn = DRAW_TICKS;
  #watchedFor = 0;
  #clockwise = true;

  get held() {
    return BOW;
  }

  /** @param {Living} target @param {number} distance */
  fight(target, distance) {
    this.#watchedFor = this.seesTarget ? this.#watchedFor + 1 : 0;
    if (distance > BOWSHOT || this.#watchedFor < 20) this.chase(target, distance);
    else if (this.#watchedFor % 20 === 0) this.#circle(target, distance);
    if (--this.#shotIn > 0 || !this.seesTarget) return;
    this.#shotIn = DRAW_TICKS + (this.world.difficulty === 'hard' ? 20 : 40);
    this.#shoot(target);
  }

  /** @param {Living} target @param {number} distance */
  #circle(target, distance) {
    if (oneIn(3)) this.#clockwise = !this.#clockwise;
    const { x, z } = target.position.minus(this.position).scaled(2 / (distance || 1));
    const [ahead, aside] = [distance < BOWSHOT / 2 ? -1 : 1, this.#clockwise ? 1 : -1];
    this.walkTo(this.position.offset(x * ahead - z * aside, 0, z * ahead + x * aside), 0.7, 8);
  }

  /** @param {Living} target */
  #shoot(target) {
    const skill = SKILL[this.world.difficulty];
    const arrow = new Arrow(this.world, this.position.offset(0, 1.64, 0), this);
    const aim = target.position.offset(0, target.height / 3, 0).minus(arrow.position);
    aim.y += 0.2 * Math.hypot(aim.x, aim.z);
    const error = 0.0172275 * (14 - 4 * skill);
    arrow.velocity = aim.normalize().offset(spread(error), spread(error), spread(error)).scaled(ARROW_SPEED);
    arrow.damage = this.habits.damage + 0.11 * skill + spread(0.57425);
    this.face(target.position);
    this.world.entities.add(arrow);
  }
}

exports.Skeleton = Skeleton;
