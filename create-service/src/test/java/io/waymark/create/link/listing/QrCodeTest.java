package io.waymark.create.link.listing;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.zxing.BinaryBitmap;
import com.google.zxing.RGBLuminanceSource;
import com.google.zxing.ReaderException;
import com.google.zxing.common.BitMatrix;
import com.google.zxing.common.HybridBinarizer;
import com.google.zxing.qrcode.QRCodeReader;
import com.google.zxing.qrcode.decoder.Decoder;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.regex.Pattern;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class QrCodeTest {
    private static final String SHORT_URL = "https://go.example/%ED%95%9C%EA%B8%80";

    @ParameterizedTest
    @ValueSource(ints = {150, 512})
    void aScannerReadsThePng(int size) throws IOException, ReaderException {
        BufferedImage image = ImageIO.read(new ByteArrayInputStream(new QrCode(SHORT_URL).png(size)));
        RGBLuminanceSource pixels = new RGBLuminanceSource(size, size, image.getRGB(0, 0, size, size, null, 0, size));

        assertThat(image.getWidth()).isEqualTo(size);
        assertThat(new QRCodeReader()
                        .decode(new BinaryBitmap(new HybridBinarizer(pixels)))
                        .getText())
                .isEqualTo(SHORT_URL);
    }

    @Test
    void theSquaresOfTheSvgSpellTheUrlInsideAQuietBorder() throws ReaderException {
        String svg = new String(new QrCode(SHORT_URL).svg(512), UTF_8);
        int side = Integer.parseInt(Pattern.compile("viewBox=\"0 0 (\\d+)")
                .matcher(svg)
                .results()
                .findFirst()
                .orElseThrow()
                .group(1));
        BitMatrix modules = new BitMatrix(side - 8);

        Pattern.compile("M(\\d+) (\\d+)h1")
                .matcher(svg)
                .results()
                .forEach(square ->
                        modules.set(Integer.parseInt(square.group(1)) - 4, Integer.parseInt(square.group(2)) - 4));

        assertThat(new Decoder().decode(modules).getText()).isEqualTo(SHORT_URL);
    }
}
