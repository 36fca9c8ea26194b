package io.waymark.stack.server;

import io.waymark.stack.process.Folder;
import io.waymark.stack.process.Lifetime;
import io.waymark.stack.process.Part;
import io.waymark.stack.process.Ports;
import io.waymark.stack.process.Secrets;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.List;
import java.util.Map;
import org.apache.kafka.clients.admin.Admin;
import org.apache.kafka.clients.admin.AdminClientConfig;

/** The four servers that Waymark runs on, and their secrets. */
public record Servers(Part postgres, Part redis, Part kafka, Part oidc, Secrets secrets) {
    /** Describes servers that run as processes of this machine. Nothing is started. */
    public static Servers in(Folder folder, Lifetime lifetime, Downloads downloads) {
        Ports ports = new Ports(folder);
        Secrets secrets = new Secrets(folder);
        return new Servers(
                new PostgresServer(
                        "postgres", ports.of("postgres"), folder, lifetime, secrets.get("postgres"), downloads),
                new RedisServer("redis", ports.of("redis"), folder, lifetime, secrets.get("redis"), downloads, ""),
                new KafkaServer(ports, folder, lifetime, downloads, ""),
                new KeycloakServer(ports.of("oidc"), folder, lifetime, secrets, downloads),
                secrets);
    }

    /** The slowest to start comes first. */
    public List<Part> all() {
        return List.of(oidc, kafka, postgres, redis);
    }

    public Realm realm() {
        return new Realm(oidc, secrets);
    }

    public String postgresPassword() {
        return secrets.get("postgres");
    }

    public String redisPassword() {
        return secrets.get("redis");
    }

    public Connection connectAsSuperuser(String database) throws SQLException {
        return PostgresServer.connect(postgres, database, PostgresServer.SUPERUSER, postgresPassword());
    }

    public String redisUrl() {
        return RedisServer.url(redis, redisPassword());
    }

    public Admin kafkaAdmin() {
        return kafkaAdmin(kafka);
    }

    public static Admin kafkaAdmin(Part kafka) {
        return Admin.create(Map.<String, Object>of(AdminClientConfig.BOOTSTRAP_SERVERS_CONFIG, kafka.address()));
    }
}
