package io.waymark.analytics.administration;

import io.smallrye.common.annotation.Blocking;
import io.smallrye.mutiny.Uni;
import io.waymark.analytics.conversion.Conversions;
import io.waymark.analytics.rollup.RollupMove;
import io.waymark.api.access.Requires;
import io.waymark.contract.access.Permission;
import io.waymark.contract.internal.ClickDataApi;
import io.waymark.contract.internal.ClickDataApi.ErasedLinks;
import io.waymark.contract.internal.ClickDataApi.Move;
import io.waymark.contract.internal.ClickDataApi.Progress;
import java.util.UUID;
import org.jdbi.v3.core.Jdbi;

@Requires(Permission.INTERNAL)
public class ClickDataResource implements ClickDataApi {
    private final Jdbi jdbi;
    private final RawClickEraser eraser;

    ClickDataResource(Jdbi jdbi, RawClickEraser eraser) {
        this.jdbi = jdbi;
        this.eraser = eraser;
    }

    @Blocking
    @Override
    public Uni<Progress> move(Move move) {
        return Uni.createFrom()
                .item(new Progress(
                        jdbi.inTransaction(transaction -> {
                            boolean done = RollupMove.step(transaction, move);
                            Conversions.follow(transaction, move);
                            return done;
                        }),
                        0));
    }

    @Blocking
    @Override
    public Uni<Void> addToErasure(UUID id, ErasedLinks links) {
        eraser.add(id, links.links());
        return Uni.createFrom().voidItem();
    }

    @Blocking
    @Override
    public Uni<Progress> erase(UUID id) {
        return Uni.createFrom().item(eraser.begin(id));
    }

    @Blocking
    @Override
    public Uni<Recorded> convert(CheckedConversion conversion) {
        return Uni.createFrom()
                .item(new Recorded(jdbi.inTransaction(transaction -> Conversions.add(transaction, conversion))));
    }
}
