package io.waymark.system.deploy;

import io.waymark.stack.process.Part;
import io.waymark.stack.process.Programs;
import io.waymark.system.tools.Tls;
import java.io.IOException;
import java.nio.file.Path;

/** One certificate for the servers on 127.0.0.1, and a trust store that holds it alone. */
record ServerCertificate(Path certificate, Path key, Path trustStore) {
    static ServerCertificate in(Path folder) throws IOException {
        Path certificate = Tls.selfSigned(folder, "IP:" + Part.HOST);
        Path trustStore = folder.resolve("truststore.p12");
        Programs.run(
                Path.of(System.getProperty("java.home"), "bin", "keytool").toString(),
                "-importcert",
                "-noprompt",
                "-file",
                certificate.toString(),
                "-keystore",
                trustStore.toString(),
                "-storepass",
                "changeit");
        return new ServerCertificate(certificate, folder.resolve(Tls.KEY), trustStore);
    }
}
