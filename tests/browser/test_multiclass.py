"""Brushes of more than two classes, by pointer and by keyboard."""

from playwright.sync_api import expect

DRAWN = """(canvas) => ["circle", "triangle-up", "square", "diamond", "star"].map((symbol) =>
  canvas.data.find(({ marker }) => marker?.symbol === symbol).x.filter((x) => x !== null).length)"""


def test_points_of_any_class_are_placed_dragged_and_undone_and_outlive_a_reload(open_lab):
    lab = open_lab("multiclass?card=99")

    def wait_for(counts):
        lab.wait(points=sum(counts))
        canvas = lab.board.locator(".stage .canvas").element_handle()
        lab.page.wait_for_function(f"(canvas) => String(({DRAWN})(canvas)) === String({counts})", arg=canvas)

    lab.press("Purple")
    lab.click(4, -4)
    lab.drag((4, -4), (4, -3))
    lab.press("Yellow")
    lab.board.locator(".grip").press("Enter")
    wait_for([5, 5, 5, 1, 1])
    lab.press("Erase")
    lab.click(4, -3)
    wait_for([5, 5, 5, 1, 0])
    lab.press("Undo")
    wait_for([5, 5, 5, 1, 1])
    lab.page.reload()
    lab.settle()
    wait_for([5, 5, 5, 1, 1])

    lab.open("pets.csv", b"a,b,label\n1,2,cat\n1,3,cat\n4,1,dog\n5,1,dog\n0,-2,ant\n1,-3,ant\n")
    lab.wait(points=6, ending="converged")
    expect(lab.board.locator(".brush")).to_have_text(["ant", "cat", "dog"])
    expect(lab.button("ant")).to_have_attribute("aria-pressed", "true")
