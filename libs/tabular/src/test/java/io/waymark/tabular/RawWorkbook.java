package io.waymark.tabular;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;

/** Writes workbooks that no spreadsheet program would. The header, in row 1, is "url". */
final class RawWorkbook {
    private static final String MAIN = "application/vnd.openxmlformats-officedocument.spreadsheetml";

    private static final Map<String, String> FRAME = Map.of(
            "[Content_Types].xml",
            """
            <Types><Override PartName="/xl/workbook.xml" ContentType="%1$s.sheet.main+xml"/>
            <Override PartName="/xl/sharedStrings.xml" ContentType="%1$s.sharedStrings+xml"/>
            <Override PartName="/xl/styles.xml" ContentType="%1$s.styles+xml"/></Types>""".formatted(MAIN),
            "xl/workbook.xml",
            """
            <workbook xmlns:r="http://schemas.openxmlformats.org/officeDocument/2006/relationships">
            <sheets><sheet name="Links" sheetId="1" r:id="rId1"/></sheets></workbook>""",
            "xl/_rels/workbook.xml.rels",
            "<Relationships><Relationship Id='rId1' Target='worksheets/sheet1.xml'/></Relationships>",
            "xl/sharedStrings.xml",
            "<sst><si><t>url</t></si></sst>");

    private RawWorkbook() {}

    /** @param format the number format of style 1 */
    static Path write(Path file, String format, Iterable<String> rows) throws IOException {
        try (ZipOutputStream zip = new ZipOutputStream(Files.newOutputStream(file))) {
            for (Map.Entry<String, String> part : FRAME.entrySet()) {
                zip.putNextEntry(new ZipEntry(part.getKey()));
                write(zip, part.getValue());
            }
            zip.putNextEntry(new ZipEntry("xl/styles.xml"));
            write(zip, """
                    <styleSheet><numFmts><numFmt numFmtId="164" formatCode="%s"/></numFmts>
                    <cellXfs><xf numFmtId="0"/><xf numFmtId="164"/></cellXfs></styleSheet>""".formatted(format));
            zip.putNextEntry(new ZipEntry("xl/worksheets/sheet1.xml"));
            write(zip, "<worksheet><sheetData><row r='1'><c r='A1' t='s'><v>0</v></c></row>");
            for (String row : rows) {
                write(zip, row);
            }
            write(zip, "</sheetData></worksheet>");
        }
        return file;
    }

    private static void write(OutputStream out, String text) throws IOException {
        out.write(text.getBytes(UTF_8));
    }
}
