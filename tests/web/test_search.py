"""The search, from the first key to the marked words."""
import re
from urllib.parse import unquote

from selenium.webdriver import Keys

from browser import BUILD, LAPTOP, PAGES, PHONE, BrowserTest, OverHttp, page_with

START = page_with("")


class Search(BrowserTest):
    def setUp(self):
        self.browser.visit(START)

    def search(self, words):
        self.browser.press("/", words)
        self.browser.until(lambda: "found" in self.browser.one("#search p").text)
        return int(self.browser.one("#search p").text.split()[0])

    def entries(self, kind):
        return self.browser.ask("""load("entries").then(entries =>
            entries.filter(entry => entry.kind === arguments[0]))""", kind)

    def test_every_chunk_is_found_by_its_name(self):
        chunks = self.browser.ask("""arguments[0].flatMap(html =>
            [...new DOMParser().parseFromString(html, "text/html").querySelectorAll(".chunk")]
                .map(chunk => [shown(chunk.querySelector(".chunk-name")), chunk.id]))""",
                                  list(PAGES.values()))
        names = {name for name, _ in chunks}
        written = set(re.findall(r"(?m)^<<(.*)>>=$", (BUILD / "paper.nw").read_text("utf-8")))
        self.assertEqual(len(names), len(written))
        self.search("a")
        queries = sorted(names)
        found = self.browser.ask("firstFound(arguments[0])", [name[1:-1] for name in queries])
        self.assertEqual([name for name, links in zip(queries, found) if not any(
            [name, unquote(link.partition("#")[2])] in chunks for link in links)], [])

    def test_the_words_are_in_view_and_marked(self):
        def longest(kind):
            return max(self.entries(kind), key=lambda entry: len(entry["text"]))["text"]

        last_claim = (BUILD / "claims.tsv").read_text().splitlines()[-1].split("\t")[0]
        phrases = [" ".join(longest("prose").split()[-6:]), longest("heading"), last_claim,
                   " ".join(longest("code").split()[-9:]), longest("chunk"), longest("name")]
        for width, phrase in zip([PHONE, LAPTOP] * 3, phrases):
            with self.subTest(phrase):
                self.browser.resize(width, 720)
                self.browser.visit(START)
                self.search("a")
                self.browser.ask("firstFound([arguments[0]])", phrase)
                self.browser.follow(self.browser.one("#search a"))
                marked = self.browser.ask("every(':target mark').map(shown).join('')")
                self.assertIn(phrase.replace(" ", ""), marked.replace(" ", ""))
                self.assertTrue(self.browser.ask("isInView(every(':target mark')[0])"))

    def test_a_function_is_found_with_its_brackets_and_by_the_keyboard(self):
        name = next(entry["text"] for entry in self.entries("name")
                    if "#name:fb_" in entry["address"])
        self.search(f"{name}()")
        self.browser.press(Keys.ARROW_DOWN, Keys.ENTER)
        self.browser.until(lambda: self.browser.all(".declared:target mark"))
        self.assertEqual(self.browser.one(":target mark").text, name)

    def test_quotation_marks_ask_for_the_phrase(self):
        with_both_words = self.search("of the")
        self.browser.press(Keys.ESCAPE)
        self.assertLess(self.search('"of the"'), with_both_words)
        self.assertEqual({mark.text.lower() for mark in self.browser.all("#search mark")},
                         {"of the"})

    def test_a_second_search_replaces_the_first(self):
        self.assertEqual(self.search("qqq ("), 0)
        self.browser.press(Keys.ESCAPE)
        self.search("<math.h>")
        self.assertEqual(self.browser.one("#search mark").text, "<math.h>")

    def test_every_result_can_be_seen(self):
        count = self.search("sphere")
        self.assertGreater(count, len(self.browser.all("#search li")))
        while self.browser.one("#search button").is_displayed():
            self.browser.one("#search button").click()
        self.assertEqual(len(self.browser.all("#search li")), count)

    def test_it_says_that_the_index_is_loading_or_has_failed_and_tries_again(self):
        command = self.browser.execute_cdp_cmd
        command("Network.enable", {})
        command("Network.setBlockedURLs", {"urls": ["*entries.js"]})
        self.browser.press("/")
        self.assertRegex(self.browser.execute_script("""
            document.querySelector("#search input").dispatchEvent(new Event("input"));
            return document.querySelector("#search p").textContent"""), "Loading")
        self.browser.until(lambda: "could not" in self.browser.one("#search p").text)
        command("Network.setBlockedURLs", {"urls": []})
        self.browser.complaints()
        self.browser.press("kernel")
        self.browser.until(lambda: self.browser.all("#search li"))


class SearchOverHttp(OverHttp, Search):
    pass
