// Works every control of the toolbar and beside the picture, and those that they reveal. It gives what was worked, and
// the faults. A control stores nothing, so one that shows its new value after the answer has changed the state.
async (board, known) => {
  const [worked, faults] = [[], []];
  const all = (selector, within = board) => [...within.querySelectorAll(selector)];
  const frame = () => new Promise((resolve) => setTimeout(() => requestAnimationFrame(resolve)));
  const settled = async () => {
    await frame();
    await frame();
    while (board.ariaBusy !== "false" || all(".jobs .waiting").length) await frame();
    await frame();
  };
  const drawn = () => JSON.stringify(all(".canvas").map(({ data, innerHTML }) => data ?? innerHTML));
  const said = () =>
    all(".readouts, .lines, .verdict, .grid, .prompt, .status, .title, .outline ol").map((part) => part.textContent);
  const picture = () => [drawn(), said(), board.dataset.steps, board.dataset.activity].join();
  const inReach = (button) => button.checkVisibility({ visibilityProperty: true }) || button.closest(".rare");
  const named = (name) => all(`button[aria-label="${name}"]`).find((each) => !each.disabled && inReach(each));

  const nameOf = (element) => element.ariaLabel || element.closest("label").textContent;
  const controls = () => {
    const found = all(
      ":is(.tools, .reading > .controls, .editor, .card-commands) :is(button, input, select, textarea)",
    );
    const usable = found.filter((each) => !each.matches(":disabled, .menu > button, .chip button, [type=file], .file button, .marked button"));
    const groupOf = (element) => element.closest("[role=group]:not(.popup)")?.ariaLabel ?? "";
    return new Map(usable.map((element) => [`${groupOf(element)}/${nameOf(element)}`, element]));
  };
  const shown = (element) =>
    element.ariaPressed ?? String(element.matches("[type=checkbox], [type=radio]") ? element.checked : element.value);

  /** Gives it another value, and returns that. A plain button has none. */
  function change(element, key) {
    if (element.matches("button, [type=checkbox], [type=radio]")) {
      const wanted = element.matches("input") ? String(!element.checked) : element.ariaPressed && "true";
      element.click();
      return wanted;
    }
    const typed = known.typed[nameOf(element)];
    if (element.matches("select")) element.selectedIndex = (element.selectedIndex + 1) % element.length;
    else if (element.type === "range") element.value = element.value === "0" ? 1 : 0;
    else if (typed) element.value = typed;
    else if (element.role === "spinbutton") element.value = +(+element.value + 1).toPrecision(12);
    else faults.push(`${key}: the test has nothing to type`);
    const wanted = element.value;
    for (const type of ["input", "change"]) element.dispatchEvent(new Event(type, { bubbles: true }));
    return wanted;
  }

  async function work(key) {
    const element = controls().get(key);
    worked.push(key);
    const isChosen = element.ariaPressed === "true" || element.matches("[type=radio]:checked");
    if (isChosen || known.skipped.includes(nameOf(element))) return;
    const mustShow = element.closest(".reading") || element.matches("button:not([aria-pressed])");
    const pictureAtEnd = async () => {
      if (mustShow && board.dataset.step !== board.dataset.steps) {
        named("End")?.click();
        await settled();
      }
      return picture();
    };
    const [before, values] = [await pictureAtEnd(), [...controls().values()].map(shown).join()];
    const wanted = change(element, key);
    await settled();
    const now = controls().get(key);
    if (wanted && now && shown(now) !== wanted) faults.push(`${key}: ${wanted} became ${shown(now)}`);
    if ((await pictureAtEnd()) === before && mustShow) faults.push(`${key}: nothing changed`);
    await workAll();
    (named("Undo") ?? named("Reset"))?.click();
    await settled();
    const restored = [...controls().values()].map(shown).join();
    if (restored !== values) faults.push(`${key}: undone, ${values} became ${restored}`);
  }

  /** A control that is there before anything is done is worked from there. */
  const claimed = new Set();
  async function workAll() {
    const fresh = [...controls().keys()].filter((key) => !claimed.has(key));
    for (const key of fresh) claimed.add(key);
    for (const key of fresh) if (controls().has(key)) await work(key);
  }

  await settled();
  await workAll();
  return { worked, faults };
};
