import bar from 'plotly.js/lib/bar';
import box from 'plotly.js/lib/box';
import Plotly from 'plotly.js/lib/core';
import heatmap from 'plotly.js/lib/heatmap';
// The ordinary scattergl compiles code at run time, and under our content security policy silently draws nothing.
import scattergl from 'plotly.js/src/traces/scattergl/strict';

Plotly.register([bar, box, heatmap, scattergl]);

export { Plotly };
