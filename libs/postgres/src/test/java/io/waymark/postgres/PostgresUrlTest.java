package io.waymark.postgres;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.net.URLEncoder;
import java.util.List;
import java.util.Properties;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.postgresql.Driver;
import org.postgresql.hostchooser.HostRequirement;
import org.postgresql.util.HostSpec;

class PostgresUrlTest {
    private static Properties asTheDriverReadsIt(String url) {
        return Driver.parseURL(PostgresUrl.ofPrimary(url).jdbc(), null);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            postgresql://a/db                                         | sslmode          | prefer
            postgres://me:secret@a/db                                 | PGHOST           | a
            postgresql://a                                            | PGPORT           | 5432
            postgresql://a,b/db                                       | targetServerType | primary
            postgresql://a/db                                         | targetServerType |
            postgresql://a,b/db?targetServerType=any                  | targetServerType | any
            postgresql://a,b/db?target_session_attrs=prefer-standby   | targetServerType | preferSecondary
            postgresql://a/db?target_session_attrs=read-write         | targetServerType | primary
            postgresql://a,b/db?load_balance_hosts=random             | loadBalanceHosts | true
            postgresql://a,b/db?connect_timeout=4                     | connectTimeout   | 4
            postgresql://a/db?application_name=links                  | ApplicationName  | links
            postgresql://a/db?pool_mode=transaction                   | prepareThreshold | 0
            postgresql://a/db?sslmode=verify-ca                       | sslfactory       | org.postgresql.ssl.DefaultJavaSSLFactory
            postgresql://a/db?sslrootcert=system                      | sslfactory       | org.postgresql.ssl.DefaultJavaSSLFactory
            postgresql://a/db?sslmode=verify-full&sslrootcert=/ca.pem | sslfactory       |
            postgresql://a/db?sslmode=require                         | sslfactory       |
            postgresql://a/db?ssl=true                                | sslmode          | verify-full
            """)
    void theDriverIsToldWhatTheUrlMeans(String url, String property, String value) {
        assertThat(asTheDriverReadsIt(url).getProperty(property)).isEqualTo(value);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            jdbc:postgresql://a/db?password=secret                       | must begin with postgresql://
            postgresql://a:port/db?password=secret                       | must look like
            postgresql://a/db/more?password=secret                       | must look like
            postgresql://,/db?password=secret                            | must look like
            postgresql://a/db?password=secret&sslmode=verify             | 'verify' for sslmode
            postgresql://a/db?password=secret&target_session_attrs=write | 'write' for target_session_attrs
            postgresql://a/db?password=secret&targetServerType=leader    | 'leader' for targetServerType
            postgresql://a/db?password=secret&pool_mode=statement        | only session and transaction
            postgresql://a/db?password=secret&connect_timeout=5s         | in seconds
            postgresql://a/db?sslmode=verify-ca&sslkey=/secret.key       | needs sslrootcert
            """, quoteCharacter = '"')
    void aBadUrlIsRefusedWithItsFaultAndWithoutItsPassword(String url, String fault) {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> PostgresUrl.ofPrimary(url))
                .withMessageContaining(fault)
                .withMessageNotContaining("secret");
    }

    @Test
    void bothClientsGetTheSameHostsDatabaseAndPasswordFromAnyUrl() {
        Random random = new Random(1);
        List<String> names = List.of("db", "db-2.example.org", "10.0.0.7", "[2001:db8::1]");
        for (int i = 0; i < 500; i++) {
            List<HostSpec> hosts = Stream.generate(
                            () -> new HostSpec(names.get(random.nextInt(names.size())), 1 + random.nextInt(65_535)))
                    .limit(1 + random.nextInt(3))
                    .toList();
            String text = random.ints(1 + random.nextInt(12), 0x20, 0x100)
                    .mapToObj(Character::toString)
                    .collect(Collectors.joining());
            String encoded = URLEncoder.encode(text, UTF_8);
            String url = hosts.stream()
                    .map(HostSpec::toString)
                    .collect(Collectors.joining(",", "postgresql://", "/" + encoded + "?password=" + encoded));

            PostgresUrl reactive = PostgresUrl.ofPrimary(url);
            assertThat(reactive.hosts())
                    .map(HostSpec::toString)
                    .isEqualTo(hosts.stream()
                            .map(host -> host.toString().replaceAll("[\\[\\]]", ""))
                            .toList());
            assertThat(List.of(reactive.parameter("PGDBNAME"), reactive.parameter("password")))
                    .allSatisfy(value -> assertThat(value).contains(text));
            assertThat(asTheDriverReadsIt(url)).containsAllEntriesOf(Driver.parseURL("jdbc:" + url, null));
        }
    }

    @Test
    void aReplicaUrlTakesAnyOfItsHosts() {
        assertThat(PostgresUrl.ofReplica("postgresql://a,b/db").target()).isEqualTo(HostRequirement.any);
    }

    @Test
    void aPreferredKindIsTriedOnEveryHostFirstAndAFailedHostLast() {
        HostOrder order = new HostOrder(PostgresUrl.ofReplica("postgresql://a,b,c/db?targetServerType=preferSlave"));
        order.failed(new HostSpec("a", 5432));

        assertThat(order.candidates())
                .map(candidate -> candidate.hostSpec.getHost() + " " + candidate.targetServerType)
                .containsExactly("b secondary", "c secondary", "b any", "c any", "a secondary", "a any");
    }
}
