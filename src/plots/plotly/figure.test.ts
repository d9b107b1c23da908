import { expect, test } from 'vitest';
import { resolveFigure } from './figure.ts';

const readToken = (token) => `colour of ${token}`;

test('names, categories and titles are shown as written, while templates stay markup', () => {
  const name = '<a href="x">Sand & shale</a>';
  const escaped = '&lt;a href="x"&gt;Sand &amp; shale&lt;/a&gt;';
  const figure = (text) => ({
    data: [{ name: text, x: [text], customdata: [[text]], hovertemplate: '%{x}<extra></extra>' }],
    layout: { xaxis: { title: { text } } },
  });
  expect(resolveFigure(figure(name), readToken)).toEqual(figure(escaped));
});

test('tokens are resolved in colours only, and long arrays are passed on without a copy', () => {
  const x = new Float32Array(3);
  const resolved = resolveFigure({ x, name: 'var(--text)', colorscale: [[0, 'var(--text)']] }, readToken);
  expect(resolved).toEqual({ x, name: 'var(--text)', colorscale: [[0, 'colour of --text']] });
  expect(resolved.x).toBe(x);
});
