package io.waymark.cli.archive;

import static org.assertj.core.api.Assertions.assertThat;

import io.waymark.archive.format.Format;
import io.waymark.archive.format.TargetOptions;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import picocli.CommandLine;

class TargetFlagsTest {
    private static final TargetOptions CADDY = TargetOptions.standard(Format.CADDY, false, false);

    private static Format chosen(TargetOptions earlier, String... flags) {
        return CommandLine.populateCommand(new TargetFlags(), flags)
                .options(Path.of("site"), earlier)
                .format();
    }

    @Test
    void anArchiveThatIsWrittenOverItselfKeepsItsFormatUnlessAnotherIsNamed() {
        assertThat(chosen(CADDY, "--listen", "8080")).isEqualTo(Format.CADDY);
        assertThat(chosen(CADDY, "--format", "table")).isEqualTo(Format.TABLE);
        assertThat(chosen(null)).isEqualTo(Format.NGINX);
    }
}
