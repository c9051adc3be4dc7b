// Where places go. These are pure functions: the same places give the same diagram. Old TVs run them too.

/** @typedef {[number, number]} Pair A point, a cell's column and row, or the two places of a link */
/** @typedef {{x: number, y: number, width: number, height: number}} Box */

const COSTS = { diagonal: 1, detour: 4, detourStep: 2, crossing: 4, spread: 0.12 };
const HEATS = [1, 3.5];
const TRIES_PER_PLACE = 600;
const MOST_COMPARISONS = 2e6;

/** @type {(a: Pair, b: Pair, c: Pair) => number} */
const side = (a, b, c) => (b[0] - a[0]) * (c[1] - a[1]) - (b[1] - a[1]) * (c[0] - a[0]);
/** @type {(a: Pair, b: Pair, c: Pair, d: Pair) => boolean} */
const cross = (a, b, c, d) => side(a, b, c) * side(a, b, d) < 0 && side(c, d, a) * side(c, d, b) < 0;

/** @type {(a: Pair, b: Pair) => number} */
function lengthCost(a, b) {
  const [across, down] = [Math.abs(a[0] - b[0]), Math.abs(a[1] - b[1])];
  if (across > 1 || down > 1) return COSTS.detour + COSTS.detourStep * (across + down - 2);
  return across && down ? COSTS.diagonal : 0;
}

/**
 * From an end, if there is one.
 * @type {(neighbours: number[][]) => number[]}
 */
function depthFirst(neighbours) {
  /** @type {Set<number>} */
  const order = new Set();
  const visit = (/** @type {number} */ place) => {
    if (order.has(place)) return;
    order.add(place);
    neighbours[place].forEach(visit);
  };
  for (const [place, others] of neighbours.entries()) if (others.length === 1) visit(place);
  for (const place of neighbours.keys()) visit(place);
  return [...order];
}

/**
 * The cell at this step of a line that winds down the grid.
 * @type {(step: number, columns: number) => Pair}
 */
function winding(step, columns) {
  const [row, along] = [Math.floor(step / columns), step % columns];
  return [row % 2 ? columns - 1 - along : along, row];
}

/**
 * Two layouts to start from. One winds down, which suits a chain; one also comes back up, which suits a ring.
 * @type {(neighbours: number[][], columns: number) => Pair[][]}
 */
function beginnings(neighbours, columns) {
  const order = depthFirst(neighbours);
  const steps = neighbours.map((_, place) => order.indexOf(place));
  const down = order.length - Math.floor(order.length / columns);
  /** @type {(step: number) => Pair} */
  const looped = (step) => {
    if (step >= down) return [0, order.length - 1 - step];
    const [column, row] = winding(step, columns - 1);
    return [column + 1, row];
  };
  return [steps.map((step) => winding(step, columns)), steps.map(looped)];
}

/** @type {(cells: Pair[]) => Pair[]} */
function withoutEmptyLines(cells) {
  const used = [0, 1].map((axis) => [...new Set(cells.map((cell) => cell[axis]))].sort((a, b) => a - b));
  return cells.map(([column, row]) => [used[0].indexOf(column), used[1].indexOf(row)]);
}

/**
 * Simulated annealing: places swap cells, at first even for the worse.
 * @type {(start: Pair[], links: Pair[], neighbours: number[][], columns: number, firstHeat: number) => Pair[]}
 */
function improved(start, links, neighbours, columns, firstHeat) {
  const [cells, count] = [start.slice(), start.length];
  const rows = Math.max(2, Math.ceil((count * 1.25) / columns));

  /** All that depends on where these places are. */
  const cost = (/** @type {number[]} */ moved) => {
    let sum = 0;
    for (const place of moved) {
      sum += COSTS.spread * cells[place][1];
      for (const other of neighbours[place]) {
        sum += lengthCost(cells[place], cells[other]);
        for (let at = 0; at < links.length; at++)
          if (cross(cells[place], cells[other], cells[links[at][0]], cells[links[at][1]])) sum += COSTS.crossing;
      }
    }
    return sum;
  };
  // Math.random would give each screen a diagram of its own.
  let seed = 1;
  const random = () => {
    seed = (seed * 48271) % 2147483647;
    return seed / 2147483647;
  };
  const below = (/** @type {number} */ limit) => Math.floor(random() * limit);

  const tries = Math.min(TRIES_PER_PLACE * count, (MOST_COMPARISONS * count) / (4 * links.length ** 2));
  let [best, gain, bestGain] = [cells.slice(), 0, 0];
  for (let done = 0; done < tries; done++) {
    const place = below(count);
    const from = cells[place];
    const near = cells[neighbours[place].length ? neighbours[place][below(neighbours[place].length)] : below(count)];
    const reach = random() < 0.8 ? 1 : 2;
    /** @type {Pair} */
    const to = [near[0] + below(2 * reach + 1) - reach, near[1] + below(2 * reach + 1) - reach];
    if (to[0] < 0 || to[0] >= columns || to[1] < 0 || to[1] >= rows) continue;
    const other = cells.findIndex((cell) => cell[0] === to[0] && cell[1] === to[1]);
    if (other === place) continue;
    const moved = other < 0 ? [place] : [place, other];
    const before = cost(moved);
    cells[place] = to;
    if (other >= 0) cells[other] = from;
    const better = before - cost(moved);
    const heat = 0.05 + firstHeat * (1 - done / tries) ** 2;
    if (better >= 0 || random() < Math.exp(better / heat)) {
      gain += better;
      if (gain > bestGain + 1e-6) [best, bestGain] = [cells.slice(), gain];
    } else {
      cells[place] = from;
      if (other >= 0) cells[other] = to;
    }
  }
  return withoutEmptyLines(best);
}

