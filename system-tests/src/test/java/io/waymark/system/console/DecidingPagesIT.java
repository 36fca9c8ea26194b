package io.waymark.system.console;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.awaitility.Awaitility.await;

import com.google.zxing.BinaryBitmap;
import com.google.zxing.DecodeHintType;
import com.google.zxing.RGBLuminanceSource;
import com.google.zxing.common.HybridBinarizer;
import com.google.zxing.qrcode.QRCodeReader;
import com.microsoft.playwright.Locator;
import com.sun.net.httpserver.HttpServer;
import io.waymark.stack.process.Secrets;
import io.waymark.testkit.User;
import io.waymark.testkit.Waymark;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.file.Files;
import java.util.Map;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

/** The everyday jobs, from the console's form to where a browser arrives. The destinations are a server on loopback. */
@Tag("tools")
@Tag("browser")
@Tag("long")
class DecidingPagesIT {
    @RegisterExtension
    static final Chromium CHROMIUM = new Chromium();

    private static HttpServer site;

    private final Waymark waymark = Waymark.shared();
    private final User user = User.fresh();
    private final String code = "job" + Secrets.randomHex(4) + "/a";

    @BeforeAll
    static void startTheDestination() throws IOException {
        site = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
        site.createContext("/", exchange -> {
            byte[] page = ("<h1>At " + exchange.getRequestURI() + "</h1>").getBytes(UTF_8);
            exchange.getResponseHeaders().add("Content-Type", "text/html");
            exchange.sendResponseHeaders(200, page.length);
            exchange.getResponseBody().write(page);
            exchange.close();
        });
        site.start();
    }

    @AfterAll
    static void stopTheDestination() {
        site.stop(0);
    }

    @Test
    void anAppStoreLinkAnOfferByCountryAndASplitWithAQrCode() throws Exception {
        Tab tab = newLink()
                .click("#routing summary")
                .press("Add a rule")
                .type("ruleText", "ios")
                .type("ruleUrl", at("/app"))
                .type("ruleName", Tab.MARKUP)
                .press("Add a rule");
        Locator offer = tab.page().locator(".rule").nth(1);
        offer.locator("select").selectOption("country");
        offer.locator("[name=ruleText]").first().fill("de, at");
        offer.getByText("Add a condition").click();
        offer.locator("select").nth(1).selectOption("language");
        offer.locator("[name=ruleText]").nth(1).fill("de");
        offer.locator("[name=ruleUrl]").fill(at("/offer"));
        tab.press("Add a side").press("Add a side");
        tab.page().locator("[name=sideUrl]").nth(0).fill(at("/side-a"));
        tab.page().locator("[name=sideUrl]").nth(1).fill(at("/side-b"));
        tab.inspect("new-link-with-rules")
                .press("Shorten")
                .sees("#made", "no GeoIP file")
                .click("text=Details")
                .sees("h1", code)
                .settle();

        tab.type("country", "AT")
                .type("language", "de-AT")
                .press("Try the saved link")
                .sees("#tried", "The reason: Device")
                .sees("#tried", "/offer")
                .inspect("link-with-rules");
        tab.page().locator(".rule").nth(1).getByText("Move up").click();
        tab.press("Save")
                .isTold("Saved")
                .expect("[name=ruleText]:visible >> nth=0")
                .hasValue("DE, AT");

        byte[] png = Files.readAllBytes(
                tab.page().waitForDownload(() -> tab.click("img.qr + a")).path());
        BufferedImage image = ImageIO.read(new ByteArrayInputStream(png));
        int[] pixels = image.getRGB(0, 0, image.getWidth(), image.getHeight(), null, 0, image.getWidth());
        String scanned = new QRCodeReader()
                .decode(
                        new BinaryBitmap(new HybridBinarizer(
                                new RGBLuminanceSource(image.getWidth(), image.getHeight(), pixels))),
                        Map.of(DecodeHintType.PURE_BARCODE, true))
                .getText();
        Tab phone = CHROMIUM.visitAs(
                waymark,
                "Mozilla/5.0 (iPhone; CPU iPhone OS 18_5 like Mac OS X) AppleWebKit/605.1.15 (KHTML, like Gecko) Version/18.5 Mobile/15E148 Safari/604.1");
        phone.page().navigate(scanned);
        phone.sees("h1", "At /app");
        visitor().sees("h1", "At /side-");
        await().until(() ->
                tab.open(tab.page().url()).page().locator("#by-referrer").count() == 1);
        tab.sees("#by-referrer", "QR code").sees("#by-route", Tab.MARKUP).inspect("link-by-route");
    }

    @Test
    void aTimedLaunchThatIsProtectedAndOpensOnce() throws IOException {
        Tab tab = newLink()
                .click("#access summary")
                .type("startsAt", "2130-01-01T09:00")
                .type("password", "open sesame")
                .type("maxClicks", "1")
                .press("Shorten")
                .click("text=Details")
                .sees("#clicks-left", "1 / 1")
                .settle();
        visitor().sees("h1", "not open yet");

        tab.type("startsAt", "").press("Save").isTold("Saved").sees(".facts", "Visitors must give it");
        await().until(() -> waymark.visitor().get("/" + code).statusCode() == 200);
        visitor()
                .inspect("visitor-password")
                .type("password", "wrong")
                .press("Continue")
                .sees("[role=alert]", "not the password")
                .type("password", "open sesame")
                .press("Continue")
                .sees("h1", "At /own");

        tab.open(tab.page().url())
                .sees("#clicks-left", "0 / 1")
                .click("[name=removePassword]")
                .type("maxClicks", "")
                .press("Save")
                .isTold("Saved");
        tab.click("#access summary")
                .type("maxClicks", "1")
                .type("fallbackUrl", at("/over"))
                .press("Save")
                .isTold("Saved");
        await().until(() -> waymark.visitor().head("/" + code + "+").statusCode() == 200
                && waymark.visitor().get("/" + code).asString().contains("Open this link?"));
        visitor().inspect("visitor-one-time").press("Continue").sees("h1", "At /own");
        await().until(() -> waymark.visitor().get("/" + code).statusCode() == 302);
        visitor().sees("h1", "At /over");
    }

    private Tab newLink() {
        return CHROMIUM.signIn(waymark, user)
                .type("url", at("/own"))
                .click("form details summary")
                .type("code", code);
    }

    private Tab visitor() {
        Tab tab = CHROMIUM.visit(waymark);
        tab.page().navigate(waymark.shortUrl() + "/" + code);
        return tab;
    }

    private static String at(String path) {
        return "http://127.0.0.1:" + site.getAddress().getPort() + path;
    }
}
