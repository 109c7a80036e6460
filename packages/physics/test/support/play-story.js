/**
 * Plays a story, and gives all that a game could see of it. It uses nothing outside itself, because
 * its source is also sent to other JavaScript engines.
 *
 * @param rate frames a second; by default time stops only for the story's edits
 * @param between is given the world after each frame, and returns the one to go on with
 */
export function playStory(createWorld, story, rate = 0, between = (world) => world) {
  const { options, bodies, seconds, edits = [] } = story;
  let world = createWorld(options);
  const add = (body) =>
    world['radius' in body ? 'add' : 'x1' in body ? 'addSegment' : 'addBox'](body);
  const log = [];

  function make([name, subject, ...details]) {
    if (name === 'add') return add(subject);
    if (typeof subject === 'string') return world[name](subject);
    const ids = name === 'remove' || name === 'set' ? world.bodies() : world.ids();
    const method = name === 'setDisc' ? 'set' : name;
    if (ids.length > 0) world[method](ids[subject % ids.length], ...details);
  }

  function attempt({ call }) {
    try {
      make(call);
    } catch (error) {
      // Such as a push to a fixed disc, or a change to one that has left by a wall since closed.
      if (error.code !== 'invalid-argument') throw error;
      log.push('refused');
    }
  }

  function listener(collision) {
    log.push(collision);
    edits.filter((edit) => edit.collision === world.collisions).forEach(attempt);
  }

  bodies.forEach(add);
  const stops = new Set([seconds, ...edits.flatMap(({ time }) => time ?? [])]);
  for (let frame = 1; frame < seconds * rate; frame++) stops.add(frame / rate);
  for (const time of [...stops].sort((a, b) => a - b)) {
    world.advanceTo(time, listener);
    edits.filter((edit) => edit.time === time).forEach(attempt);
    world = between(world);
  }
  return { world, log };
}

/** A played story as text, in which every bit shows. */
export function tell({ world, log }) {
  const bodies = world
    .bodies()
    .map((id) => [world.body(id), world.resting(id), world.contacts(id)]);
  return JSON.stringify({ log, bodies, snapshot: world.snapshot() }, null, 1);
}
