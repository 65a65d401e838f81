"""The installer's page in Chromium. The real ESP Web Tools writes to a model of the bootloader."""

import base64

import pytest
from playwright.sync_api import expect

from device.firmware.board.boards import BOARDS
from device.site import install
from device.tools.commands.flash import builds
from tests.site import chromium
from tests.site.host import Host
from tests.support.usb.board import PtyBoard
from tests.support.usb.bootloader import STOCK, Bootloader, installed
from tests.support.usb.downloads import stock_images

# Web Serial, with one port whose far end is `toBoard`.
SERIAL = """
let toPage;
const port = {
  getInfo: () => ({ usbVendorId: 0x10c4, usbProductId: 0xea60 }),
  setSignals: async () => {},
  addEventListener() {},
  removeEventListener() {},
  async open() {
    this.isOpen = true;
    this.writable = new WritableStream({
      async write(bytes) {
        const answer = atob(await toBoard(btoa(String.fromCharCode(...bytes))));
        if (answer) toPage?.enqueue(Uint8Array.from(answer, (letter) => letter.charCodeAt()));
      },
    });
  },
  get readable() {
    if (this.isOpen && !toPage) {
      this.stream = new ReadableStream({ start: (to) => (toPage = to), cancel: () => (toPage = null) });
    }
    return this.isOpen ? this.stream : null;
  },
  async close() {
    this.isOpen = this.writable = toPage = null;
  },
};
Object.defineProperty(navigator, "serial", { value: { requestPort: async () => port } });
"""


@pytest.fixture(scope="session")
def with_images():
    with pytest.MonkeyPatch.context() as monkeypatch, stock_images(monkeypatch):
        return install.files(images=True)


@pytest.fixture
def host(with_images, tmp_path):
    with Host(tmp_path, with_images) as host:
        yield host


def visit(phone, first=";"):
    page = phone.context.new_page()
    page.add_init_script(first)
    page.goto(phone.url)
    return page


def install_on(board, phone, *answers):
    bootloader = Bootloader(board)
    phone.context.expose_function(
        "toBoard", lambda sent: base64.b64encode(bootloader.receive(base64.b64decode(sent))).decode()
    )
    page = visit(phone, SERIAL)
    for answer in answers:
        page.get_by_role("radio", name=answer).tap()
    page.get_by_role("button", name="Install").tap()
    dialog = page.locator("ewt-install-dialog")
    dialog.get_by_text("Install Bluffbox").tap()
    expect(dialog.get_by_text("All data on the device will be erased")).to_be_visible()
    dialog.get_by_role("button", name="Install").tap()
    return dialog.locator("ewt-page-message").evaluate("message => message.label", timeout=120_000)


@pytest.mark.parametrize(
    ("name", "psram", "flash_mb", "marking"),
    [("devkit-s3", "octal", 16, "N16R8"), ("devkit", "quad", 8, "N8")],
)
def test_it_erases_the_board_and_installs_what_was_chosen(with_images, phone, name, psram, flash_mb, marking):
    kind = BOARDS[name]
    board = PtyBoard().become(kind.chip.name, psram, flash_mb)
    board.flash.write("data/games/1", b"an old game")
    outcome = install_on(board, phone, kind.title, marking, "1.3 inch")
    assert outcome == "Installation complete!"
    assert installed(board)["machine"] == STOCK[kind.images[psram]]
    assert board.files() == builds.files(kind, "sh1106") and b"an old game" not in board.read()


def test_a_board_with_the_other_chip_is_left_alone(with_images, phone):
    board = PtyBoard()
    board.put(b"someone's sketch")
    before = board.read()
    outcome = install_on(board, phone, BOARDS["feather-s3"].title, "0.96 inch")
    assert outcome == "Your ESP32 board is not supported."
    assert board.read() == before


def test_every_board_can_be_installed_once_its_own_questions_are_answered(with_images, phone):
    page = visit(phone, SERIAL)
    button = page.get_by_role("button", name="Install")
    expect(button).to_be_disabled()
    for board in BOARDS.values():
        page.get_by_role("radio", name=board.title).tap()
        for question in page.locator("[data-board]:enabled fieldset").all():
            expect(button).to_be_disabled()
            question.get_by_role("radio").last.tap()
        expect(button).to_be_enabled()
        manifest = page.locator("esp-web-install-button").evaluate("button => button.manifest")
        assert manifest in with_images and manifest.startswith(f"images/{board.name}-")


def test_the_warnings_come_before_the_button_and_fit_a_small_phone(with_images, phone):
    page = visit(phone, SERIAL)
    button = page.get_by_role("button", name="Install").bounding_box()
    for warning in ("erases everything", "To update a box", "never been tried"):
        assert page.get_by_text(warning).bounding_box()["y"] < button["y"]
    assert page.evaluate("document.documentElement.scrollWidth") == chromium.SMALL_PHONE["viewport"]["width"]
    expect(page.locator("#no-images, #no-serial").filter(visible=True)).to_have_count(0)


def test_a_browser_with_no_usb_is_told_so(with_images, phone):
    page = visit(phone, "delete Navigator.prototype.serial")
    expect(page.get_by_text("This browser can't reach USB")).to_be_visible()
    expect(page.get_by_role("button", name="Install")).to_have_count(0)


def test_built_again_with_no_images_it_says_so_and_keeps_none(with_images, phone, tmp_path):
    [index] = tmp_path.rglob("index.html")
    install.build(index.parent, images=False)
    page = visit(phone, SERIAL)
    page.get_by_role("radio", name=BOARDS["feather-s3"].title).tap()
    page.get_by_role("radio", name="0.96 inch").tap()
    expect(page.get_by_text("built without the boards' images")).to_be_visible()
    expect(page.get_by_role("button", name="Install")).to_be_disabled()
    assert not list(tmp_path.rglob("*.bin"))
