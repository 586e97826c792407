/** An SVG picture as pixels. */

/** A group with more marks than this is slow to paint, and seldom changes from step to step. */
const CROWD = 200;

export const asText = (picture: Element) => new XMLSerializer().serializeToString(picture);

/** It paints one picture after another, each fitted into the same size, and only those layers that have changed. */
export class Painter {
  private painted = new Map<string, HTMLCanvasElement>();

  constructor(private width: number, private height: number) {}

  /** The picture is used up. */
  async paint(picture: Element): Promise<CanvasRenderingContext2D> {
    const [pen, before] = [this.newPen(), this.painted];
    pen.fillStyle = picture.firstElementChild?.getAttribute("fill") ?? "";
    pen.fillRect(0, 0, this.width, this.height);
    this.painted = new Map();
    for (const layer of cutIntoLayers(picture).map(asText)) {
      const canvas = before.get(layer) ?? await this.paintLayer(layer);
      this.painted.set(layer, canvas);
      pen.drawImage(canvas, 0, 0);
    }
    return pen;
  }

  private async paintLayer(svg: string): Promise<HTMLCanvasElement> {
    const [image, pen] = [new Image(), this.newPen()];
    image.src = `data:image/svg+xml;charset=utf-8,${encodeURIComponent(svg)}`;
    await image.decode();
    const scale = Math.min(this.width / image.width, this.height / image.height);
    pen.drawImage(image, 0, 0, image.width * scale, image.height * scale);
    return pen.canvas;
  }

  private newPen(): CanvasRenderingContext2D {
    const canvas = Object.assign(document.createElement("canvas"), { width: this.width, height: this.height });
    return canvas.getContext("2d", { willReadFrequently: true })!;
  }
}

/** Pictures that make up this one, from the bottom to the top. Each crowd of marks is one of them. */
function cutIntoLayers(picture: Element): Element[] {
  const crowds = [...picture.querySelectorAll(".points")].filter((group) => group.childElementCount > CROWD);
  const definitions = [...picture.querySelectorAll("defs")];
  for (const each of definitions) each.remove();
  const range = document.createRange();
  const cut = (setEnd: () => void) => {
    range.setStart(picture, 0);
    setEnd();
    const layer = picture.cloneNode() as Element;
    layer.append(...definitions.map((each) => each.cloneNode(true)), range.extractContents());
    return layer;
  };
  const lower = crowds.flatMap((crowd) => [cut(() => range.setEndBefore(crowd)), cut(() => range.setEndAfter(crowd))]);
  return [...lower, cut(() => range.selectNodeContents(picture))];
}
