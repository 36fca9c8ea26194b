package io.waymark.system.tools;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.base.Splitter;
import io.waymark.stack.process.Part;
import io.waymark.stack.process.Programs;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** Certificates by openssl, and requests by curl that trust one certificate alone. */
public final class Tls {
    public static final String KEY = "privkey.pem";

    private Tls() {}

    /** Writes a certificate for a name such as {@code DNS:go.example}, and its key, under certbot's file names. */
    public static Path selfSigned(Path folder, String name) throws IOException {
        Path certificate = Files.createDirectories(folder).resolve("fullchain.pem");
        ProcessBuilder openssl = new ProcessBuilder(Programs.require("openssl"));
        openssl.command()
                .addAll(Splitter.on(' ')
                        .splitToList(
                                "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -days 2 -subj /CN=test"
                                        + " -addext subjectAltName=" + name + " -keyout " + KEY
                                        + " -out fullchain.pem"));
        Programs.run(openssl.directory(folder.toFile()));
        return certificate;
    }

    /** The body of a successful answer. */
    public static String get(Path trusted, String url) {
        return Programs.run(curl(trusted, "--fail", "--show-error", url));
    }

    /** The status and {@code Location} from a loopback port that answers for the host. A refused handshake is {@code 000}. */
    public static String visit(Path trusted, String host, int port, String path) throws IOException {
        String authority = host + ":" + port;
        Process curl = curl(
                        trusted,
                        "--resolve",
                        authority + ":" + Part.HOST,
                        "--output",
                        "/dev/null",
                        "--write-out",
                        "%{http_code} %{redirect_url}",
                        "https://" + authority + path)
                .start();
        return new String(curl.getInputStream().readAllBytes(), UTF_8).strip();
    }

    private static ProcessBuilder curl(Path trusted, String... arguments) {
        ProcessBuilder curl = new ProcessBuilder(
                Programs.require("curl"),
                "--silent",
                "--noproxy",
                "*",
                "--max-time",
                "40",
                "--cacert",
                trusted.toString());
        curl.command().addAll(List.of(arguments));
        return curl;
    }
}
