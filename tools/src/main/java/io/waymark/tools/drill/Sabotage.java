package io.waymark.tools.drill;

import io.waymark.stack.installation.Database;
import io.waymark.stack.installation.Service;
import io.waymark.stack.process.StackException;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.List;
import java.util.Map;

/** Breaks the installation behind the drill's back, once for each check, to show that the checks can fail. */
final class Sabotage {
    private Sabotage() {}

    static void commit(Fleet fleet, Journal journal) throws SQLException {
        List<Journal.Link> untouched = journal.links.stream()
                .filter(link -> !journal.changes.containsKey(link))
                .toList();
        Journal.Link withdrawn = journal.changes.entrySet().stream()
                .filter(change ->
                        change.getValue().newUrl() == null && change.getValue().acknowledgedAt() != Journal.NEVER)
                .map(Map.Entry::getKey)
                .findFirst()
                .orElseThrow(() -> new StackException("The drill was too short to withdraw a link."));
        try (Connection mapping = fleet.connectTo(Database.MAPPING);
                PreparedStatement lose = mapping.prepareStatement("DELETE FROM link WHERE code = ?");
                PreparedStatement revive = mapping.prepareStatement(
                        "UPDATE link SET status = 'active', disabled_by = NULL, url = ?, version = version + 1 WHERE code = ?")) {
            lose.setString(1, untouched.get(0).code());
            lose.execute();
            revive.setString(1, withdrawn.url());
            revive.setString(2, withdrawn.code());
            revive.execute();
        }
        // Clicks that the journal knows nothing of are what double counting would look like.
        Traffic unrecorded = new Traffic(fleet, new Journal());
        for (int click = 0; click < 20; click++) {
            unrecorded.visit(untouched.get(1), fleet.of(Service.REDIRECT).get(0));
        }
        if (journal.hadFlood()) {
            refuseWrites(fleet, journal);
        }
    }

    /** Call once all clicks are counted, or a gap would be recorded after it. */
    static void forgetGaps(Fleet fleet) throws SQLException {
        execute(fleet, Database.ANALYTICS, "DELETE FROM gap");
    }

    /** To the neighbour, a table that takes no writes is what a flood that held it up would look like. */
    private static void refuseWrites(Fleet fleet, Journal journal) throws SQLException {
        execute(fleet, Database.MAPPING, "ALTER TABLE link ADD CONSTRAINT sabotage CHECK (false) NOT VALID");
        try {
            journal.floodFailures.addAll(new Neighbour(fleet).callsEverything(0));
        } finally {
            execute(fleet, Database.MAPPING, "ALTER TABLE link DROP CONSTRAINT sabotage");
        }
    }

    private static void execute(Fleet fleet, Database database, String sql) throws SQLException {
        try (Connection connection = fleet.connectTo(database);
                Statement statement = connection.createStatement()) {
            statement.execute(sql);
        }
    }
}
