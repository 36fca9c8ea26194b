package io.waymark.create.transfer;

import com.fasterxml.jackson.core.JsonProcessingException;
import io.quarkus.hibernate.reactive.panache.PanacheEntityBase;
import io.waymark.contract.administration.TransfersApi.RefusedLink;
import io.waymark.contract.administration.TransfersApi.TransferJob;
import io.waymark.contract.http.ContractJson;
import jakarta.persistence.Entity;
import jakarta.persistence.Id;
import jakarta.persistence.Table;
import java.time.Instant;
import java.util.List;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** A move of links, and how far it has come. The migration explains each column. */
@Entity
@Table(name = "transfer")
public class TransferRow extends PanacheEntityBase {
    static final int MOST_REFUSALS_KEPT = 100;

    @Id
    UUID id = UUID.randomUUID();

    String source;
    String target;

    @Nullable
    String links;

    String askedBy;
    boolean byOperator;
    String state = "running";
    long steps;

    @Nullable
    String nextPage = "";

    long moved;
    long refused;
    String refusals = "[]";

    @Nullable
    String unreported;

    @Nullable
    String detail;

    Instant createdAt;

    @Nullable
    Instant finishedAt;

    List<RefusedLink> refusalList() {
        return List.of(decode(refusals, RefusedLink[].class));
    }

    TransferJob view() {
        return new TransferJob(id, source, target, state, moved, refused, refusalList(), detail, createdAt, finishedAt);
    }

    static String encode(List<?> items) {
        return ContractJson.MAPPER.valueToTree(items).toString();
    }

    static <T> T decode(String json, Class<T> type) {
        try {
            return ContractJson.MAPPER.readValue(json, type);
        } catch (JsonProcessingException damaged) {
            throw new IllegalStateException(damaged);
        }
    }
}
