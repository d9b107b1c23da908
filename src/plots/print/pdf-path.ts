type Point = [x: number, y: number];

/** The SVG path data of a pattern tile as PDF operators. */
export function pdfPath(svgPath: string): string {
  const operators: string[] = [];
  let pen: Point = [0, 0];
  let control: Point = pen;
  const add = (operator: string, ...points: Point[]): void => {
    operators.push(
      `${points
        .flat()
        .map((value) => value.toFixed(2))
        .join(' ')} ${operator}`,
    );
    pen = points[points.length - 1];
  };
  const offset = (x: number, y: number): Point => [pen[0] + x, pen[1] + y];
  // PDF has only cubic curves; these handles make one equal the quadratic.
  const handle = ([x, y]: Point): Point => [(x + 2 * control[0]) / 3, (y + 2 * control[1]) / 3];
  const curve = (through: Point, end: Point): void => {
    control = through;
    add('c', handle(pen), handle(end), end);
  };

  for (const [, command, rest] of svgPath.matchAll(/([a-z])([^a-z]*)/gi)) {
    const [a, b, c, d] = Array.from(rest.matchAll(/-?\d*\.?\d+/g), Number);
    if (command === 'M') add('m', [a, b]);
    else if (command === 'L') add('l', [a, b]);
    else if (command === 'l') add('l', offset(a, b));
    else if (command === 'h') add('l', offset(a, 0));
    else if (command === 'v') add('l', offset(0, a));
    else if (command === 'q') curve(offset(a, b), offset(c, d));
    else if (command === 't') curve(offset(pen[0] - control[0], pen[1] - control[1]), offset(a, b));
    else throw new Error(`The path command ${command} has no PDF form here.`);
  }
  return operators.join(' ');
}
