// Plotly's typings cover its whole bundle, and not the parts that a smaller one is made from.
declare module 'plotly.js/lib/core' {
  import * as Plotly from 'plotly.js';

  export default Plotly;
}

declare module 'plotly.js/src/traces/scattergl/strict' {
  import type { PlotlyModule } from 'plotly.js';

  const trace: PlotlyModule;
  export default trace;
}
