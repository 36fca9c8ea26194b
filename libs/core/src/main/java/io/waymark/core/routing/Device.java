package io.waymark.core.routing;

import com.google.common.base.Ascii;
import java.util.List;
import java.util.stream.Stream;

/** What a rule can say of a visitor's device. It is told from a few words of the User-Agent, with no parser. */
public enum Device {
    IOS,
    ANDROID,
    WINDOWS,
    MACOS,
    LINUX,
    CHROMEOS,
    MOBILE,
    DESKTOP;

    private static final List<String> APPLE_HANDHELD = spellings(IOS, MOBILE);
    private static final List<String> ANDROID_HANDHELD = spellings(ANDROID, MOBILE);
    private static final List<String> OTHER_HANDHELD = spellings(MOBILE);
    private static final List<String> WINDOWS_COMPUTER = spellings(WINDOWS, DESKTOP);
    private static final List<String> APPLE_COMPUTER = spellings(MACOS, DESKTOP);
    private static final List<String> CHROMEBOOK = spellings(CHROMEOS, DESKTOP);
    private static final List<String> LINUX_COMPUTER = spellings(LINUX, DESKTOP);

    public static final List<String> ALL = spellings(values());

    /** Every name that fits. An iPad's Safari says that it is a Mac, and is taken at its word. */
    public static List<String> of(String userAgent) {
        if (userAgent.contains("Android")) {
            return ANDROID_HANDHELD;
        }
        if (userAgent.contains("iPhone") || userAgent.contains("iPad") || userAgent.contains("iPod")) {
            return APPLE_HANDHELD;
        }
        if (userAgent.contains("Mobi")) {
            return OTHER_HANDHELD;
        }
        if (userAgent.contains("Windows")) {
            return WINDOWS_COMPUTER;
        }
        if (userAgent.contains("Macintosh")) {
            return APPLE_COMPUTER;
        }
        if (userAgent.contains("CrOS")) {
            return CHROMEBOOK;
        }
        return userAgent.contains("X11") ? LINUX_COMPUTER : List.of();
    }

    /** The names of a device that someone describes by one of them. */
    public static List<String> describedAs(String name) {
        return Stream.of(APPLE_HANDHELD, ANDROID_HANDHELD, WINDOWS_COMPUTER, APPLE_COMPUTER, CHROMEBOOK, LINUX_COMPUTER)
                .filter(names -> names.get(0).equals(name))
                .findFirst()
                .orElse(List.of(name));
    }

    private static List<String> spellings(Device... devices) {
        return Stream.of(devices)
                .map(device -> Ascii.toLowerCase(device.name()))
                .toList();
    }
}
