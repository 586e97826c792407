"""The main job in Firefox and in WebKit."""

from scripts.driving import serving


def test_place_points_step_reload_close_open_a_file_and_add_it_to_a_lecture(person, tmp_path):
    browser, find, press, wait, click = person.browser, person.find, person.press, person.wait, person.click
    with serving() as server:
        browser.get(server.url)
        find(".stage .point")
        press("Clear")
        wait(points=0)
        press("View")
        find(".view .whole input").click()
        press("View")
        click(3, 3)
        click(4, 3)
        press("Green")
        click(1, 1)
        wait(points=3, steps=7, ending="converged")
        press("End")
        wait(step=7)
        assert "w = (1, 1), b = −3" in " ".join(find("[data-testid=verdict]").text.split())
        assert find(".stage .main-svg").value_of_css_property("background-color").count("255") == 3
        press("Start", "Step", "Step")
        wait(step=2)
        browser.refresh()
        wait(points=3, step=2)
        closing = browser.current_window_handle
        browser.switch_to.new_window("tab")
        new = browser.current_window_handle
        browser.switch_to.window(closing)
        press("Step")
        wait(step=3)
        browser.close()
        browser.switch_to.window(new)
        browser.set_window_size(1280, 900)
        browser.get(server.url)
        wait(points=3, step=3)
        press("Data", "Open file")
        (file := tmp_path / "two.csv").write_text("1,2,1\n3,4,-1\n")
        find("dialog input[type=file]").send_keys(str(file))
        find("dialog .primary:not([hidden], :disabled)").click()
        wait(points=2)
        press("Undo")
        wait(points=3)
        press("More actions", "Add to lecture", "Go to the lecture")
        find(".board.lecturing [data-card]")
        find(".stage .point")
        assert find("[data-testid=card]").get_attribute("data-cards") == "1"
