package io.waymark.system.console;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.io.Resources;
import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.assertions.LocatorAssertions;
import com.microsoft.playwright.assertions.PlaywrightAssertions;
import com.microsoft.playwright.options.AriaRole;
import com.microsoft.playwright.options.ColorScheme;
import com.microsoft.playwright.options.FilePayload;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** One person at the console. With {@code -Dwaymark.screenshots=DIR}, each inspected page is also saved as four pictures. */
final class Tab {
    /** Makes an element, and runs a script, wherever it is taken for HTML. */
    static final String MARKUP = "\"><img id=injected src=x onerror=alert(1)>";

    private static final int PATIENCE = Integer.getInteger("waymark.browser.patience", 30_000);
    private static final String SCREENSHOTS = System.getProperty("waymark.screenshots", "");
    private static final String SERIOUS_VIOLATIONS = """
            options => axe.run({preload: false, resultTypes: ['violations'], ...options}).then(result => result.violations
                .filter(rule => ['serious', 'critical'].includes(rule.impact))
                .map(rule => rule.id + ': ' + rule.nodes[0].html + ' ' + rule.nodes[0].failureSummary))
            """;

    private final Page page;
    private final List<String> faults = new ArrayList<>();

    Tab(Page page) {
        this.page = page;
        PlaywrightAssertions.setDefaultAssertionTimeout(PATIENCE);
        page.setDefaultTimeout(PATIENCE);
        page.setDefaultNavigationTimeout(60_000);
        page.onPageError(faults::add);
        page.onConsoleMessage(message -> {
            if (message.text().contains("Content Security Policy")) {
                faults.add(message.text());
            }
        });
    }

    Page page() {
        return page;
    }

    List<String> faults() {
        return faults;
    }

    Tab open(String path) {
        page.navigate(path);
        return settle();
    }

    /** Waits until the page is in the browser's time zone, with its scripts running and nothing left loading. */
    Tab settle() {
        page.locator("html[data-zone='" + Chromium.ZONE + "']")
                .waitFor(new Locator.WaitForOptions().setTimeout(60_000));
        page.waitForLoadState();
        expect(".skeleton").hasCount(0);
        return this;
    }

    Tab type(String field, String text) {
        page.locator("input[name='" + field + "']:visible").first().fill(text);
        return this;
    }

    Tab upload(String name, String text) {
        page.locator("[name=file]").setInputFiles(new FilePayload(name, "text/csv", text.getBytes(UTF_8)));
        return this;
    }

    Tab press(String button) {
        page.getByRole(
                        AriaRole.BUTTON,
                        new Page.GetByRoleOptions().setName(button).setExact(true))
                .first()
                .click();
        return this;
    }

    Tab click(String selector) {
        page.locator(selector).first().click();
        return this;
    }

    LocatorAssertions expect(String selector) {
        return PlaywrightAssertions.assertThat(page.locator(selector));
    }

    Tab sees(String selector, String text) {
        expect(selector).containsText(text);
        return this;
    }

    /** The notice shows once the page has been drawn again. */
    Tab isTold(String notice) {
        sees("#toast", notice).page.evaluate("document.getElementById('toast').replaceChildren()");
        return settle();
    }

    String download(String selector) throws IOException {
        return new String(
                Files.readAllBytes(page.waitForDownload(() -> click(selector)).path()), UTF_8);
    }

    /** The page holds no injected element, fits a phone, and has no serious axe-core violation, light or dark. */
    Tab inspect(String name) throws IOException {
        expect("#injected").hasCount(0);
        page.evaluate(Resources.toString(Resources.getResource("axe.min.js"), UTF_8) + ";null");
        look(name + "-wide-light", 1280, ColorScheme.LIGHT);
        audit(name, Map.of());
        look(name + "-wide-dark", 1280, ColorScheme.DARK);
        audit(name + ", dark", Map.of("runOnly", List.of("color-contrast")));
        look(name + "-narrow-dark", 360, ColorScheme.DARK);
        look(name + "-narrow-light", 360, ColorScheme.LIGHT);
        if ((Boolean) page.evaluate("document.documentElement.scrollWidth > innerWidth")) {
            faults.add(name + " scrolls sideways on a phone");
        }
        page.setViewportSize(1280, 800);
        return this;
    }

    /** What a failed test was looking at. */
    void keepPicture(String name) {
        page.screenshot(new Page.ScreenshotOptions()
                .setFullPage(true)
                .setPath(Path.of("target", "browser-failures", name + ".png")));
    }

    private void audit(String name, Map<String, Object> options) {
        ((List<?>) page.evaluate(SERIOUS_VIOLATIONS, options))
                .forEach(violation -> faults.add(name + ": " + violation));
    }

    private void look(String name, int width, ColorScheme scheme) {
        page.setViewportSize(width, 800);
        page.emulateMedia(new Page.EmulateMediaOptions().setColorScheme(scheme));
        if (!SCREENSHOTS.isEmpty()) {
            page.screenshot(
                    new Page.ScreenshotOptions().setFullPage(true).setPath(Path.of(SCREENSHOTS, name + ".png")));
        }
    }
}
