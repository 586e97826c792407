/** The HTML that puts a link's board on another page. */

const HEIGHT_PX = 620;

/** The link holds the language. The browser's own serializer quotes the attributes. */
export function embedCode(link: string, title: string): string {
  const frame = document.createElement("iframe");
  const attributes = { src: `${link}&embed=true`, title, width: "100%", height: HEIGHT_PX, allow: "fullscreen" };
  for (const [name, value] of Object.entries({ ...attributes, style: "border: 0" })) {
    frame.setAttribute(name, String(value));
  }
  return frame.outerHTML;
}
