/** Lint rules that keep other projects' inner names in one place each, so that an upgrade has one place to check. */

/** Outside `home`, no string and no property's name may match `names`. Tests may use them. */
function confine(names: RegExp, home: string): Deno.lint.Rule {
  return {
    create(context) {
      const file = context.filename.replaceAll("\\", "/");
      if (file.includes(home) || /\.test\.tsx?$/.test(file)) return {};
      const check = (node: Deno.lint.Node, text: unknown) => {
        const name = typeof text === "string" && text.match(names)?.[0];
        if (name) context.report({ node, message: `Only ${home} may use ${name}.` });
      };
      const checkKey = (key: Deno.lint.Node) => check(key, key.type === "Identifier" && key.name);
      return {
        Literal: (node) => check(node, node.value),
        TemplateElement: (node) => check(node, node.cooked),
        MemberExpression: (node) => checkKey(node.property),
        Property: (node) => checkKey(node.key),
      };
    },
  };
}

export default {
  name: "boundaries",
  rules: {
    "streamlit-page": confine(/\bst[A-Z]\w+|\bst-key|\bdata-test-\w+-state/, "src/hosts/streamlit/"),
    // Our own private members have no underscore. `_blank` is a link's target.
    "plotly-internals": confine(/^_(?!blank$)[a-z]\w*$/, "src/plot/internals.ts"),
  },
} satisfies Deno.lint.Plugin;
