package io.waymark.system.create;

import static io.waymark.system.create.Account.LINKS;
import static io.waymark.system.create.Account.items;
import static io.waymark.system.create.Account.path;
import static io.waymark.system.create.Account.problem;
import static org.assertj.core.api.Assertions.assertThat;

import io.restassured.path.json.JsonPath;
import io.waymark.stack.installation.Database;
import io.waymark.testkit.User;
import io.waymark.testkit.Waymark;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class ListingIT {
    private static final Waymark WAYMARK = Waymark.shared();

    @Test
    void pagesHoldEachLinkOnceNewestFirstWhileMoreAreMade() {
        Account owner = Account.fresh(WAYMARK);
        List<String> made =
                owner.batch(Map.of("links", items(9, "https://example.com/"))).getList("results.link.code");

        List<String> seen = new ArrayList<>();
        String cursor = "";
        int pages = 0;
        while (cursor != null) {
            JsonPath page = owner.get(LINKS + "?limit=3&cursor=" + cursor);
            seen.addAll(0, page.<String>getList("links.code.reverse()"));
            cursor = page.getString("nextCursor");
            owner.shorten("https://example.com/later");
            pages++;
        }

        assertThat(seen).isEqualTo(made);
        assertThat(pages).isEqualTo(3);
    }

    @Test
    void filtersAndSearchFindOnlyWhatMatches() {
        Account owner = Account.fresh(WAYMARK);
        String sale = owner.create(
                        Map.of("url", "https://example.com/shoes", "title", "50% Off", "tags", List.of("ads", "春")))
                .getString("code");
        String mail = owner.create(Map.of("url", "https://example.org/500", "campaign", "c1", "externalId", "anna"))
                .getString("code");
        String off = owner.create(Map.of("url", "https://example.net/", "code", Account.unique("Größe")))
                .getString("code");
        String gone = owner.shorten("https://example.net/");
        String old = owner.shorten("https://example.net/");
        owner.call().post(path(off) + "/disable").then().statusCode(200);
        owner.call().delete(path(gone)).then().statusCode(204);
        WAYMARK.sql(Database.MAPPING).update("UPDATE link SET expires_at = now() WHERE code = ?", old);

        assertThat(owner.listed("tag", "春")).containsExactly(sale);
        assertThat(owner.listed("q", "50% off")).containsExactly(sale);
        assertThat(owner.listed("q", "%")).containsExactly(sale);
        assertThat(owner.listed("q", "EXAMPLE.ORG")).containsExactly(mail);
        assertThat(owner.listed("q", "GRÖSSE")).containsExactly(off);
        assertThat(owner.listed("campaign", "c1")).containsExactly(mail);
        assertThat(owner.listed("externalId", "anna")).containsExactly(mail);
        assertThat(owner.listed("status", "active")).containsExactly(mail, sale);
        assertThat(owner.listed("status", "disabled")).containsExactly(off);
        assertThat(owner.listed("status", "expired")).containsExactly(old);
        assertThat(owner.listed("status", "deleted")).containsExactly(gone);
        assertThat(owner.listed("domain", "LOCALHOST")).containsExactly(old, off, mail, sale);
        assertThat(owner.listed("domain", "other.example")).isEmpty();
    }

    @Test
    void searchIgnoresLetterCaseInAnyScript() {
        Account owner = Account.fresh(WAYMARK);
        String code = owner.create(
                        Map.of("url", "https://example.com/", "title", "Große Änderung", "tags", List.of("весна")))
                .getString("code");

        assertThat(owner.listed("q", "änderung")).containsExactly(code);
        assertThat(owner.listed("q", "ВЕСНА")).containsExactly(code);
        assertThat(owner.listed("q", "осень")).isEmpty();
    }

    @Test
    void anEmptyParameterIsOneLeftOut() {
        Account owner = Account.fresh(WAYMARK);
        String code = owner.shorten("https://example.com/");

        assertThat(owner.get(LINKS + "?limit=&cursor=&q=&tag=&status=&campaign=&externalId=")
                        .<String>getList("links.code"))
                .containsExactly(code);
    }

    @Test
    void aBadParameterIsNamed() {
        Map.of("limit", "0", "cursor", "nonsense", "status", "gone", "q", "a\0b", "domain", "a b")
                .forEach((name, value) -> assertThat(problem(
                                WAYMARK.as(User.USER1).queryParam(name, value).get(LINKS), 400))
                        .startsWith(name));
    }
}
