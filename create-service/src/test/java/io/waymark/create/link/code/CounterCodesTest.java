package io.waymark.create.link.code;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.HashSet;
import java.util.HexFormat;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CounterCodesTest {
    private static final String KEY_128 = "2B7E151628AED2A6ABF7158809CF4F3C";
    private static final String KEY_256_TAIL = "EF4359D8D580AA4F7F036D6F04FC6A94";

    /** Samples 1 to 3 and 7 to 9 of NIST's examples for SP 800-38G. */
    @ParameterizedTest
    @CsvSource({
        "128, 10, '', 0123456789, 2433477484",
        "128, 10, 39383736353433323130, 0123456789, 6124200773",
        "128, 36, 3737373770717273373737, 0123456789abcdefghi, a9tv40mll9kdu509eum",
        "256, 10, '', 0123456789, 6657667009",
        "256, 10, 39383736353433323130, 0123456789, 1001623463",
        "256, 36, 3737373770717273373737, 0123456789abcdefghi, xs8a0azh2avyalyzuwd"
    })
    void ff1GivesNistsSamples(int keyBits, int radix, String tweak, String plain, String encrypted) {
        byte[] key = HexFormat.of().parseHex(keyBits == 128 ? KEY_128 : KEY_128 + KEY_256_TAIL);
        Ff1 cipher = new Ff1(
                key,
                "0123456789abcdefghijklmnopqrstuvwxyz".substring(0, radix),
                HexFormat.of().parseHex(tweak));

        assertThat(cipher.encrypt(plain)).isEqualTo(encrypted);
    }

    @Test
    void encryptedNumbersNeverRepeatAndShowNoOrder() {
        List<String> codes = CounterCodes.encrypted(new byte[32])
                .spell(LongStream.range(0, 20_000).boxed().toList(), Ff1.SHORTEST_IN_BASE62);

        assertThat(new HashSet<>(codes)).hasSize(20_000).allMatch(code -> code.matches("[0-9A-Za-z]{4}"));
        assertThat(IntStream.range(1, codes.size())
                        .filter(i -> codes.get(i).compareTo(codes.get(i - 1)) > 0)
                        .count())
                .isBetween(9_500L, 10_500L);
    }

    @Test
    void aNumberPastTheCodeSpaceGetsOneMoreSymbol() {
        assertThat(CounterCodes.plain().spell(List.of(1L, 3_843L, 3_844L), 2)).containsExactly("01", "zz", "100");
        assertThat(CounterCodes.encrypted(new byte[32]).spell(List.of(14_776_335L, 14_776_336L), 4))
                .map(String::length)
                .containsExactly(4, 5);
    }
}
