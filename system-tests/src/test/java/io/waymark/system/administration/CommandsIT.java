package io.waymark.system.administration;

import static io.waymark.system.administration.Calls.WAYMARK;
import static org.assertj.core.api.Assertions.assertThat;

import io.waymark.stack.process.Secrets;
import io.waymark.system.commands.Shell;
import io.waymark.testkit.User;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

@Tag("slow")
@Tag("long")
class CommandsIT {
    @Test
    void aTeamIsMadeItsLinksMovedAndTheirMakerDeactivatedAndErased(@TempDir Path folder) throws IOException {
        User user = User.fresh();
        User colleague = User.fresh();
        Shell own = new Shell(WAYMARK, folder, user.token());
        Shell operator = new Shell(WAYMARK, folder, User.ADMIN.token());
        String host = "h" + Secrets.randomHex(4) + ".example";
        String code = WAYMARK.shorten(user, "https://" + host + "/");
        WAYMARK.shorten(user, "https://example.org/private");

        String team = own.run(0, "teams", "create", "Print shop").out();
        String link =
                own.run(0, "teams", "invite", "Print shop", "--role", "owner").out();
        assertThat(new Shell(WAYMARK, folder, colleague.token())
                        .run(0, "teams", "join", link)
                        .out())
                .contains(user.name(), colleague.name());
        assertThat(own.run(1, "transfer", "--to", team, code, "no-such").err()).contains("no such link");
        String key = own.run(0, "keys", "create", "printer", "--scopes", "read", "--workspace", team)
                .out();
        assertThat(new Shell(WAYMARK, folder, key).run(0, "list").out()).contains(code);
        assertThat(operator.run(0, "domains", "add", "go." + host, "--owner", team)
                        .out())
                .contains("verified", team);
        assertThat(operator.run(0, "domains", "edit", "go." + host, "--open-to", "group:team")
                        .out())
                .contains("open to group:team");
        assertThat(operator.run(0, "sweep", "--host", host, "--list").out()).contains(code, team);
        assertThat(operator.run(0, "sweep", "--host", host, "--dry-run").out()).contains("would change 1 of");

        String[] stream = {"audit", "--workspace", team, "--cursor-file", "audit.cursor", "--json"};
        assertThat(own.run(0, stream).out().lines()).anyMatch(line -> line.contains("link.moved-in"));
        assertThat(own.run(0, stream).out()).isEmpty();

        assertThat(operator.run(0, "users", "deactivate", user.name()).out())
                .contains("deactivated", "still works", "printer");
        assertThat(operator.run(0, "workspaces", "print shop").out()).contains(team);
        assertThat(operator.run(0, "erase", "--account", user.name()).out()).contains("--expect 1");
        assertThat(operator.run(0, "erase", "--account", user.name(), "--expect", "1")
                        .out())
                .contains("Links wiped: 1", "Backups");
    }
}
