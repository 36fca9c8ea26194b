package io.waymark.cli.local;

import io.waymark.contract.account.AccountsApi.PasswordLink;
import io.waymark.contract.internal.HostAccountsApi.FirstSteps;
import io.waymark.stack.installation.Installation;
import io.waymark.stack.installation.Service;
import java.time.temporal.ChronoUnit;
import java.util.Map;

/** What {@code up} and {@code serve} print when all is ready. */
final class Welcome {
    private Welcome() {}

    static String of(LocalStack stack, boolean detached) {
        Installation installation = stack.installation();
        Map<String, String> settings = installation.environment(Service.CREATE);
        String command = command(installation);
        FirstSteps steps = new LocalUsers(stack).firstSteps();
        String text = """

                Waymark is ready. %s

                  Short links  %s
                  Console      %s
                """.formatted(
                        detached ? "`" + command + " down` stops it." : "Ctrl-C stops it.",
                        settings.get("WAYMARK_SHORT_URL"),
                        settings.get("WAYMARK_CONSOLE_URL"));
        PasswordLink link = steps.adminLink();
        return text
                + (steps.trialUsers() ? trial(command, installation.apiUrl()) : "")
                + (link == null ? "" : firstPassword(link));
    }

    private static String trial(String command, String apiUrl) {
        return """
                  Log in as    user1, user2 or admin; `%1$s token --password user1` prints a password

                Shorten a first link:

                  curl %2$s/api/v1/links -H "Authorization: Bearer $(%1$s token user1)" -H 'Content-Type: application/json' -d '{"url": "https://example.org/"}'
                """.formatted(command, apiUrl);
    }

    private static String firstPassword(PasswordLink link) {
        return """

                Choose a password for admin. This link works once, until %s:

                  %s
                """.formatted(link.expiresAt().truncatedTo(ChronoUnit.SECONDS), link.url());
    }

    private static String command(Installation installation) {
        String home = installation.folder().root().toString().replace("'", "'\\''");
        return (System.getenv(LocalSettings.HOME) == null ? "" : LocalSettings.HOME + "='" + home + "' ") + "./waymark";
    }
}
