package io.waymark.cli.local;

import io.waymark.stack.installation.Installation;

/** What {@code up} prints when all is ready. */
final class Welcome {
    private Welcome() {}

    static String of(LocalStack stack, boolean detached) {
        Installation installation = stack.installation();
        String home = System.getenv(LocalSettings.HOME) == null
                ? ""
                : LocalSettings.HOME + "='"
                        + installation.folder().root().toString().replace("'", "'\\''") + "' ";
        return """

                Waymark is ready. %s

                  Short links  %s
                  Console      %s
                  Log in as    user1, user2 or admin; `%s./waymark token --password user1` prints a password

                Shorten a first link:

                  curl %s/api/v1/links -H "Authorization: Bearer $(%s./waymark token user1)" -H 'Content-Type: application/json' -d '{"url": "https://example.org/"}'
                """.formatted(
                        detached ? "`" + home + "./waymark down` stops it." : "Ctrl-C stops it.",
                        installation.shortUrl(),
                        installation.apiUrl(),
                        home,
                        installation.apiUrl(),
                        home);
    }
}