/**
 * With the links as they will be drawn.
 * @type {(cells: Pair[], links: Pair[]) => number}
 */
function untidiness(cells, links) {
  const boxes = cells.map(([column, row]) => ({ x: column * 6, y: row * 6, width: 5, height: 5 }));
  const pieces = routes(links, cells, boxes, 1).flatMap((line) => line.slice(1).map((end, at) => [line[at], end]));
  let sum = cells.reduce((total, cell) => total + COSTS.spread * cell[1], 0);
  for (const [a, b] of links) sum += lengthCost(cells[a], cells[b]);
  for (const [at, [a, b]] of pieces.entries())
    for (let other = 0; other < at; other++) if (cross(a, b, pieces[other][0], pieces[other][1])) sum += COSTS.crossing;
  return sum;
}

/**
 * A cell of its own for each place, with linked places side by side and few crossings.
 * @type {(count: number, links: Pair[], columns: number) => Pair[]}
 */
export function onGrid(count, links, columns) {
  const neighbours = Array.from({ length: count }, (_, place) =>
    links.filter((link) => link.includes(place)).map(([a, b]) => (a === place ? b : a)),
  );
  const starts = beginnings(neighbours, columns);
  const perfect = starts.find((cells) => links.every(([a, b]) => !lengthCost(cells[a], cells[b])));
  // No diagram with more links than this is without crossings.
  if (perfect || links.length > 3 * count) return withoutEmptyLines(perfect || starts[0]);
  const tried = starts.flatMap((start) => HEATS.map((heat) => improved(start, links, neighbours, columns, heat)));
  const scores = tried.map((cells) => untidiness(cells, links));
  return tried[scores.indexOf(Math.min(...scores))];
}

/**
 * Each link as a line of points, from edge to edge. One between distant cells follows the gutters, so that it
 * passes under no third place. Every box fills its cell.
 * @type {(links: Pair[], cells: Pair[], boxes: Box[], gap: number) => Pair[][]}
 */
export function routes(links, cells, boxes, gap) {
  /** @type {Map<string, number>} */
  const taken = new Map();
  const lane = (/** @type {string} */ gutter) => {
    const earlier = taken.get(gutter) || 0;
    taken.set(gutter, earlier + 1);
    return [0, 0.25, -0.25][earlier % 3] * gap;
  };
  /** @type {(box: Box, way: number) => number} */
  const x = (box, way) => box.x + (box.width * (1 + way)) / 2;
  /** @type {(box: Box, way: number) => number} */
  const y = (box, way) => box.y + (box.height * (1 + way)) / 2;
  return links.map(([from, to]) => {
    const [a, b] = [boxes[from], boxes[to]];
    const [across, down] = [cells[to][0] - cells[from][0], cells[to][1] - cells[from][1]];
    /** @type {(...values: number[]) => Pair[]} */
    const points = (...values) => values.flatMap((value, at) => (at % 2 ? [] : [[value, values[at + 1]]]));
    if (Math.abs(across) < 2 && Math.abs(down) < 2) return points(x(a, across), y(a, down), x(b, -across), y(b, -down));
    const [right, low] = [Math.sign(across) || (cells[from][0] ? -1 : 1), Math.sign(down)];
    const level = () => y(b, -low || 1) + ((-low || 1) * gap) / 2 + lane(`row ${cells[to][1] - (low > 0 ? 1 : 0)}`);
    if (!down) {
      const [start, end, street] = [x(a, right / 2), x(b, -right / 2), level()];
      return points(start, y(a, 1), start, street, end, street, end, y(b, 1));
    }
    const shift = lane(`column ${cells[from][0] - (right < 0 ? 1 : 0)}`);
    const [start, avenue] = [y(a, low / 2) + shift, x(a, right) + (right * gap) / 2 + shift];
    const out = [x(a, right), start, avenue, start];
    if (Math.abs(across) < 2)
      return points(...out, avenue, y(b, -low / 2), x(b, across ? -right : right), y(b, -low / 2));
    const [end, street] = [x(b, -right / 2), level()];
    return points(...out, avenue, street, end, street, end, y(b, -low));
  });
}

/**
 * Each box is centred on its pin, or else as near to it as the others and the edges allow. Null if one has no room.
 * @type {(wanted: Box[], width: number, height: number, gap: number) => Box[] | null}
 */
export function apart(wanted, width, height, gap) {
  /** @type {Box[]} */
  const placed = [];
  for (const box of wanted) {
    const [right, bottom] = [width - box.width, height - box.height];
    const xs = [box.x, 0, right, ...placed.flatMap((one) => [one.x - box.width - gap, one.x + one.width + gap])];
    const ys = [box.y, 0, bottom, ...placed.flatMap((one) => [one.y - box.height - gap, one.y + one.height + gap])];
    let [best, least] = [box, Number.POSITIVE_INFINITY];
    for (const x of xs.filter((x) => x >= 0 && x <= right)) {
      const inTheWay = placed.filter((one) => x < one.x + one.width && one.x < x + box.width);
      for (const y of ys) {
        const distance = Math.hypot(x - box.x, y - box.y);
        if (y < 0 || y > bottom || distance >= least) continue;
        if (inTheWay.some((one) => y < one.y + one.height && one.y < y + box.height)) continue;
        [best, least] = [{ ...box, x, y }, distance];
      }
    }
    if (least === Number.POSITIVE_INFINITY) return null;
    placed.push(best);
  }
  return placed;
}
