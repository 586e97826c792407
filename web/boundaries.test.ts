import { deepEqual } from "node:assert/strict";
import plugin from "./boundaries.ts";

const broken = (file: string, code: string) => Deno.lint.runPlugin(plugin, file, code).map(({ id }) => id);

Deno.test("only its host knows Streamlit's page", () => {
  for (const code of ['find("[data-testid=stMain]")', "find(`.st-key-${key}`)"]) {
    deepEqual(broken("src/cards/card.tsx", code), ["boundaries/streamlit-page"]);
    deepEqual(broken("src/hosts/streamlit/page.ts", code), []);
  }
  deepEqual(broken("src/cards/card.tsx", 'find(".stage", "first-key", lastStep)'), []);
});

Deno.test("only one file uses Plotly's inner names", () => {
  for (const code of ["chart._fullLayout", 'chart["_fullData"]', "const { _module: drawer } = trace"]) {
    deepEqual(broken("src/plot/chart.ts", code), ["boundaries/plotly-internals"]);
    deepEqual(broken("src/plot/internals.ts", code), []);
  }
  deepEqual(broken("src/plot/chart.ts", 'rows.map((_row, index) => open(index, "_blank"))'), []);
});
