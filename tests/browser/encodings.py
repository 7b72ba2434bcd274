"""Opening a file whose encoding is guessed wrongly, on a server and in the app alike."""

from playwright.sync_api import expect

FILE = "game: cacao\nplayers: 2\nnames: Paweł, Ben\nseats: human, easy\n".encode("cp1250")


def pick_another_encoding(tab):
    file = {"name": "game.txt", "mimeType": "text/plain", "buffer": FILE}
    tab.go("learn", ".learn-page").page.set_input_files("#record-file", file)
    dialog, choice = tab.page.locator("dialog"), tab.page.get_by_label("Encoding")
    expect(dialog).to_contain_text("Windows-1252 was assumed")
    expect(dialog).to_contain_text("Pawe³")
    choice.select_option("UTF-8")
    expect(dialog).to_contain_text("not a text file in UTF-8")
    expect(tab.action("open")).to_be_disabled()
    choice.select_option("Windows-1250")
    expect(dialog).to_contain_text("Paweł")
    tab.press("open")
    tab.press("start")
    expect(tab.page.locator(".seat bdi").first).to_have_text("Paweł")
