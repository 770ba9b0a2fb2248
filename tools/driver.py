"""Works a lab as a user would, for the end-to-end tests and the benchmarks."""

import re
from pathlib import Path
from typing import Literal, Self

from playwright.sync_api import FrameLocator, Locator, Page

PUBLIC = "https://lab.example.org/wordglass/"

_PASTE = """(box, text) => {
  const clipboardData = new DataTransfer();
  clipboardData.setData("text/plain", text);
  const paste = new Event("paste", { bubbles: true, cancelable: true });
  box.dispatchEvent(Object.assign(paste, { clipboardData }));
}"""


class Lab:
    def __init__(self, within: Page | FrameLocator, number: int = 0) -> None:
        self.root = within.locator("wordglass-lab").nth(number)
        self.editor = self.root.get_by_role("textbox", name="Documents", exact=True)
        self.view = self.root.get_by_role("tabpanel")
        self.working = self.root.get_by_role("region", name=re.compile("^Working"))

    def live(self) -> Self:
        """Wait until Python answers."""
        self.root.evaluate("lab => lab.call('outline', {})")
        return self

    def paste(self, text: str) -> None:
        """Put this text in place of all that there is."""
        self.editor.press("ControlOrMeta+a")
        self.editor.evaluate(_PASTE, text)

    def load(self, paths: list[Path], documents: int) -> None:
        """Pick files, and wait until the TF-IDF matrix has their many documents."""
        self.root.get_by_label("Files", exact=True).set_input_files(paths)
        caption = re.compile(rf"Documents .* of {documents:,}(?![\d,])")
        self.view.get_by_text(caption).wait_for(timeout=300_000)

    def show(self, view: str, picture: str = "") -> None:
        self.root.get_by_role("tab", name=view).click()
        if picture:
            self.root.get_by_role("radio", name=picture, exact=True).click()

    def views(self) -> list[str]:
        return [name.strip() for name in self.root.get_by_role("tab").all_inner_texts()]

    def pictures(self) -> list[str]:
        """The pictures of the view that is shown. Not every view has a choice of them."""
        switch = self.view.get_by_role("radiogroup", name="Picture")
        return [name.strip() for name in switch.locator("label").all_inner_texts()]

    def choose(self, menu: str, label: str) -> None:
        self.root.get_by_role("combobox", name=menu, exact=True).first.select_option(label=label)

    def row(self, term: str, role: Literal["gridcell", "cell"] = "gridcell") -> Locator:
        """The cells of the rows that have this heading."""
        header = self.root.page.get_by_role("rowheader", name=term, exact=True)
        return self.view.get_by_role("row").filter(has=header).get_by_role(role)

    def press(self, button: str) -> None:
        self.root.get_by_role("button", name=button, exact=True).click()

    def dialog(self, button: str) -> Locator:
        self.press(button)
        return self.root.get_by_role("dialog")

    def download(self, button: Locator, folder: Path) -> Path:
        with self.root.page.expect_download() as event:
            button.click()
        event.value.save_as(path := folder / event.value.suggested_filename)
        return path

    def embed_code(self, kind: str, site: str) -> str:
        """Take the code from the open Embed dialog, for a lab that is served at `site`."""
        dialog = self.root.get_by_role("dialog")
        dialog.get_by_role("radio", name=kind).click()
        dialog.get_by_label("public address").fill(PUBLIC)
        # The code holds the preview's results once they are in.
        dialog.locator("wordglass-lab").evaluate("lab => lab.call('outline', {})")
        dialog.locator("wordglass-lab .picture:not([stale])").wait_for()
        return dialog.get_by_label("Embed code").input_value().replace(PUBLIC, site)
