package io.waymark.tabular;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.collect.Streams;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class CsvWriterTest {
    @Test
    void textThatASpreadsheetWouldRunIsGuardedAndNumbersAreNot() {
        StringBuilder out = new StringBuilder();

        new CsvWriter(out).row("=1+1", "@me", " -2", "'+3", "'tis", -4, null);

        assertThat(out).hasToString("'=1+1,'@me,' -2,''+3,'tis,-4,\r\n");
    }

    @Test
    void aFormulaBehindInvisibleCharactersIsGuarded() {
        for (int invisible :
                new int[] {0xA0, 0x2007, 0x202F, 0x85, 0x1, 0xAD, 0x200B, 0x202E, 0xFEFF, 0xFE0F, 0x3164, 0xE0020}) {
            String text = Character.toString(invisible).repeat(2) + "=1";

            assertThat(FormulaGuard.apply(text)).as("U+%X", invisible).isEqualTo("'" + text);
            assertThat(FormulaGuard.apply(text.replace('=', 'a'))).doesNotStartWith("'");
        }
    }

    @Test
    void anyTextComesBackAsItWasWritten() throws IOException {
        Random random = new Random(7);
        String alphabet = "'=+-@ \t\r\n\",;aé＝\u3000\u00a0\u200b";
        List<String> texts = Stream.generate(() -> random.ints(random.nextInt(6), 0, alphabet.length())
                        .mapToObj(at -> alphabet.substring(at, at + 1))
                        .collect(Collectors.joining()))
                .limit(5_000)
                .toList();
        StringBuilder file = new StringBuilder("id,text\n");
        CsvWriter writer = new CsvWriter(file);
        texts.forEach(text -> writer.row(1, text));

        try (CsvReader reader =
                CsvReader.open(new ByteArrayInputStream(file.toString().getBytes(UTF_8)), header -> true, "")) {
            List<String> cells = Streams.stream(reader).map(row -> row.cell(1)).toList();

            assertThat(cells).noneMatch(cell -> cell.stripLeading().matches("(?s)[=+@＝-].*"));
            assertThat(cells.stream().map(FormulaGuard::remove).toList()).isEqualTo(texts);
        }
    }

    @Test
    void aSendersPhoneNumberStaysAsItIsAndAFormulaDoesNot() {
        StringBuilder text = new StringBuilder();
        new CsvWriter(text).row(CsvWriter.senderId("+1 (555) 010-0"), CsvWriter.senderId("+1+cmd"));

        assertThat(text).hasToString("+1 (555) 010-0,'+1+cmd\r\n");
    }
}
