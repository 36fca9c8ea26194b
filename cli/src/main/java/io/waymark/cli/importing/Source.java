package io.waymark.cli.importing;

import io.waymark.contract.domain.DomainsApi;
import io.waymark.tabular.links.LinkFile;
import java.io.Closeable;
import java.io.IOException;
import java.util.List;
import java.util.function.Consumer;

/** What another shortener has to give. A plain file has only links. */
interface Source extends Closeable {
    LinkFile links();

    /** Whether the columns are the user's, who then wants to know how each was read. */
    default boolean hasOwnColumns() {
        return true;
    }

    /** What was left behind as the links were read. */
    default List<String> warnings() {
        return List.of();
    }

    /** Makes ready the domains that the links need, and tells of each step. */
    default void bringDomains(DomainsApi domains, boolean dryRun, Consumer<String> said) {}

    default boolean hasVisits() {
        return false;
    }

    default void bringVisits(VisitSender visits) throws IOException {}

    @Override
    default void close() throws IOException {}
}
