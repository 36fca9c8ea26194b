package io.waymark.create.link.code;

import com.google.common.base.Splitter;
import io.smallrye.mutiny.Uni;
import io.vertx.mutiny.sqlclient.SqlClient;
import io.waymark.core.code.Base62;
import java.security.SecureRandom;
import java.util.List;

/** Codes drawn evenly by a secure generator. */
final class RandomCodes implements CodeSource {
    private final SecureRandom random = new SecureRandom();

    @Override
    public Uni<List<String>> draw(SqlClient tx, int count, int length) {
        return Uni.createFrom().item(() -> make(count, length));
    }

    List<String> make(int count, int length) {
        // One long draw costs far less than many short ones.
        return Splitter.fixedLength(length).omitEmptyStrings().splitToList(Base62.random(random, count * length));
    }
}
