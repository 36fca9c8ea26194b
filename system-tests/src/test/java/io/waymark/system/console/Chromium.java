package io.waymark.system.console;

import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Browser;
import com.microsoft.playwright.BrowserContext;
import com.microsoft.playwright.BrowserType;
import com.microsoft.playwright.Playwright;
import io.waymark.stack.process.Programs;
import io.waymark.testkit.User;
import io.waymark.testkit.Waymark;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.extension.AfterAllCallback;
import org.junit.jupiter.api.extension.AfterEachCallback;
import org.junit.jupiter.api.extension.BeforeAllCallback;
import org.junit.jupiter.api.extension.ExtensionContext;

/** The Chromium on the PATH, able to reach loopback and nothing else. A script error or a breach of the content policy fails the test. */
public final class Chromium implements BeforeAllCallback, AfterEachCallback, AfterAllCallback {
    static final String ZONE = "Asia/Taipei";

    public static final List<String> OFFLINE = List.of(
            "--disable-gpu",
            "--disable-quic",
            "--no-first-run",
            "--disable-background-networking",
            "--disable-component-update",
            "--disable-sync",
            "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE localhost, EXCLUDE 127.0.0.1");

    private final List<Tab> tabs = new ArrayList<>();
    private Playwright playwright;
    private Browser browser;

    @Override
    public void beforeAll(ExtensionContext context) {
        playwright = Playwright.create(
                new Playwright.CreateOptions().setEnv(Map.of("PLAYWRIGHT_SKIP_BROWSER_DOWNLOAD", "1")));
        browser = playwright
                .chromium()
                .launch(new BrowserType.LaunchOptions()
                        .setExecutablePath(Path.of(Programs.require("chromium")))
                        .setArgs(OFFLINE));
    }

    /** A browser with no cookies. */
    Tab visit(Waymark waymark) {
        return visitAs(waymark, null);
    }

    Tab visitAs(Waymark waymark, String userAgent) {
        BrowserContext context = browser.newContext(new Browser.NewContextOptions()
                .setUserAgent(userAgent)
                .setBaseURL(waymark.apiUrl())
                .setLocale("en-US")
                .setTimezoneId(ZONE)
                .setPermissions(List.of("clipboard-read", "clipboard-write")));
        Tab tab = new Tab(context.newPage());
        tabs.add(tab);
        return tab;
    }

    /** Logs in on the identity provider's own form. */
    Tab signIn(Waymark waymark, User user) {
        Tab tab = visit(waymark);
        tab.page().navigate("/links");
        tab.type("username", user.name())
                .type("password", user.password())
                .page()
                .keyboard()
                .press("Enter");
        return tab.settle();
    }

    @Override
    public void afterEach(ExtensionContext context) {
        List<String> faults =
                tabs.stream().flatMap(tab -> tab.faults().stream()).toList();
        if (context.getExecutionException().isPresent()) {
            tabs.forEach(tab -> tab.keepPicture(context.getRequiredTestMethod().getName() + "-" + tabs.indexOf(tab)));
        }
        tabs.forEach(tab -> tab.page().context().close());
        tabs.clear();
        assertThat(faults).isEmpty();
    }

    @Override
    public void afterAll(ExtensionContext context) {
        playwright.close();
    }
}
