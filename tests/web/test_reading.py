"""What a reader does: follow a link, unfold a chunk, and come back."""
import html
import re

from selenium.webdriver import ActionChains, Keys

from browser import LAPTOP, PAGES, PHONE, BrowserTest, OverHttp, page_with

TARGETS = {"section": "sec:", "equation": "eq:", "figure": "fig:", "citation": "bib:",
           "file": "root:", "chunk": "chunk:", "declaration": "name:",
           "definition": "body:fb_", "static function": r"body:\w+/", "claim": "claim:",
           "rows": "matching"}


def addresses(target):
    """Of all the links to targets whose identifier begins so."""
    link = f'href="([^"#?]*)([^"#]*#{target}[^"]*)"'
    return sorted({html.unescape((page or name) + rest) for name, text in PAGES.items()
                   for page, rest in re.findall(link, text)})


class Reading(BrowserTest):
    def centre(self, element):
        self.browser.ask("arguments[0].scrollIntoView({block: 'center'})", element)
        self.browser.settle()
        return element

    def hover(self, link):
        ActionChains(self.browser, duration=0).move_to_element(self.centre(link)).perform()
        return self.browser.until(lambda: self.browser.one("#preview").text)

    def back(self):
        self.browser.back()
        self.browser.settle()

    def assert_arrived(self):
        self.assertTrue(self.browser.ask("isInView(every(':target')[0])"), "not in view")
        self.assertTrue(self.browser.ask("isMarked(every(':target')[0])"), "not marked")

    def test_the_target_of_each_kind_of_link_is_in_view_and_marked(self):
        for kind, target in TARGETS.items():
            found = addresses(target)
            for width, address in (PHONE, found[0]), (LAPTOP, found[-1]):
                with self.subTest(kind, address=address):
                    self.browser.resize(width, 720)
                    self.browser.visit(address)
                    self.assert_arrived()

    def test_a_link_to_the_first_figure_passes_the_live_one(self):
        first = re.search('id="(fig:.*?)"', PAGES["index.html"])[1]
        self.browser.visit(f"index.html#{first}")
        self.browser.until(lambda: self.browser.one("#progress").text)
        self.assert_arrived()

    def test_a_name_shows_its_declaration_and_leads_on_to_its_body(self):
        name = addresses("body:fb_")[0].partition("body:")[2]
        self.browser.visit(page_with(f'class="name" href="[^"]*#name:{name}"'))
        link = next(link for link in self.browser.all(f"main [href$='#name:{name}']")
                    if link.is_displayed())
        self.assertIn(name, self.hover(link))
        self.browser.follow(link)
        self.assert_arrived()
        self.browser.follow(self.browser.one(f":target [href$='#body:{name}']"))
        self.assert_arrived()
        self.assertIn(name, self.browser.one(":target").text)

    def test_a_reference_shows_its_equation(self):
        self.browser.visit(page_with(r'href="[^"]*#eq:'))
        link = self.browser.one("main a[href*='#eq:']")
        self.assertIn(f"({link.text})", self.hover(link))
        self.assertTrue(self.browser.all("#preview .katex"))

    def test_a_number_shows_its_row(self):
        self.browser.visit(page_with(r'class="result" href="claims.html#'))
        link = self.browser.one(".result[href^='claims.html#']")
        name = link.get_dom_attribute("href").partition("#claim:")[2]
        self.assertRegex(self.hover(link), f"(?s)measured.*{re.escape(name)}")

    def test_back_restores_the_folds_and_the_place(self):
        for link_to in "[href^='#']", ":not([href^='#'])":  # this page, and another
            with self.subTest(link_to):
                inside = f".listing > .use > a.name{link_to}"
                for name in sorted(PAGES, key=lambda name: -PAGES[name].count('class="use"')):
                    self.browser.visit(name + "#text")
                    if self.browser.all(inside):
                        break
                fold = self.browser.ask("every(arguments[0]).pop().parentNode", inside)
                fold.find_element("tag name", "summary").send_keys(Keys.ENTER)
                link = self.centre(self.browser.all(inside)[-1])
                where = "every(arguments[0]).pop().getBoundingClientRect().top"
                before = self.browser.ask(where, inside)
                self.browser.follow(link)
                self.back()
                self.assertEqual(len(self.browser.all("details[open]")), 1)
                self.assertTrue(
                    self.browser.ask("isInView(every(arguments[0]).pop())", inside))
                self.assertAlmostEqual(self.browser.ask(where, inside), before, delta=2)

    def test_back_restores_the_controls_and_their_run(self):
        def outcome():
            self.browser.until(lambda: self.browser.one("#play").text == "Again")
            return [self.browser.one(part).text for part in ("#progress", "#lesson")]

        self.browser.visit("index.html#live")
        self.browser.one(".presets [value*=weighted]").click()
        before = outcome()
        self.browser.follow(self.browser.one("#lesson > :not([hidden]) a"))
        self.back()
        self.assertFalse(self.browser.one("[name=weighted]").is_selected())
        self.assertEqual(self.browser.one("[aria-pressed=true]").text, "Drop the weights")
        self.assertEqual(outcome(), before)

    def test_the_prose_stands_beside_its_code_or_on_a_phone_above_it(self):
        self.browser.visit(page_with('class="chunk"'))
        prose, code = self.browser.all(".row:has(.chunk) > div")[:2]
        self.assertLess(prose.rect["x"] + prose.rect["width"], code.rect["x"])
        self.browser.resize(PHONE)
        self.assertLess(prose.rect["y"] + prose.rect["height"], code.rect["y"] + 1)

    def test_the_contents_open_from_the_keyboard_on_a_phone(self):
        self.browser.resize(PHONE)
        self.browser.visit(page_with('class="chunk"'))
        self.assertFalse(self.browser.one("#contents").is_displayed())
        first = self.browser.one("#contents a").get_attribute("href")
        self.browser.press(Keys.TAB, Keys.TAB, Keys.ENTER, Keys.TAB, Keys.ENTER)
        self.browser.until(lambda: self.browser.current_url == first)


class ReadingOverHttp(OverHttp, Reading):
    pass
