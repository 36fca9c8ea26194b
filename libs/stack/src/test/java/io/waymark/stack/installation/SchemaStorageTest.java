package io.waymark.stack.installation;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.net.URLEncoder;
import java.nio.charset.StandardCharsets;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SchemaStorageTest {
    private static Databases at(String url) {
        return SchemaStorage.of(Map.of(SchemaStorage.URL, url)).orElseThrow();
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = ' ',
            value = {
                "postgres://app:a+b@db.example/links a+b postgres://db.example/links?currentSchema=waymark_abuse",
                "postgresql://app:a@b@one:1,two:2/links?sslmode=require a@b postgresql://one:1,two:2/links?sslmode=require&currentSchema=waymark_abuse"
            })
    void theLoginLeavesTheUrlAndTheSchemaJoinsIt(String given, String password, String url) {
        assertThat(at(given).url(Database.ABUSE)).isEqualTo(url);
        assertThat(at(given).user(Database.ABUSE)).isEqualTo("app");
        assertThat(at(given).password(Database.ABUSE)).isEqualTo(password);
    }

    @Test
    void anyEscapedPasswordComesBack() {
        Random random = new Random(17);
        for (int i = 0; i < 200; i++) {
            String password = new String(random.ints(12, ' ', 0x180).toArray(), 0, 12);
            String escaped = URLEncoder.encode(password, StandardCharsets.UTF_8).replace("+", "%20");
            assertThat(at("postgresql://app:" + escaped + "@db.example/links").password(Database.MAPPING))
                    .isEqualTo(password);
        }
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "postgresql://db.example/links | needs a user and a password",
                "postgresql://app:hunter2%@db.example/links | starts no escape",
                "mysql://app:hunter2@db.example/links | must begin with postgresql://",
                "postgresql://app:hunter2@db.example/links?currentSchema=mine | can't name a schema"
            })
    void aBadUrlNamesItsFaultAndNotItsPassword(String url, String fault) {
        assertThatThrownBy(() -> at(url)).hasMessageContaining(fault).hasMessageNotContaining("hunter2");
    }
}
