package io.waymark.tabular;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.google.common.collect.ImmutableList;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.dhatim.fastexcel.Workbook;
import org.dhatim.fastexcel.Worksheet;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class SheetReaderTest {
    @TempDir
    Path folder;

    private Path workbook(Consumer<Workbook> fill) throws IOException {
        Path file = folder.resolve("named-wrongly.csv");
        try (OutputStream out = Files.newOutputStream(file);
                Workbook book = new Workbook(out, "test", "1.0")) {
            fill.accept(book);
        }
        return file;
    }

    private static List<TableRow> rows(Path file) throws IOException {
        try (TableReader rows = TableReader.open(file, header -> header.has("url"), "a column named url")) {
            return ImmutableList.copyOf(rows);
        }
    }

    @ParameterizedTest
    @CsvSource({"1, 2028-02-02", "true, 2028-02-02", "0, 2024-02-01"})
    void daysMayCountFrom1904(String flag, String day) throws IOException {
        Path file = workbook(book -> {
            Worksheet sheet = book.newWorksheet("Links");
            sheet.value(0, 0, "url");
            sheet.value(1, 0, 45323);
            sheet.style(1, 0).format("yyyy-mm-dd").set();
        });
        try (FileSystem zip = FileSystems.newFileSystem(file)) {
            Path settings = zip.getPath("xl/workbook.xml");
            Files.writeString(settings, Files.readString(settings).replace("date1904=\"false", "date1904=\"" + flag));
        }

        assertThat(rows(file).get(0).cells()).containsExactly(day);
    }

    @Test
    void cellsReadAsTheSheetShowsThemAndKeepTheirRowNumbers() throws IOException {
        Path file = workbook(book -> {
            book.newWorksheet("Notes").value(0, 0, "Nothing here");
            Worksheet sheet = book.newWorksheet("Links");
            sheet.value(0, 0, "My links");
            List<String> names = List.of("url", "code", "phone", "created", "day", "card", "banned");
            names.forEach(name -> sheet.value(2, names.indexOf(name), name));
            sheet.value(4, 0, " https://example.com/範例 ");
            sheet.value(4, 1, 101);
            sheet.style(4, 1).format("0000").set();
            sheet.value(4, 2, 886912345678L);
            sheet.value(4, 3, LocalDateTime.of(2024, 2, 1, 14, 30, 7));
            sheet.style(4, 3).format("dd/mm/yy h:mm").set();
            sheet.value(4, 4, LocalDate.of(2024, 2, 1));
            sheet.style(4, 4).format("m/d/yyyy").set();
            sheet.value(4, 5, (double) 123_456_789_012_345_000L);
            sheet.value(4, 6, true);
        });

        assertThat(rows(file))
                .containsExactly(new TableRow(
                        5,
                        List.of(
                                "https://example.com/範例",
                                "0101",
                                "886912345678",
                                "2024-02-01T14:30:07",
                                "2024-02-01",
                                "1.23457E+17",
                                "true"),
                        false));
    }

    @Test
    void twoSheetsOfLinksAreNotHalfRead() throws IOException {
        Path file = workbook(book ->
                Stream.of("May", "June").forEach(name -> book.newWorksheet(name).value(0, 0, "url")));

        assertThatThrownBy(() -> rows(file)).hasMessageContaining("May, June");
    }

    @Test
    void aWorkbookThatIsCutOffOrUnpacksPastTheLimitIsRefused() throws IOException {
        Path file = workbook(book -> book.newWorksheet("Links").value(0, 0, "url"));
        Files.write(file, Arrays.copyOf(Files.readAllBytes(file), 500));
        assertThatThrownBy(() -> rows(file)).hasMessageContaining("not a whole Excel workbook");

        assertThatThrownBy(() ->
                        rows(workbook(book -> book.newWorksheet("Links").value(0, 0, "a".repeat(33 << 20)))))
                .hasMessageContaining("32 MB");
        assertThatThrownBy(() ->
                        rows(workbook(book -> book.newWorksheet("Links").inlineString(0, 0, "a".repeat(2 << 20)))))
                .hasMessageContaining("1 MB in a row");
    }

    @Test
    void aWorkbookJustBelowTheLimitsIsRead() throws IOException {
        Path file = workbook(book -> {
            Worksheet sheet = book.newWorksheet("Links");
            sheet.value(0, 0, "url");
            IntStream.rangeClosed(1, 1_000).forEach(row -> sheet.value(row, 0, row + "a".repeat(32_000)));
            sheet.inlineString(1_001, 0, "a".repeat(Utf8Text.LONGEST_ROW - 10));
        });

        assertThat(rows(file)).hasSize(1_001);
    }

    @Test
    void aLongPartThatIsNotReadDoesNoHarm() throws IOException {
        Path file = RawWorkbook.write(folder.resolve("formulas"), "", List.of("<row><c><v>7</v></c></row>"));
        try (FileSystem zip = FileSystems.newFileSystem(file)) {
            Files.writeString(
                    zip.getPath("xl/calcChain.xml"),
                    "<calcChain>" + "<c r='A2' i='1'/>".repeat(200_000) + "</calcChain>");
            Files.write(zip.getPath("xl/logo.png"), new byte[] {(byte) 0x89, 'P', 'N', 'G', 0, 0});
        }

        assertThat(rows(file).get(0).cells()).containsExactly("7");
    }

    static Stream<String> aCellThatWouldTakeTheHeapOrMinutesIsRefused() {
        return Stream.of(
                "<c r='ZZZZZZ2'><v>1</v></c>",
                "<c r='&#90;ZZZZZ2'><v>1</v></c>",
                "<c><v>1<x/></v></c><c r='ZZZZZZ2'/>",
                "<c><v>1" + "0".repeat(900_000) + "</v></c>",
                "<x>".repeat(200) + "</x>".repeat(200));
    }

    @ParameterizedTest(name = "{index}")
    @MethodSource
    void aCellThatWouldTakeTheHeapOrMinutesIsRefused(String cell) throws IOException {
        Path file = RawWorkbook.write(folder.resolve("crafted"), "", List.of("<row r='2'>" + cell + "</row>"));

        assertThatThrownBy(() -> rows(file)).hasMessageContaining("not a whole Excel workbook");
    }
}
