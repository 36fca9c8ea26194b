package io.waymark.tabular;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import com.google.common.base.Strings;
import io.waymark.core.input.InvalidInputException;
import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import org.dhatim.fastexcel.reader.Cell;
import org.dhatim.fastexcel.reader.CellType;
import org.dhatim.fastexcel.reader.ReadableWorkbook;
import org.dhatim.fastexcel.reader.ReadingOptions;
import org.dhatim.fastexcel.reader.Row;
import org.dhatim.fastexcel.reader.Sheet;
import org.dhatim.fastexcel.reader.SheetVisibility;
import org.jspecify.annotations.Nullable;

/** Reads the one sheet of an Excel workbook that has the header. A row's line is its number there. */
final class SheetReader extends TableReader {
    private static final Pattern LITERALS = Pattern.compile("\"[^\"]*\"|\\[[^]]*]|\\\\.");
    private static final Pattern DATE_PART = Pattern.compile("[dyDY]");

    /** The built-in date formats, those of East Asian locales included, which a workbook need not spell out. */
    private static final Pattern DATE_FORMAT_ID = Pattern.compile("1[4-7]|22|2[7-9]|3[016]|5[0-478]");

    private static final Pattern FROM_1904 = Pattern.compile("date1904=[\"']1");
    private static final int DAYS_FROM_1900_TO_1904 = 1462;

    /** Excel keeps no more digits of a number than this. */
    private static final int EXACT_DIGITS = 15;

    private final ReadableWorkbook workbook;
    private final Iterator<Row> rows;
    private final Header header;
    private final int missedDays;

    private SheetReader(ReadableWorkbook workbook, Iterator<Row> rows, Header header, int missedDays) {
        this.missedDays = missedDays;
        this.workbook = workbook;
        this.rows = rows;
        this.header = header;
    }

    static SheetReader openSheet(Path file, Predicate<Header> isHeader, String wanted) throws IOException {
        ReadableWorkbook workbook = parsing(() -> {
            WorkbookLimits.check(file);
            return new ReadableWorkbook(file.toFile(), new ReadingOptions(true, false));
        });
        try {
            return parsing(() -> findSheet(workbook, missedDays(file, workbook), isHeader, wanted));
        } catch (InvalidInputException unreadable) {
            workbook.close();
            throw unreadable;
        }
    }

    /** A workbook from a Mac may count its days from 1904. Excel marks that with a 1, and the library looks only for "true". */
    private static int missedDays(Path file, ReadableWorkbook workbook) throws IOException {
        try (FileSystem zip = FileSystems.newFileSystem(file)) {
            Path settings = zip.getPath("xl/workbook.xml");
            return !workbook.isDate1904()
                            && Files.exists(settings)
                            && FROM_1904
                                    .matcher(Files.readString(settings, ISO_8859_1))
                                    .find()
                    ? DAYS_FROM_1900_TO_1904
                    : 0;
        }
    }

    private static SheetReader findSheet(
            ReadableWorkbook workbook, int missedDays, Predicate<Header> isHeader, String wanted) throws IOException {
        Map<String, SheetReader> found = new LinkedHashMap<>();
        List<String> passed = new ArrayList<>();
        for (Sheet sheet : workbook.getSheets()
                .filter(each -> each.getVisibility() == SheetVisibility.VISIBLE)
                .toList()) {
            Iterator<Row> rows = sheet.openStream().iterator();
            for (int i = 0; i < MOST_TITLE_LINES && !found.containsKey(sheet.getName()) && rows.hasNext(); i++) {
                Header header = new Header(cells(rows.next(), missedDays));
                if (isHeader.test(header)) {
                    found.put(sheet.getName(), new SheetReader(workbook, rows, header, missedDays));
                } else if (passed.isEmpty() && !header.names().isEmpty()) {
                    passed.add(String.join(",", header.names()));
                }
            }
            if (found.size() > 1) {
                throw new InvalidInputException(
                        "file",
                        "Two sheets could be meant: " + String.join(", ", found.keySet())
                                + ". Save each as a file of its own.");
            }
        }
        return found.values().stream()
                .findFirst()
                .orElseThrow(() -> noHeader(wanted, passed.stream().findFirst()));
    }

    @Override
    public Header header() {
        return header;
    }

    @Override
    public char separator() {
        return ',';
    }

    @Override
    @Nullable
    Line nextLine() {
        return parsing(rows::hasNext)
                ? parsing(() -> {
                    Row row = rows.next();
                    return new Line(row.getRowNum(), cells(row, missedDays));
                })
                : null;
    }

    @Override
    public void close() throws IOException {
        workbook.close();
    }

    private static List<String> cells(Row row, int missedDays) {
        return row.stream()
                .map(cell -> cell == null ? "" : text(cell, missedDays))
                .toList();
    }

    private static String text(Cell cell, int missedDays) {
        if (!(cell.getValue() instanceof BigDecimal number)) {
            return cell.getText().strip();
        }
        String format = LITERALS.matcher(Strings.nullToEmpty(cell.getDataFormatString()))
                .replaceAll("");
        if (cell.getType() != CellType.ERROR
                && (DATE_PART.matcher(format).find()
                        || DATE_FORMAT_ID
                                .matcher(String.valueOf(cell.getDataFormatId()))
                                .matches())) {
            return cell.asDate()
                    .plusDays(missedDays)
                    .plusNanos(500_000_000)
                    .truncatedTo(ChronoUnit.SECONDS)
                    .toString()
                    .replaceFirst("T00:00$", "");
        }
        BigDecimal exact = number.stripTrailingZeros();
        if (exact.precision() - exact.scale() > EXACT_DIGITS || exact.scale() > 2 * EXACT_DIGITS) {
            // As Excel shows it, so that digits that it lost don't pass for real ones.
            return String.format(Locale.ROOT, "%.5E", number.doubleValue());
        }
        return Strings.padStart(exact.toPlainString(), format.matches("0+") ? format.length() : 0, '0');
    }

    /** The library tells of damage by many kinds of exception. */
    private static <T> T parsing(Callable<T> step) {
        try {
            return step.call();
        } catch (InvalidInputException explained) {
            throw explained;
        } catch (Exception damaged) {
            throw new InvalidInputException(
                    "file", "The file is not a whole Excel workbook. Save it again as .xlsx or as CSV.");
        }
    }
}
