package io.waymark.system.stack;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;

import com.fasterxml.jackson.databind.JsonNode;
import io.waymark.stack.installation.Database;
import io.waymark.testkit.Outage;
import io.waymark.testkit.RedisGroup;
import io.waymark.testkit.Standby;
import io.waymark.testkit.User;
import io.waymark.testkit.Waymark;
import java.util.Map;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import redis.clients.jedis.Jedis;

/** What other tests take for granted about the servers. */
@Tag("split")
class ServersIT {
    private final Waymark waymark = Waymark.shared();

    @Test
    void tokensCarryTheAudienceGroupsAndRoles() {
        assertThat(User.claims(User.USER1.token()).get("aud").toString()).contains("\"waymark\"");
        assertThat(User.claims(User.USER2.token()).get("groups").toString()).isEqualTo("[\"/team\"]");
        assertThat(User.claims(User.UNVERIFIED.token()).get("email_verified").asBoolean())
                .isFalse();
        assertThat(User.claims(User.USER1.wrongAudienceToken()).get("aud").toString())
                .doesNotContain("\"waymark\"");

        JsonNode fresh =
                User.claims(User.freshIn("sales/viewers", "waymark-unlimited").token());
        assertThat(fresh.get("groups").toString()).isEqualTo("[\"/sales/viewers\"]");
        assertThat(fresh.at("/realm_access/roles").toString()).contains("waymark-unlimited");
        assertThat(User.claims(User.freshIn("team").token()).get("groups").toString())
                .isEqualTo("[\"/team\"]");
        assertThat(User.fresh().subject()).isNotEqualTo(fresh.get("sub").asText());
    }

    @Test
    void commitsAreSyncedToDisk() {
        assertThat(waymark.sql(Database.MAPPING).value("SHOW fsync")).isEqualTo("on");
    }

    @Test
    void topicReturnsWhatWasSent() {
        waymark.topics().send("probe", new byte[] {1}, new byte[] {2});

        assertThat(waymark.topics().readAll("probe"))
                .extracting(record -> record.value()[0])
                .containsExactly((byte) 1, (byte) 2);
    }

    @Test
    void internalRoutesAreNotOnTheApiPort() {
        waymark.as(User.ADMIN)
                .body(Map.of())
                .post("/internal/v1/links/resolve")
                .then()
                .statusCode(404);
    }

    @Test
    @Tag("slow")
    void frozenServerAnswersAgainAfterTheOutage() {
        try (Outage ignored = Outage.freeze(waymark.servers().redis())) {
            assertThatThrownBy(() -> waymark.redis().ping()).hasMessageContaining("timed out");
        }
        try (Jedis redis = waymark.redis()) {
            assertThat(redis.ping()).isEqualTo("PONG");
        }
    }

    @Test
    @Tag("slow")
    void standbyFollowsThePrimaryUnlessPaused() {
        try (Waymark own = Waymark.with(Map.of());
                Standby standby = own.newStandby()) {
            String tables = "SELECT count(*) FROM pg_tables WHERE tablename = 'probe'";
            standby.pauseReplay();
            own.sql(Database.MAPPING).update("CREATE TABLE probe ()");
            assertThat(standby.sql(Database.MAPPING).number(tables)).isZero();

            standby.resumeReplay();
            await().until(() -> standby.sql(Database.MAPPING).number(tables) == 1);
        }
    }

    @Test
    @Tag("slow")
    void redisGroupsFormUp() {
        try (RedisGroup cluster = RedisGroup.cluster();
                RedisGroup sentinel = RedisGroup.sentinel();
                Jedis node = cluster.connect(cluster.nodes().get(2));
                Jedis replica = sentinel.connect(sentinel.nodes().get(1))) {
            assertThat(node.clusterInfo()).contains("cluster_size:3");
            assertThat(replica.info()).contains("role:slave");
        }
    }
}
