package io.waymark.system.deploy;

import com.google.common.util.concurrent.Futures;
import io.waymark.stack.process.Folder;
import io.waymark.stack.process.Lifetime;
import io.waymark.stack.process.Part;
import io.waymark.stack.process.Ports;
import io.waymark.stack.process.Secrets;
import io.waymark.stack.server.Downloads;
import io.waymark.stack.server.KafkaServer;
import io.waymark.stack.server.Servers;
import io.waymark.testkit.Waymark;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.apache.kafka.clients.admin.Admin;
import org.apache.kafka.clients.admin.GroupListing;
import org.apache.kafka.clients.admin.ScramCredentialInfo;
import org.apache.kafka.clients.admin.ScramMechanism;
import org.apache.kafka.clients.admin.UserScramCredentialUpsertion;
import org.apache.kafka.common.GroupState;
import org.apache.kafka.common.security.scram.ScramLoginModule;

/** A Kafka of its own, which the services reach with SCRAM over TLS. Only the test knows its plain port. */
final class OperatorsKafka implements AutoCloseable {
    private static final String USER = "waymark";

    private final String password = Secrets.randomHex(16);
    private final String address = Part.HOST + ":" + Ports.free();
    private final KafkaServer server;
    private final Admin admin;

    OperatorsKafka(Folder folder, ServerCertificate tls) throws IOException {
        Ports ports = new Ports(folder);
        Path keyStore = Files.writeString(
                folder.root().resolve("kafka.pem"), Files.readString(tls.key()) + Files.readString(tls.certificate()));
        String config = """
                listeners=PLAINTEXT://%1$s:%2$d,CONTROLLER://%1$s:%3$d,SASL_SSL://%4$s
                advertised.listeners=PLAINTEXT://%1$s:%2$d,SASL_SSL://%4$s
                listener.security.protocol.map=PLAINTEXT:PLAINTEXT,CONTROLLER:PLAINTEXT,SASL_SSL:SASL_SSL
                sasl.enabled.mechanisms=SCRAM-SHA-512
                listener.name.sasl_ssl.scram-sha-512.sasl.jaas.config=%5$s required;
                ssl.keystore.type=PEM
                ssl.keystore.location=%6$s
                """.formatted(
                        Part.HOST,
                        ports.of("kafka"),
                        ports.of("kafka.controller"),
                        address,
                        ScramLoginModule.class.getName(),
                        keyStore);
        server = new KafkaServer(ports, folder, Lifetime.ATTACHED, Downloads.of(Waymark.checkout()), config);
        server.start();
        admin = Servers.kafkaAdmin(server);
        ScramCredentialInfo scram = new ScramCredentialInfo(ScramMechanism.SCRAM_SHA_512, 4_096);
        Futures.getUnchecked(
                admin.alterUserScramCredentials(List.of(new UserScramCredentialUpsertion(USER, scram, password)))
                        .all());
    }

    String address() {
        return address;
    }

    /** What Strimzi puts in a user's Secret. */
    String login() {
        return "%s required username=\"%s\" password=\"%s\";"
                .formatted(ScramLoginModule.class.getName(), USER, password);
    }

    List<String> groupsWithMembers() {
        return Futures.getUnchecked(admin.listGroups().all()).stream()
                .filter(group -> group.groupState().equals(Optional.of(GroupState.STABLE)))
                .map(GroupListing::groupId)
                .toList();
    }

    @Override
    public void close() {
        admin.close();
        server.kill();
    }
}
