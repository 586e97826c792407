/** Thousands of markers are slow to copy and to paint, and seldom change from step to step. */

const CROWD = 200;

function crowdsIn(drawing: Element): SVGElement[] {
  return [...drawing.querySelectorAll<SVGElement>(".points")].filter((group) => group.childElementCount > CROWD);
}

/** Markers that look alike inherit one style from their group. Opacity alone would then look different. */
export function shareStyles(drawing: Element) {
  for (const crowd of crowdsIn(drawing)) {
    const markers = [...crowd.children] as SVGElement[];
    const [style, { opacity }] = [markers[0].getAttribute("style"), markers[0].style];
    if (!style || markers.some((marker) => marker.getAttribute("style") !== style)) continue;
    crowd.setAttribute("style", style);
    crowd.style.opacity = "";
    for (const marker of markers) {
      marker.removeAttribute("style");
      if (opacity && opacity !== "1") marker.setAttribute("opacity", opacity);
    }
  }
}

/** Takes a picture apart into layers, from the bottom to the top. Each crowd is one of them. */
export function* cutIntoLayers(picture: Element): Generator<{ layer: Element; isCrowd: boolean }> {
  const [definitions, range] = [[...picture.querySelectorAll("defs")], document.createRange()];
  for (const each of definitions) each.remove();
  const cut = (isCrowd: boolean) => {
    const layer = picture.cloneNode() as Element;
    range.setStart(picture, 0);
    layer.append(...definitions.map((each) => each.cloneNode(true)), range.extractContents());
    return { layer, isCrowd };
  };
  for (const crowd of crowdsIn(picture)) {
    range.setEndBefore(crowd);
    yield cut(false);
    range.setEndAfter(crowd);
    yield cut(true);
  }
  range.selectNodeContents(picture);
  yield cut(false);
}
