package io.waymark.system.console;

import static org.assertj.core.api.Assertions.assertThat;

import io.waymark.stack.installation.Service;
import io.waymark.system.tools.Nginx;
import io.waymark.system.tools.Tool;
import io.waymark.testkit.User;
import io.waymark.testkit.Waymark;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

@Tag("tools")
class ConsoleBehindNginxIT {
    private final Waymark waymark = Waymark.shared();

    @Test
    void theLoginFitsNginxsDefaultHeaderBuffer() {
        try (Tool nginx = Nginx.balancing(List.of(waymark.service(Service.CONSOLE)))) {
            for (User user : List.of(User.USER1, User.ADMIN)) {
                ConsoleSession session = ConsoleSession.logIn("http://" + nginx.address(), user);

                assertThat(session.signIn().statusCode()).as(nginx.log()).isEqualTo(303);
                assertThat(session.page("/links")).contains(user.name());
            }
        }
    }
}
