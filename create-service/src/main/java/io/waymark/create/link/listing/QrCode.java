package io.waymark.create.link.listing;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.zxing.WriterException;
import com.google.zxing.qrcode.decoder.ErrorCorrectionLevel;
import com.google.zxing.qrcode.encoder.ByteMatrix;
import com.google.zxing.qrcode.encoder.Encoder;
import io.waymark.contract.problem.ProblemType;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import javax.imageio.ImageIO;
import javax.imageio.stream.MemoryCacheImageOutputStream;

/** A QR code, black on white, with the quiet border that scanners need. */
final class QrCode {
    private static final int BORDER = 4;

    private final ByteMatrix modules;
    private final int side;

    QrCode(String text) {
        try {
            modules = Encoder.encode(text, ErrorCorrectionLevel.M).getMatrix();
        } catch (WriterException tooLong) {
            throw ProblemType.CONFLICT
                    .with("The short URL is too long for a QR code.")
                    .exception();
        }
        side = modules.getWidth() + 2 * BORDER;
    }

    byte[] svg(int pixels) {
        StringBuilder squares = new StringBuilder();
        for (int y = 0; y < side; y++) {
            for (int x = 0; x < side; x++) {
                if (isDark(x, y)) {
                    squares.append('M').append(x).append(' ').append(y).append("h1v1h-1z");
                }
            }
        }
        return """
                <svg xmlns="http://www.w3.org/2000/svg" width="%1$s" height="%1$s" viewBox="0 0 %2$s %2$s" shape-rendering="crispEdges">\
                <rect width="%2$s" height="%2$s" fill="#fff"/><path d="%3$s"/></svg>
                """.formatted(pixels, side, squares).getBytes(UTF_8);
    }

    /** Modules are whole pixels, so that they stay sharp; the border takes what is left over. */
    byte[] png(int pixels) {
        int size = Math.max(pixels, side);
        int scale = size / side;
        int offset = (size - scale * side) / 2;
        BufferedImage image = new BufferedImage(size, size, BufferedImage.TYPE_BYTE_BINARY);
        for (int y = 0; y < size; y++) {
            for (int x = 0; x < size; x++) {
                image.getRaster().setSample(x, y, 0, isDark((x - offset) / scale, (y - offset) / scale) ? 0 : 1);
            }
        }
        ByteArrayOutputStream png = new ByteArrayOutputStream();
        // Given a plain stream, ImageIO would buffer in a temporary file.
        try (MemoryCacheImageOutputStream out = new MemoryCacheImageOutputStream(png)) {
            ImageIO.write(image, "png", out);
        } catch (IOException impossible) {
            throw new UncheckedIOException(impossible);
        }
        return png.toByteArray();
    }

    private boolean isDark(int x, int y) {
        return Math.min(x, y) >= BORDER && Math.max(x, y) < side - BORDER && modules.get(x - BORDER, y - BORDER) == 1;
    }
}
