/** An SVG picture as pixels. */

type Pen = CanvasRenderingContext2D;

export const asText = (picture: Element) => new XMLSerializer().serializeToString(picture);

/** It paints one picture after another, each fitted into the same size. A crowd that stays the same is painted once. */
export class Painter {
  private pen: Pen;
  private crowds: { svg: string; pen: Pen }[] = [];

  constructor(private width: number, private height: number) {
    this.pen = this.newPen();
  }

  /** The picture is used up, and the next one takes its place on the canvas. */
  async paint(picture: Element): Promise<Pen> {
    const { pen, crowds: earlier } = this;
    pen.fillStyle = picture.firstElementChild?.getAttribute("fill") ?? "";
    pen.fillRect(0, 0, this.width, this.height);
    this.crowds = [];
    for (const { layer, isCrowd } of cutIntoLayers(picture)) {
      const svg = asText(layer);
      if (isCrowd) {
        const crowd = earlier.find((each) => each.svg === svg) ?? { svg, pen: await this.draw(svg, this.newPen()) };
        this.crowds.push(crowd);
        pen.drawImage(crowd.pen.canvas, 0, 0);
      } else await this.draw(svg, pen);
    }
    return pen;
  }

  private async draw(svg: string, pen: Pen): Promise<Pen> {
    const image = new Image();
    image.src = `data:image/svg+xml;charset=utf-8,${encodeURIComponent(svg)}`;
    await image.decode();
    const scale = Math.min(this.width / image.width, this.height / image.height);
    pen.drawImage(image, 0, 0, image.width * scale, image.height * scale);
    return pen;
  }

  private newPen(): Pen {
    const canvas = Object.assign(document.createElement("canvas"), { width: this.width, height: this.height });
    return canvas.getContext("2d", { willReadFrequently: true })!;
  }
}

/** Takes a picture apart into layers, from the bottom to the top. Each crowd of markers is one of them. */
function* cutIntoLayers(picture: Element): Generator<{ layer: Element; isCrowd: boolean }> {
  const [definitions, range] = [[...picture.querySelectorAll("defs")], document.createRange()];
  for (const each of definitions) each.remove();
  const cut = (isCrowd: boolean) => {
    const layer = picture.cloneNode() as Element;
    range.setStart(picture, 0);
    layer.append(...definitions.map((each) => each.cloneNode(true)), range.extractContents());
    return { layer, isCrowd };
  };
  for (const crowd of picture.querySelectorAll(".crowd")) {
    range.setEndBefore(crowd);
    yield cut(false);
    range.setEndAfter(crowd);
    yield cut(true);
  }
  range.selectNodeContents(picture);
  yield cut(false);
}
