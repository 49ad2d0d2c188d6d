/** Where things lie on the map. The hexes are wider than they are tall, like a table seen from a chair. */

export interface Point {
  x: number;
  y: number;
}
export interface Box extends Point {
  width: number;
  height: number;
}

export const HEX_WIDTH = 142;
export const HEX_HEIGHT = 120;
const ROW_PITCH = HEX_HEIGHT * 0.75;

export const MAP: Box = { x: -580, y: -420, width: 1160, height: 848 };

export const viewBoxOf = ({ x, y, width, height }: Box) => `${x} ${y} ${width} ${height}`;

/** The centre of a hex such as "E4", which is the origin. Every second row sits half a hex west. */
export function centreOf(hex: string): Point {
  const row = hex.charCodeAt(0) - 'E'.charCodeAt(0);
  const column = Number(hex.slice(1)) - 4 - Math.abs(row % 2) / 2;
  return { x: column * HEX_WIDTH, y: row * ROW_PITCH };
}

export const translate = ({ x, y }: Point) => `translate(${x} ${y})`;

const CORNERS: Point[] = [
  { x: 0, y: -HEX_HEIGHT / 2 },
  { x: HEX_WIDTH / 2, y: -HEX_HEIGHT / 4 },
  { x: HEX_WIDTH / 2, y: HEX_HEIGHT / 4 },
  { x: 0, y: HEX_HEIGHT / 2 },
  { x: -HEX_WIDTH / 2, y: HEX_HEIGHT / 4 },
  { x: -HEX_WIDTH / 2, y: -HEX_HEIGHT / 4 },
];

/** The outline of a hex about its own centre. */
export function outline(scale = 1): string {
  return `M${CORNERS.map(({ x, y }) => `${x * scale} ${y * scale}`).join('L')}z`;
}

export const distance = (a: Point, b: Point) => Math.hypot(a.x - b.x, a.y - b.y);

/** A winding line along the edge that two hexes share. */
export function riverBetween(first: string, second: string): string {
  const [here, there] = [centreOf(first), centreOf(second)];
  const [from, to] = CORNERS.map(({ x, y }) => ({ x: x + here.x, y: y + here.y }))
    .sort((a, b) => distance(a, there) - distance(b, there))
    .slice(0, 2);
  const [dx, dy] = [to.x - from.x, to.y - from.y];
  const bend = { x: from.x + dx / 4 - dy * 0.09, y: from.y + dy / 4 + dx * 0.09 };
  return `M${from.x} ${from.y}Q${bend.x} ${bend.y} ${from.x + dx / 2} ${from.y + dy / 2}T${to.x} ${to.y}`;
}

/** A bowed line from one hex to another that stops short of both centres. */
export function arcBetween(first: string, second: string, bowing = 0.12): string {
  const [from, to] = [centreOf(first), centreOf(second)];
  const length = distance(from, to);
  const [dx, dy] = [(to.x - from.x) / length, (to.y - from.y) / length];
  const bow = length * bowing;
  const middle = `${(from.x + to.x) / 2 + dy * bow} ${(from.y + to.y) / 2 - dx * bow}`;
  return `M${from.x + dx * 16} ${from.y + dy * 16}Q${middle} ${to.x - dx * 34} ${to.y - dy * 34}`;
}

/** The smallest box that holds these hexes whole. */
export function boxAround(hexes: string[], margin = 8): Box {
  const centres = hexes.map(centreOf);
  const [xs, ys] = [centres.map(({ x }) => x), centres.map(({ y }) => y)];
  const x = Math.min(...xs) - HEX_WIDTH / 2 - margin;
  const y = Math.min(...ys) - HEX_HEIGHT / 2 - margin;
  return {
    x,
    y,
    width: Math.max(...xs) + HEX_WIDTH / 2 + margin - x,
    height: Math.max(...ys) + HEX_HEIGHT / 2 + margin - y,
  };
}

export const ARROWS: Record<string, Point> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};

/** The hex that an arrow key leads to: the nearest in that direction, if there is one. */
export function hexToward(from: string, direction: Point, hexes: string[]): string | undefined {
  const here = centreOf(from);
  const offset = (hex: string) => {
    const { x, y } = centreOf(hex);
    const [dx, dy] = [x - here.x, y - here.y];
    return {
      ahead: dx * direction.x + dy * direction.y,
      aside: Math.abs(dx * direction.y + dy * direction.x),
    };
  };
  const cost = (hex: string) => offset(hex).ahead + 2 * offset(hex).aside;
  return hexes.filter((hex) => offset(hex).ahead > 0).sort((a, b) => cost(a) - cost(b))[0];
}
